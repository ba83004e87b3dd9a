"""The course: a chapter for each technique, from the easiest to the hardest."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple, cast

from game.app.games.notation import pegs_from
from game.app.games.play import Play
from game.app.kinds.puzzle import puzzle_play
from game.app.practice.course_pages import PAGES
from game.app.storage.store import Store
from game.rules import LEVELS, Code, Game


class Exercise(NamedTuple):
    chapter: str  # "reading", or a technique
    number: int  # 0 for the worked example
    play: Play


@cache
def course() -> dict[str, Exercise]:
    """In order, by their ids."""
    exercises = (
        Exercise(chapter, number, puzzle_play(_game(line)))
        for chapter, lines in PAGES.items()
        for number, line in enumerate(lines)
    )
    return {each.play.id: each for each in exercises}


def chapter(name: str) -> list[Exercise]:
    return [each for each in course().values() if each.chapter == name]


def solved_in(store: Store) -> frozenset[str]:
    return frozenset(filter(store.summary, course()))


def next_unsolved(solved: Container[str], after: str = "") -> Exercise | None:
    """An example is passed over once its chapter has been begun."""
    ids = list(course())
    start = ids.index(after) + 1 if after else 0
    for game_id in (*ids[start:], *ids[:start]):
        exercise = course()[game_id]
        is_begun = any(each.play.id in solved for each in chapter(exercise.chapter))
        if game_id not in solved and (exercise.number or not is_begun):
            return exercise
    return None


def _game(line: str) -> Game:
    level, secret, *rows = line.split()
    return Game(LEVELS[level], cast(Code, pegs_from(secret)), tuple(map(pegs_from, rows)))
