"""Puzzles without end, as hard as the player likes."""

from random import Random

from game.app.coach.tips import short_puzzle
from game.app.kinds.puzzle import puzzle_play
from game.app.playing.play import Play
from game.rules import Game, Level
from game.solver.codes.position import candidates, positions
from game.solver.deduction.puzzles import DIFFICULTIES, difficulty_of
from game.solver.inputs import NoSuchPuzzle
from game.steps import Steps


def new_puzzle(level: Level, difficulty: int, rng: Random) -> Steps[Play | None]:
    """None if the level has none that hard."""
    try:
        history, _ = yield from short_puzzle(level, difficulty, rng)
    except NoSuchPuzzle:
        return None
    (secret,) = candidates(level, history)
    return puzzle_play(Game(level, secret, tuple(row for row, _ in history)))


def difficulty(puzzle: Play) -> Steps[int]:
    position = (yield from positions(puzzle.level, puzzle.game.history[: puzzle.given]))[-1]
    return (yield from difficulty_of(position)) or DIFFICULTIES[-1]
