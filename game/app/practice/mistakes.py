"""Positions from the player's own games in which they could have known the code."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar, cast

from game.app.games.play import Play
from game.app.games.stats import GROUPS
from game.app.kinds.puzzle import puzzle_play
from game.app.storage.store import Store
from game.app.text.numerals import digest
from game.rules import LEVELS, Code, Game
from game.solver.codes.position import positions
from game.steps import Steps

LATEST_GAMES = 200

T = TypeVar("T", bound=int)


def unsolved_mistakes(store: Store) -> Steps[tuple[Play, ...]]:
    """As puzzles, from the latest game back."""
    results = []
    for level in LEVELS.values():
        results += [each for each in (yield from store.summaries(level)) if each.group in GROUPS]
    puzzles = []
    for result in sorted(results, reverse=True)[:LATEST_GAMES]:
        play = store.result(result.id)
        missed = (yield from missed_position(play.game)) if play else None
        puzzle = missed and puzzle_play(disguised(missed, result.id))
        if puzzle and not store.result(puzzle.id):
            puzzles.append(puzzle)
    return tuple(puzzles)


def missed_position(game: Game) -> Steps[Game | None]:
    """The game as far as the first row after which one code fitted, if another row followed."""
    path = yield from positions(game.level, game.history)
    for position, row in zip(path, game.rows, strict=False):
        if position.size == 1 and row != game.secret:
            return Game(
                game.level, game.secret, tuple(dict.fromkeys(game.rows[: len(position.history)]))
            )
    return None


def disguised(game: Game, seed: str) -> Game:
    """With other colours and places, so that remembering the code does not help."""
    level = game.level
    for attempt in count():
        colours = dict(
            zip(level.palette, _shuffled(level.palette, f"{seed} {attempt}"), strict=True)
        )
        places = _shuffled(range(level.pegs), f"{seed} {attempt}")
        secret, *rows = (
            tuple((peg := row[at]) and colours[peg] for at in places)
            for row in (game.secret, *game.rows)
        )
        if secret != game.secret:
            break
    return Game(level, cast(Code, secret), tuple(rows))


def _shuffled(items: Iterable[T], seed: str) -> list[T]:
    """Always alike for one seed, since a solved puzzle must stay the same one."""
    return sorted(items, key=lambda item: digest(seed, int(item)))
