"""The data that the coach hands to a screen. Rows and places count from 1."""

from typing import Literal, NamedTuple

from game.app.text.language import Message
from game.rules import Code, Hint, Row, Symbol

FEW_CODES = 12  # at most this many are listed when the player asks which codes are left


class Marks(NamedTuple):
    """A set of notes. Each member is one mark that a player could make."""

    not_at: frozenset[tuple[int, Symbol]] = frozenset()  # (place, colour) is crossed out
    not_times: frozenset[tuple[Symbol, int]] = frozenset()  # (colour, count) is crossed out
    at: frozenset[tuple[int, Symbol]] = frozenset()  # "it is"

    def __bool__(self) -> bool:
        return any(self)


class Light(NamedTuple):
    """What is highlighted on the board."""

    rows: tuple[int, ...] = ()  # the row after the last played one is the draft
    pegs: frozenset[tuple[int, int]] = frozenset()  # (row, place)
    blacks: tuple[int, ...] = ()  # the rows whose black hints are spoken of
    whites: tuple[int, ...] = ()


class Pencil(NamedTuple):
    """A partly filled row that a page shows. A place is either `known` or `guessed`, or blank."""

    known: Row
    guessed: Row
    guess: Literal["supposed", "chosen"] | None = None
    # What is supposed, if it is not a peg in a place:
    times: tuple[Symbol, int, int] | None = None  # a colour, and its fewest and most times
    cross: tuple[int, Symbol] | None = None  # that a place does not have a colour


class Case(NamedTuple):
    """One line of a list: a code, or a set of colours."""

    pegs: Code
    marked: frozenset[int]  # the ringed places, whose pegs are kept from the row
    is_struck: bool
    would: Hint | int | None  # for the row in question; a set of colours gives only a number

    @property
    def is_standing(self) -> bool:
        """Whether no earlier page has struck it."""
        return not self.is_struck or self.would is not None


class Table(NamedTuple):
    """A list of cases, as one page shows it."""

    cases: tuple[Case, ...]
    are_codes: bool  # or else sets of colours, of which the order says nothing
    row: int | None  # that strikes on this page
    crosses: frozenset[tuple[int, Symbol]] = frozenset()  # (place, colour) that the list skips


class Page(NamedTuple):
    """A picture with a caption. Without the picture, read `in_words` after the caption."""

    sentences: tuple[Message, ...]
    light: Light = Light()
    pencil: Pencil | None = None
    table: Table | None = None
    check: tuple[int, ...] = ()  # rows to show beside the hints that the full pencil would give
    known: Marks = Marks()  # all that is certain so far, whether or not it is in the notes
    in_words: tuple[Message, ...] = ()
    title: Message | None = None  # instead of its step's, on a page that only tidies up


class Tip(NamedTuple):
    """One step of a way."""

    title: Message
    pages: tuple[Page, ...]
    marks: Marks = Marks()  # the conclusion, to put in the notes
    erases: Marks = Marks()  # a wrong note, to take out of them


class Conclusion(NamedTuple):
    """One line of the solution in short: what was found, and the rows that show it."""

    sentence: Message
    rows: tuple[int, ...]
    pages: range  # of `Way.pages`, from 0, that explain it


class Way(NamedTuple):
    """Everything from Tip to a row that fits. The last step is one page, which shows the row."""

    steps: tuple[Tip, ...]
    row: Code
    is_proof: bool  # the steps show that the row is the code
    conclusions: tuple[Conclusion, ...] = ()  # none unless just one code fits
    in_short: tuple[Conclusion, ...] = ()  # the same, merged until they fit on a screen

    @property
    def pages(self) -> tuple[Page, ...]:
        return tuple(page for step in self.steps for page in step.pages)

    @property
    def work(self) -> int:
        """One for each page, and one more for each case on it that no earlier page has struck."""
        tables = (page.table for page in self.pages if page.table)
        return len(self.pages) + sum(case.is_standing for each in tables for case in each.cases)


class Fit(NamedTuple):
    """Whether the checked row, as the code, would have given one played row its hints."""

    fits: bool | None  # None if that depends on how the blanks are filled
    would: Hint | None = None  # if it does not fit, and the hints are certain
    credits: tuple[str, ...] = ()  # which of its pegs would earn them


class Check(NamedTuple):
    """The current row, checked against every played row."""

    fits: tuple[Fit, ...]
    sentence: Message
    in_words: tuple[Message, ...] = ()  # what the picture shows
    can_be_the_code: bool = False


class Advice(NamedTuple):
    """The coach's verdict on a row that has not been played yet."""

    row: Row
    mark: str
    heading: Message
    sentences: tuple[Message, ...]
    test: Row | None  # a row that cannot be the code, but is better than those that can
