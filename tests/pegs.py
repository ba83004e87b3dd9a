"""Pegs written as letters, and the plainest possible rules to check the real ones against."""

from functools import cache
from itertools import product

from game.rules.pegs import ALL_COLOURS, DIGITS

LETTERS = dict(zip("RYBOVGNTKWAP0123456789_", [*ALL_COLOURS, *DIGITS, None], strict=True))

# (secret, row, exact, misplaced). The first five are the official examples.
EXAMPLES = [
    ("RYBO", "RBVO", 2, 1),
    ("RYBO", "OBYR", 0, 4),
    ("RYBO", "RRRR", 1, 0),
    ("OYYON", "YYYYY", 2, 0),
    ("RYBO", "R_B_", 2, 0),
    ("RYBO", "_R__", 0, 1),
    ("RYBO", "RRYY", 1, 1),
    ("RRYBO", "YRRRG", 1, 2),
    ("RRRYYB", "YYRRRR", 1, 4),
]


def pegs(letters):
    return tuple(LETTERS[letter] for letter in letters)


def plain_score(secret, row):
    exact = sum(a == b for a, b in zip(secret, row, strict=True))
    shared = sum(min(secret.count(peg), row.count(peg)) for peg in set(secret))
    return exact, shared - exact


@cache
def legal_codes(level):
    codes = product(level.palette, repeat=level.pegs)
    return [code for code in codes if max(map(code.count, code)) <= level.max_repeats]
