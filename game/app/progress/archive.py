"""The player's finished games, with what the coach has worked out about each.

Nothing here is stored. Judging a game takes milliseconds, so a game is judged only when something
asks about it, and the answer is remembered until the page is closed.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from game.app.playing.play import Play
from game.app.playing.stats import Result, in_order
from game.app.practice.course import course
from game.app.practice.endless import grade
from game.app.progress.good_rows import Tally
from game.app.progress.judged import coachs_game, is_quicker, weak_rows
from game.app.storage.store import Store
from game.steps import Steps

T = TypeVar("T")

FEWEST_CLEAN_ROWS = 3  # A quicker win is luck, and shows too little of the player.


def level_of(result: Result) -> str:
    return result.id.partition(".")[0]


def is_unaided_game(result: Result) -> bool:
    return result.group in ("own", "challenge") and result.rows > 0


def is_solved_puzzle(result: Result) -> bool:
    """The course's worked examples and its tasks with many answers are stored as puzzles too."""
    if not (result.group in ("practice", "puzzle") and result.won):
        return False
    exercise = course().get(result.id)
    return not exercise or (exercise.number > 0 and not exercise.goal)


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._known: dict[tuple[str, Result], Any] = {}

    def results(self, now_ms: int) -> Steps[list[Result]]:
        """Return the results of all levels and sizes, the oldest first."""
        yield
        results = yield from self.store.summaries()
        yield
        return in_order(results, now_ms)

    def weak_rows(self, result: Result) -> Steps[tuple[int, ...]]:
        return self._about(result, "weak", lambda play: weak_rows(play.game), ())

    def tally(self, result: Result) -> Steps[Tally]:
        return Tally(result.rows - len((yield from self.weak_rows(result))), result.rows)

    def is_clean(self, result: Result) -> Steps[bool]:
        """Whether this is an unaided win with no weak row."""
        if not (is_unaided_game(result) and result.won and result.rows >= FEWEST_CLEAN_ROWS):
            return False
        return (yield from self._about(result, "clean", _has_no_weak_row, False))

    def beats_the_coach(self, result: Result) -> Steps[bool]:
        if not (is_unaided_game(result) and result.won):
            return False
        return (yield from self._about(result, "beats", _beats_the_coach, False))

    def stars(self, result: Result) -> Steps[int]:
        """Return the stars of a puzzle that was solved without help, and 0 for any other result."""
        if not is_solved_puzzle(result):
            return 0
        return (yield from self._about(result, "stars", _unaided_stars, 0))

    def _about(
        self, result: Result, topic: str, work: Callable[[Play], Steps[T]], if_gone: T
    ) -> Steps[T]:
        """Do the work on the game, once. `if_gone` stands in if another tab has cleared it."""
        if (topic, result) not in self._known:
            yield
            if not (play := self.store.result(result.id)):
                return if_gone
            self._known[topic, result] = yield from work(play)
        found: T = self._known[topic, result]
        return found


@lru_cache(maxsize=1)
def archive_of(store: Store) -> Archive:
    """Return the one archive that endings and the progress page share."""
    return Archive(store)


def _has_no_weak_row(play: Play) -> Steps[bool]:
    return not (yield from weak_rows(play.game, most=1))


def _beats_the_coach(play: Play) -> Steps[bool]:
    return is_quicker(play.game, (yield from coachs_game(play.game)))


def _unaided_stars(puzzle: Play) -> Steps[int]:
    return 0 if puzzle.assisted else (yield from grade(puzzle))
