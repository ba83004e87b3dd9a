"""Runs inside the page's Pyodide: times the solver, each time from cold caches."""

import sys
from collections import Counter
from itertools import product
from random import Random
from time import perf_counter

from game.app.coach.tips import way
from game.rules import LEVELS, Game, random_secret
from game.solver import candidates, make_puzzle, suggest
from game.solver.deduction.stars import usual_stars
from game.steps import finish

LEVEL = LEVELS["extreme"]


def cold_ms(work, *arguments):
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("game.solver") else ():
            getattr(value, "cache_clear", int)()
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def plain_pass(codes, row):
    for code in codes:
        exact = sum(a == b for a, b in zip(code, row, strict=True))
        _ = exact, (Counter(code) & Counter(row)).total() - exact


def played(rng, rows, well):
    game = Game(LEVEL, random_secret(LEVEL, rng))
    while len(game.rows) < rows and not game.won:
        pegs = [None, *rng.sample(LEVEL.palette, rng.randint(2, 7))]
        poor = (pegs[1], *(rng.choice(pegs) for _ in range(LEVEL.pegs - 1)))
        game = game.play(suggest(LEVEL, game.history) if well else poor)
    return game.history[:-1] if game.won else game.history


def measure():
    rng = Random(1)
    codes = [code for code in product(range(7), repeat=6) if max(map(code.count, code)) <= 3]
    positions = [played(rng, 1 + number // 2 % 4, well=number % 2) for number in range(100)]
    games = [played(rng, 7, well=False) for _ in range(10)]
    return {
        "pass": [cold_ms(plain_pass, codes, (0, 0, 1, 1, 2, 3)) for _ in range(3)],
        "count": [cold_ms(lambda h: len(candidates(LEVEL, h)), each) for each in positions + games],
        "suggest": [cold_ms(suggest, LEVEL, each) for each in positions],
        "tip": [cold_ms(lambda h: finish(way(LEVEL, h)), each) for each in positions + games],
        "puzzle": [
            [cold_ms(make_puzzle, LEVELS["hard"], difficulty, Random(seed)) for seed in range(15)]
            for difficulty in usual_stars(LEVELS["hard"])
        ],
    }


measure()
