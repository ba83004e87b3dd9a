"""The course: its chapters, their exercises, and where the player is among them."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple, cast

from game.app.kinds.puzzle import puzzle_play
from game.app.playing.notation import pegs_from
from game.app.playing.play import Play
from game.app.practice.course_pages import PAGES
from game.app.storage.store import Store
from game.app.text.language import Message, message
from game.rules import LEVELS, Code, Game

CHAPTERS = (
    *("fit", "reading", "count-colours", "count-places", "try", "choose"),  # All that a game needs.
    *("outside", "no-white", "compare", "add", "suppose"),
)
# Exercises in which many rows are right. A line is as in PAGES, and then has a colon, the goal,
# and perhaps a row that the player must first judge.
_TASKS = {
    "fit": (
        "easy VYO RYB ORV",
        "easy OYV RYB: fit OYV",
        "easy VRO RYB: fit BRV",
        "easy BOY RYB OYV: fit BRO",
        "medium VYOG RYBO GVBO: fit VYOG",
        "medium OYGR RYBO VYBR: fit",
        "medium BGRV RYBO YRVG GOYV: fit",
    ),
    "choose": (
        "easy OBV OVB",
        "medium RYBO: opening",
        "hard RYBOV: opening",
        "medium GYOV RYBO OBRG: choice",
        "hard GYYOV RRYBO NVYGG: choice",
        "medium RYBG RYBB RRBR: test",
        "medium OBVY RYBO ORVY: test",
    ),
}


class Exercise(NamedTuple):
    """One puzzle or task of the course, or a chapter's worked example."""

    chapter: str
    number: int  # 0 for the worked example
    play: Play  # Its result is the record that the exercise is done.
    goal: str = ""  # Such as "fit" or "test". With none, only the code is a right answer.
    proposal: str = ""  # The letters of a row to judge first.

    @property
    def title(self) -> Message:
        """Such as "Counting places · 3 of 6"."""
        key = "practice.place" if self.number else "practice.place.example"
        name, count = message(f"chapter.{self.chapter}"), len(chapter(self.chapter)) - 1
        return message(key, chapter=name, number=self.number, of=count)


@cache
def course() -> dict[str, Exercise]:
    """Every exercise by its id, in the order of the course."""
    exercises = []
    for name in CHAPTERS:
        for number, line in enumerate((PAGES | _TASKS)[name]):
            game, _, task = line.partition(":")
            exercises.append(Exercise(name, number, puzzle_play(game_from(game)), *task.split()))
    return {each.play.id: each for each in exercises}


@cache
def chapter(name: str) -> tuple[Exercise, ...]:
    """A chapter's worked example, and then its exercises."""
    return tuple(each for each in course().values() if each.chapter == name)


def is_finished(name: str, solved: Container[str]) -> bool:
    return all(each.play.id in solved for each in chapter(name)[1:])


def solved_in(store: Store) -> frozenset[str]:
    """The ids of the exercises that are solved."""
    return frozenset(filter(store.has_result, course()))


def first_unsolved(solved: Container[str], start: int) -> Exercise | None:
    """The next unsolved exercise from this index, wrapping round.

    The worked example of a chapter that is already begun is skipped.
    """
    exercises = list(course().values())
    for exercise in (*exercises[start:], *exercises[:start]):
        is_begun = any(each.play.id in solved for each in chapter(exercise.chapter))
        if exercise.play.id not in solved and (exercise.number or not is_begun):
            return exercise
    return None


def next_exercise(store: Store) -> Exercise | None:
    """The first unsolved exercise from the one that was last opened.

    With no bookmark, as after an import, it is from the chapter in which one was last solved.
    """
    solved, last = solved_in(store), store.bookmark()
    if last not in course():
        last = max(filter(None, map(store.summary, solved)), default=(0, ""))[1]
        last = last and chapter(course()[last].chapter)[0].play.id
    return first_unsolved(solved, list(course()).index(last) if last else 0)


def next_in_words(store: Store) -> Message:
    """The menu's line under Practice."""
    if not (solved_in(store) or store.bookmark()):
        return message("menu.practice-detail")
    exercise = next_exercise(store)
    return message("practice.next", place=exercise.title) if exercise else message("practice.more")


def game_from(line: str) -> Game:
    """Read a line such as "easy VYO RYB ORV": a level, the code, and the rows."""
    level, secret, *rows = line.split()
    return Game(LEVELS[level], cast(Code, pegs_from(secret)), tuple(map(pegs_from, rows)))
