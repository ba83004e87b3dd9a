"""What the coach has been asked, and what it has to say."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.app.coach.pages import Page, Suggestion, Tip, Told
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


class Coach(NamedTuple):
    told: Told = frozenset()
    tips: tuple[Tip, ...] = ()  # Those read to their end, to be read again.
    remaining: int | None = None
    rows_read: int | None = None  # Looking back, only the rows that were known then can be reasons.
    wish: Wish | None = None
    shown: Shown | None = None

    @property
    def reading(self) -> Reading | None:
        return self.shown if isinstance(self.shown, Reading) else None
