"""What the coach hands to the screen. Rows and places count from 1."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.app.text.language import Message
from game.rules import Code, Colour, Hint, Row

if TYPE_CHECKING:
    from game.solver.deduction.facts import Facts

Told = frozenset[Hashable]  # what the player has been shown in this game; it starts empty
FEW_CODES = 12  # that can be listed


class Marks(NamedTuple):
    """Values that are ruled out, as in the player's notes."""

    not_at: frozenset[tuple[int, Colour]] = frozenset()
    not_times: frozenset[tuple[Colour, int]] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.not_at or self.not_times)


class Light(NamedTuple):
    rows: tuple[int, ...] = ()  # the row after the last played one is the draft
    pegs: frozenset[tuple[int, int]] = frozenset()  # (row, place)
    blacks: tuple[int, ...] = ()  # the rows whose black hints are spoken of
    whites: tuple[int, ...] = ()
    assumed: Row = ()  # pegs to show tentatively in the hidden code, or nothing


class Reminder(NamedTuple):
    text: Message
    facts: "Facts | None"  # for `why`; None for a rule of the level


class Page(NamedTuple):
    sentences: tuple[Message, ...]  # one or two
    light: Light = Light()
    question: Message | None = None
    known: tuple[Reminder, ...] = ()  # earlier facts that the page leans on
    supposed: Message | None = None  # the same, for what holds only within a supposition


class Tip(NamedTuple):
    title: Message
    pages: tuple[Page, ...]  # the last is the conclusion
    marks: Marks = Marks()  # the conclusion, to put in the notes
    erases: Marks = Marks()  # a wrong note, to take out of them
    tells: Told = frozenset()  # to add to what is told, once the last page has been shown
    is_help: bool = True


class Suggestion(NamedTuple):
    row: Row
    sentences: tuple[Message, ...]
    split: tuple[tuple[Hint, int], ...]  # how many codes give each hint, the most first


class RowCard(NamedTuple):
    mark: Literal["win", "good", "fair", "mistake"]
    heading: Message
    sentences: tuple[Message, ...]  # one to three
    light: Light
    before: int  # codes that fitted
    after: int
    codes: tuple[Code, ...]  # those that fitted before the row, if they were few
    better: Row | None
    has_solution: bool  # one code fitted before the row, so `solution` can show the way to it


class Lesson(NamedTuple):
    row: int
    sentence: Message
