"""What the coach has been asked, and what it has to say, in one position."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.app.coach.pages import Lesson, Page, RowCard, Suggestion, Tip
from game.rules import Code, Row

if TYPE_CHECKING:
    from game.solver.deduction.facts import Facts


class Why(NamedTuple):
    """A wish to see again why these facts hold."""

    facts: "Facts"


class Way(NamedTuple):
    """A wish to see how the code follows from this many rows."""

    rows: int
    preface: tuple[Tip, ...] = ()


Wish = Literal["tip", "row", "codes"] | Why | Way


class Reading(NamedTuple):
    """Tips that are read a page at a time. An aside leads back to what is `behind` it."""

    tips: tuple[Tip, ...]
    tip_number: int = 0
    page_number: int = 0
    is_aside: bool = False
    is_way: bool = False  # Each tip builds on those before it, from nothing to the code.
    behind: "Shown | None" = None

    @property
    def tip(self) -> Tip:
        return self.tips[self.tip_number]

    @property
    def page(self) -> Page:
        return self.tip.pages[self.page_number]

    @property
    def is_at_conclusion(self) -> bool:
        return self.page_number == len(self.tip.pages) - 1

    @property
    def answer(self) -> Row:
        """The code, once a way has arrived at it."""
        is_there = self.is_way and not self.turned(1) and all(self.page.light.assumed)
        return self.page.light.assumed if is_there else ()

    def turned(self, step: int) -> "Reading | None":
        """One page on (1) or back (-1). None past either end."""
        if 0 <= self.page_number + step < len(self.tip.pages):
            return self._replace(page_number=self.page_number + step)
        if not 0 <= (number := self.tip_number + step) < len(self.tips):
            return None
        page = 0 if step > 0 else len(self.tips[number].pages) - 1
        return self._replace(tip_number=number, page_number=page)


class CodesLeft(NamedTuple):
    codes: tuple[Code, ...]


Shown = Reading | Suggestion | CodesLeft


class Figures(NamedTuple):
    """How a finished game compares. `recent` is the rows of the latest wins, ending with it."""

    coach_average: float | None
    own_average: float | None
    wins_in_a_row: int
    recent: tuple[int, ...]
    is_record: bool


class DailyStanding(NamedTuple):
    streak: int
    is_waiting: bool


class Coach(NamedTuple):
    aids_wait: bool = False  # Until the next position, or until the player chooses them here.
    remaining: int | None = None
    wish: Wish | None = None
    shown: Shown | None = None

    # Of a finished game. Each is None until it has been worked out.
    daily: DailyStanding | None = None
    figures: Figures | None = None
    lessons: tuple[Lesson, ...] | None = None  # One, unless no row was played.
    review: tuple[RowCard, ...] | None = None
