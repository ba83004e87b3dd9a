"""Milestones. They reward skill and trying new things, and follow from the results alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.app.kinds.daily import DAILY
from game.app.playing.play import Play
from game.app.playing.stats import GROUPS, Result
from game.app.progress.archive import (
    Archive,
    archive_of,
    is_solved_puzzle,
    is_unaided_game,
    level_of,
)
from game.app.storage.store import Store
from game.app.text.language import Message, message
from game.rules import LEVELS
from game.steps import Steps

_RESULTS_IN_A_STEP = 500
_MOST_NAMED = 2  # More would not fit in the room that an ending keeps for its news.


class Milestone(NamedTuple):
    """A result counts towards it if it passes the quick test, and then any slow one."""

    name: str
    quick_test: Callable[[Result], bool]
    slow_test: Callable[[Archive, Result], Steps[bool]] | None = None
    needs: int = 1  # How many results it takes.

    @property
    def title(self) -> Message:
        return message(f"milestone.{self.name}")


class Reached(NamedTuple):
    """How far the player has come towards a milestone."""

    milestone: Milestone
    by: tuple[str, ...]  # The ids of the first results that count.

    @property
    def to_go(self) -> int:
        return self.milestone.needs - len(self.by)


def _is_win(result: Result) -> bool:
    return result.won and result.group in GROUPS


def _is_daily_win(result: Result) -> bool:
    return _is_win(result) and f".{DAILY.name}." in result.id


def _is_win_on_another_size(result: Result) -> bool:
    return _is_win(result) and level_of(result) not in LEVELS


def _own_win_on(*levels: str) -> Callable[[Result], bool]:
    return lambda result: result.won and is_unaided_game(result) and level_of(result) in levels


def _has_stars(least: int) -> Callable[[Archive, Result], Steps[bool]]:
    def test(archive: Archive, result: Result) -> Steps[bool]:
        return (yield from archive.stars(result)) >= least

    return test


# From the easiest to the hardest. Skill counts only on the four levels, since a size of the
# player's own may be so small that it takes none.
MILESTONES = (
    Milestone("first-win", _is_win),
    Milestone("daily", _is_daily_win),
    Milestone("clean", _own_win_on(*LEVELS), Archive.is_clean),
    Milestone("three-clean", _own_win_on(*LEVELS), Archive.is_clean, needs=3),
    Milestone("puzzle", is_solved_puzzle),
    Milestone("coach", _own_win_on(*LEVELS), Archive.beats_the_coach),
    Milestone("hard", _own_win_on("hard")),
    Milestone("size", _is_win_on_another_size),
    Milestone("three-stars", is_solved_puzzle, _has_stars(3)),
    Milestone("extreme", _own_win_on("extreme")),
    Milestone("five-stars", is_solved_puzzle, _has_stars(5)),
    Milestone("clean-extreme", _own_win_on("extreme"), Archive.is_clean),
)


def reached(milestone: Milestone, results: Sequence[Result], archive: Archive) -> Steps[Reached]:
    """Go through the results, which have the oldest first, until enough of them count."""
    by: list[str] = []
    for number, result in enumerate(results):
        if number % _RESULTS_IN_A_STEP == 0:
            yield
        if milestone.quick_test(result) and (yield from _passes(milestone, result, archive)):
            by.append(result.id)
            if len(by) == milestone.needs:
                break
    return Reached(milestone, tuple(by))


def news_after(play: Play, results: Sequence[Result], archive: Archive) -> Steps[Message | None]:
    """Name the milestones that this very game completed, or the hardest if there are many."""
    result, earned = Result.of(play), []
    for milestone in MILESTONES:
        if milestone.quick_test(result) and (yield from _passes(milestone, result, archive)):
            found = yield from reached(milestone, results, archive)
            if not found.to_go and found.by[-1] == result.id:
                earned.append(milestone.title)
    if len(earned) > _MOST_NAMED:
        return message("milestone.earned-many", n=len(earned), title=earned[-1])
    if len(earned) > 1:
        return message("milestone.earned-several", titles=earned)
    return message("milestone.earned", title=earned[0]) if earned else None


def news_of_a_puzzle(puzzle: Play, store: Store, now_ms: int) -> Steps[Message | None]:
    """Like `news_after`, for an ending that has not read the results."""
    archive = archive_of(store)
    return (yield from news_after(puzzle, (yield from archive.results(now_ms)), archive))


def nearest(results: Sequence[Result], archive: Archive) -> Steps[Reached | None]:
    """Return the easiest milestone that is not yet earned."""
    for milestone in MILESTONES:
        if (found := (yield from reached(milestone, results, archive))).to_go:
            return found
    return None


def _passes(milestone: Milestone, result: Result, archive: Archive) -> Steps[bool]:
    return not milestone.slow_test or (yield from milestone.slow_test(archive, result))
