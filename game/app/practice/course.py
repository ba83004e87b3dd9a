"""The course: a chapter for each technique, from the easiest to the hardest."""

from typing import NamedTuple, cast

from game.app.games.notation import pegs_from
from game.app.practice.course_pages import PAGES
from game.rules import LEVELS, Code, Game


class Chapter(NamedTuple):
    """A puzzle is a game that one more row can win for certain."""

    name: str  # "reading", or a technique
    example: Game
    puzzles: tuple[Game, ...]


def chapter(name: str) -> Chapter:
    example, *puzzles = map(_puzzle, PAGES[name])
    return Chapter(name, example, tuple(puzzles))


def _puzzle(line: str) -> Game:
    level, secret, *rows = line.split()
    return Game(LEVELS[level], cast(Code, pegs_from(secret)), tuple(map(pegs_from, rows)))
