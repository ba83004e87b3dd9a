"""What the coach hands to the screen. Rows and places count from 1."""

from typing import Literal, NamedTuple

from game.app.text.language import Message
from game.rules import Code, Hint, Row, Symbol

FEW_CODES = 12  # that can be listed


class Marks(NamedTuple):
    """Notes. Each member is one mark, as the player makes it."""

    not_at: frozenset[tuple[int, Symbol]] = frozenset()  # (place, colour) is crossed out
    not_times: frozenset[tuple[Symbol, int]] = frozenset()  # (colour, count) is crossed out
    at: frozenset[tuple[int, Symbol]] = frozenset()  # "it is"

    def __bool__(self) -> bool:
        return any(self)


class Light(NamedTuple):
    rows: tuple[int, ...] = ()  # the row after the last played one is the draft
    pegs: frozenset[tuple[int, int]] = frozenset()  # (row, place)
    blacks: tuple[int, ...] = ()  # the rows whose black hints are spoken of
    whites: tuple[int, ...] = ()


class Pencil(NamedTuple):
    """A row in the making. A place has a peg in at most one of `known` and `guessed`."""

    known: Row
    guessed: Row
    guess: Literal["supposed", "chosen"] | None = None
    # What is supposed, if it is not a peg in a place:
    times: tuple[Symbol, int, int] | None = None  # a colour, and its fewest and most times
    cross: tuple[int, Symbol] | None = None  # that a place does not have a colour


class Case(NamedTuple):
    pegs: Code
    marked: frozenset[int]  # the places by which the list is sorted
    is_struck: bool
    would: Hint | int | None  # for the row in question; a set of colours gives only a number


class Table(NamedTuple):
    cases: tuple[Case, ...]
    are_codes: bool  # or else sets of colours, of which the order says nothing
    row: int | None  # that strikes on this page


class Page(NamedTuple):
    """A picture with a caption. Without the picture, read `in_words` after the caption."""

    sentences: tuple[Message, ...]
    light: Light = Light()
    pencil: Pencil | None = None
    table: Table | None = None
    check: tuple[int, ...] = ()  # rows to show beside the hints that the full pencil would give
    known: Marks = Marks()  # all that is certain so far, whether or not it is in the notes
    in_words: tuple[Message, ...] = ()


class Tip(NamedTuple):
    """One step of a way."""

    title: Message
    pages: tuple[Page, ...]
    marks: Marks = Marks()  # the conclusion, to put in the notes
    erases: Marks = Marks()  # a wrong note, to take out of them


class Way(NamedTuple):
    """All from Tip to a row that fits. The last step is one page, which shows the row."""

    steps: tuple[Tip, ...]
    row: Code
    is_proof: bool  # the steps show that the row is the code

    @property
    def pages(self) -> tuple[Page, ...]:
        return tuple(page for step in self.steps for page in step.pages)


class Fit(NamedTuple):
    """How a played row stands to the row that is checked."""

    fits: bool | None  # None if that depends on how the blanks are filled
    would: Hint | None = None  # if it does not fit, and the hints are certain
    credits: tuple[str, ...] = ()  # which of its pegs would earn them


class Check(NamedTuple):
    fits: tuple[Fit, ...]
    sentence: Message
    in_words: tuple[Message, ...] = ()  # what the picture shows
    can_be_the_code: bool = False


class Advice(NamedTuple):
    row: Row
    mark: str
    heading: Message
    sentences: tuple[Message, ...]
    test: Row | None  # a row that cannot be the code, but is better than those that can
