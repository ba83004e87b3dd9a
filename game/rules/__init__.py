"""The rules of Code Breaker: levels, secrets, hints and a game."""

from game.rules.errors import IllegalLevel, IllegalRow, IllegalSecret
from game.rules.game import Game, History
from game.rules.levels import LEVELS, Level
from game.rules.pegs import Code, Colour, Row, Symbol
from game.rules.scoring import Hint, score
from game.rules.secrets import random_secret

__all__ = [
    "LEVELS",
    "Code",
    "Colour",
    "Game",
    "Hint",
    "History",
    "IllegalLevel",
    "IllegalRow",
    "IllegalSecret",
    "Level",
    "Row",
    "Symbol",
    "random_secret",
    "score",
]
