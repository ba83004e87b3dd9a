"""Positions from the player's own games in which they could have known the code."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple, TypeVar, cast

from game.app.kinds.puzzle import puzzle_play
from game.app.playing.play import Play
from game.app.playing.stats import GROUPS
from game.app.storage.store import Store
from game.app.text.numerals import digest
from game.rules import LEVELS, Code, Game, Level
from game.solver.codes.position import positions
from game.steps import Steps

LATEST_GAMES = 200

T = TypeVar("T", bound=int)


class Mistake(NamedTuple):
    """A puzzle that is made from a game in which the player missed the only code left."""

    puzzle: Play
    game: Play  # The game that it comes from.
    is_solved: bool


def mistakes(store: Store, only: Level | None = None) -> Steps[tuple[Mistake, ...]]:
    """The puzzles from the player's latest games, newest first, on one level or on all four."""
    results = []
    for level in LEVELS.values():
        results += [each for each in (yield from store.summaries(level)) if each.group in GROUPS]
    found = []
    for result in sorted(results, reverse=True)[:LATEST_GAMES]:
        if only and not result.id.startswith(f"{only.name}."):
            continue
        if (play := store.result(result.id)) and (
            missed := (yield from missed_position(play.game))
        ):
            puzzle = puzzle_play(disguised(missed, result.id))
            found.append(Mistake(puzzle, play, store.result(puzzle.id) is not None))
    return tuple(found)


def source_of(puzzle: Play, store: Store) -> Steps[Play | None]:
    """The game that this puzzle was made from, if it was made from one."""
    found = yield from mistakes(store, puzzle.level)
    return next((each.game for each in found if each.puzzle.id == puzzle.id), None)


def unsolved(found: Iterable[Mistake]) -> list[Play]:
    return [each.puzzle for each in found if not each.is_solved]


def missed_position(game: Game) -> Steps[Game | None]:
    """The game up to where one code was left and the player chose another row, if that happened."""
    path = yield from positions(game.level, game.history)
    for position, row in zip(path, game.rows, strict=False):
        if position.size == 1 and row != game.secret:
            return Game(
                game.level, game.secret, tuple(dict.fromkeys(game.rows[: len(position.history)]))
            )
    return None


def disguised(game: Game, seed: str) -> Game:
    """The game in other colours and places, so that remembering its code does not help."""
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
    """Shuffle the same way in every release, since a solved puzzle must keep its id."""
    return sorted(items, key=lambda item: digest(seed, int(item)))
