"""Seeded games, and the slow, plain answers that the solver is checked against."""

from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

from game.rules import LEVELS, Game, Level, random_secret, score
from tests.pegs import legal_codes, pegs

EASY, MEDIUM, HARD, EXTREME = LEVELS.values()
TINY = Level("tiny", pegs=3, colours=3, rows=6, max_repeats=2)
ODD_LEVELS = [
    TINY,
    Level("dot", pegs=1, colours=4, rows=4, max_repeats=1),
    Level("plain", pegs=3, colours=1, rows=2, max_repeats=9),
    Level("shuffle", pegs=4, colours=4, rows=8, max_repeats=1),
    Level("long", pegs=10, colours=2, rows=12, max_repeats=10),
]
ALL_LEVELS = [*LEVELS.values(), *ODD_LEVELS]


def name(level):
    return level.name


def played(level, secret, *rows):
    return Game(level, pegs(secret), tuple(map(pegs, rows))).history


def parts(codes, row):
    """The codes, by the hint that they give the row."""
    by_hint = defaultdict(list)
    for code in codes:
        by_hint[score(code, row)].append(code)
    return {hint: tuple(part) for hint, part in by_hint.items()}


@cache
def fitting(level, history):
    if not history:
        return tuple(legal_codes(level))
    row, hint = history[-1]
    return tuple(code for code in fitting(level, history[:-1]) if score(code, row) == hint)


@cache
def games(level):
    """Histories that mix wild rows, partial rows and possible codes. Large levels get fewer."""
    count = {EXTREME: 2, HARD: 6}.get(level, 15)
    return [_game(level, Random(seed)) for seed in range(count)]


def moments(level):
    """Every history on the way through those games."""
    return list(dict.fromkeys(game[:end] for game in games(level) for end in range(len(game) + 1)))


def _game(level, rng):
    game = Game(level, random_secret(level, rng))
    while not game.won and game.rows_left > 1 and len(game.rows) < 7:
        row = [rng.choice(level.palette) for _ in range(level.pegs)]
        style = rng.choice(["wild", "partial", "possible", "possible"])
        if style == "possible":
            row = rng.choice(fitting(level, game.history))
        elif style == "partial":
            for place in rng.sample(range(level.pegs), rng.randrange(level.pegs)):
                row[place] = None
        game = game.play(row)
    return game.history


@cache
def every_row(level):
    return [row for row in product([*level.palette, None], repeat=level.pegs) if any(row)]


def total_with(level, codes, row):
    """Rows needed over all the codes, with this row first and perfect play after it."""
    return len(codes) + sum(perfect_total(level, part) for part in _unsolved(codes, row))


@cache
def perfect_total(level, codes):
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    one_row_for_each_split = {_unsolved(codes, row): row for row in every_row(level)}
    telling = (row for split, row in one_row_for_each_split.items() if codes not in split)
    return min(total_with(level, codes, row) for row in telling)


def _unsolved(codes, row):
    return frozenset(parts(codes, row).values()) - {(row,)}
