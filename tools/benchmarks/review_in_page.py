"""Runs inside the page's Pyodide: times the coach's rows and the review, from cold caches."""

from random import Random
from time import perf_counter

from game.app.coach.review import review
from game.app.coach.verdicts import suggested_test, suggestion
from game.rules import LEVELS, Game, Level, random_secret
from game.solver.codes.position import positions
from game.solver.codes.table import full_rows, legal_codes
from game.solver.suggestions.costs import estimate
from game.steps import finish

# As (pegs, colours, rows, repeats). With seven rows the game can be lost, which takes more work.
SIZES = [(4, 6, 10, 4), (4, 6, 7, 4), (5, 7, 7, 5), (6, 3, 7, 6), (6, 6, 7, 1), (6, 7, 7, 6)]
ALL_LEVELS = [*LEVELS.values(), *(Level("size", *size) for size in SIZES)]


def step_times(steps):
    for cached in (full_rows, legal_codes, estimate):
        cached.cache_clear()
    clock = [perf_counter(), *(perf_counter() for _ in steps), perf_counter()]
    return [1000 * (clock[step] - clock[step - 1]) for step in range(1, len(clock))]


def played(level, rng, poor_rows):
    """Seven rows at most: first of one colour, which leave many codes, and then rows that fit."""
    game = Game(level, random_secret(level, rng))
    while len(game.rows) < 7 and not game.won:
        codes = finish(positions(level, game.history))[-1].some_codes(50)
        poor = [rng.choice(level.palette)] * level.pegs
        game = game.play(poor if len(game.rows) < poor_rows else rng.choice(codes))
    return game.history


def measure():
    rng = Random(1)
    games = [(level, played(level, rng, poor)) for level in ALL_LEVELS for poor in range(8)]
    moments = [each for game in games[::3] for each in finish(positions(*game))[:-1]]
    reviews = [step_times(review(*game)) for game in games]
    return {
        "row": [sum(step_times(suggestion(each))) for each in moments],
        "test": [sum(step_times(suggested_test(each))) for each in moments],
        "review": list(map(sum, reviews)),
        "step": list(map(max, reviews)),
    }


measure()
