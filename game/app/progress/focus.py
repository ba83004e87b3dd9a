"""What to work on: the commonest cause of the latest weak rows, and where to practise it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.app.kinds.puzzle import puzzle_play
from game.app.playing.play import Play
from game.app.playing.stats import Result
from game.app.practice.mistakes import disguised, missed_position
from game.app.progress.archive import Archive
from game.app.progress.good_rows import LATEST_GAMES
from game.app.progress.judged import causes
from game.solver.judging.faults import Cause
from game.steps import Steps

_LATEST_WEAK_ROWS = 12


class Topic(NamedTuple):
    name: str
    chapter: str  # Of the course.


_UNFIT, _MISSED = Topic("unfit", "fit"), Topic("missed", "try")
_NOTHING_NEW, _NARROW = Topic("nothing-new", "reading"), Topic("narrow", "choose")
_BLUNT = Topic("blunt", "choose")
# Causes that a player would mend in the same way are one topic.
TOPICS: dict[Cause, Topic] = {
    "unfit": _UNFIT,
    "cannot-win": _UNFIT,
    "no-chance": _UNFIT,
    "missed": _MISSED,
    "ruled-out": Topic("ruled-out", "count-colours"),
    "repeat": _NOTHING_NEW,
    "foreseen": _NOTHING_NEW,
    "blanks": _NARROW,
    "few-colours": _NARROW,
    "blunt": _BLUNT,
    "risky": _BLUNT,
}


class Focus(NamedTuple):
    topic: Topic
    rows: int  # How many of the latest weak rows are of this topic.
    weak_rows: int
    puzzle: Play | None  # For a missed code: an unsolved puzzle from one of the player's games.


def focus(games: Sequence[Result], archive: Archive) -> Steps[Focus | None]:
    """Return None if the latest games have no weak row. Of equal topics, the latest is chosen."""
    topics: list[Topic] = []
    plays = []
    for result in reversed(games[-LATEST_GAMES:]):
        weak = (yield from archive.weak_rows(result))[: _LATEST_WEAK_ROWS - len(topics)]
        if weak and (play := archive.store.result(result.id)):
            topics += (TOPICS[cause] for cause in (yield from causes(play.game, weak)))
            plays.append(play)
    if not topics:
        return None
    [(topic, rows)] = Counter(topics).most_common(1)
    puzzle = (yield from _unsolved_puzzle(plays, archive)) if topic is _MISSED else None
    return Focus(topic, rows, len(topics), puzzle)


def _unsolved_puzzle(plays: Sequence[Play], archive: Archive) -> Steps[Play | None]:
    for play in plays:
        if missed := (yield from missed_position(play.game)):
            puzzle = puzzle_play(disguised(missed, play.id))
            if not archive.store.has_result(puzzle.id):
                return puzzle
    return None
