"""The daily puzzle: a few rows that exactly one code fits, the same for everyone on a date.

A day's puzzle may never change. So it is taken from a fixed book, and is only shuffled here.
docs/formats.md describes the sequence.
"""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import TypeVar

from game.app.kinds.daily import daily_number, day_in_link, day_of, is_day, resumed
from game.app.playing.clock import FIRST_DAY
from game.app.playing.editor import Editor
from game.app.playing.notation import letters_of
from game.app.playing.notes import Notes
from game.app.playing.play import Kind, Play
from game.app.playing.sizes import read_level
from game.app.text.numerals import digest
from game.rules import Game, Level

T = TypeVar("T")

WEEKS = 54  # The book has a puzzle for each day of this many weeks. Then it begins again.
_CLASSIC, _LOCK, _LONG_LOCK = "4-6-10-4", "3-10-10-1", "4-10-10-1"
# From Monday to Sunday: the stars, and the sizes that take turns from week to week.
WEEK = (
    (1, ("easy", "medium")),
    (2, ("medium", _CLASSIC, "easy")),
    (2, (_LOCK, _LOCK, _LONG_LOCK)),
    (3, (_CLASSIC, "hard", "medium")),
    (3, ("hard", "medium", _CLASSIC)),
    (4, ("medium", _CLASSIC, "hard")),
    (5, ("hard", "hard", "extreme")),
)


class DailyPuzzle(Kind):
    name, link_word, icon = "dailypuzzle", "daily", "calendar"
    group, one_per_level, is_daily = "puzzle", False, True

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        """The day decides the size, so `level` is not used."""
        return resumed(daily_puzzle(day_in_link(token, today)), today)

    def link(self, play: Play) -> str:
        return puzzle_link(day_of(play))

    def is_tag(self, tag: str) -> bool:
        return is_day(tag) and tag >= FIRST_DAY.isoformat()


DAILY_PUZZLE = DailyPuzzle()


def puzzle_id(day: date) -> str:
    """Return the id of a day's puzzle, without loading the book."""
    return f"{size_at(page_of(day))}.{DAILY_PUZZLE.name}.{day}"


def puzzle_link(day: date) -> str:
    return f"#daily=puzzle-{daily_number(day)}"


def stars_on(day: date) -> int:
    return WEEK[day.weekday()][0]


def page_of(day: date) -> int:
    """Return where a day's puzzle is in the book. Page 0 is the Monday before the first day."""
    return ((day - FIRST_DAY).days + FIRST_DAY.weekday()) % (7 * WEEKS)


def size_at(page: int) -> str:
    week, weekday = divmod(page, 7)
    sizes = WEEK[weekday][1]
    return sizes[week % len(sizes)]


def daily_puzzle(day: date) -> Play:
    """Return a day's puzzle: its page of the book, with colours, places and rows shuffled."""
    from game.app.kinds.puzzle_book import PAGES

    _, size, code, *words = PAGES[page_of(day)].split()
    level = read_level(size)
    colours = dict(
        zip(letters_of(level.palette), _shuffled(level.palette, day, "colour"), strict=True)
    )
    places = _shuffled(range(level.pegs), day, "place")
    secret, *rows = (
        tuple(colours[word[place]] for place in places)
        for word in (code, *_shuffled(words, day, "row"))
    )
    game, blank = Game(level, secret, tuple(rows)), Editor.empty(level.pegs)
    return Play(DAILY_PUZZLE, day.isoformat(), game, blank, Notes(level), given=len(rows))


def _shuffled(items: Sequence[T], day: date, what: str) -> list[T]:
    def rank(index: int) -> int:
        return digest("code-breaker daily puzzle 1", day.isoformat(), what, index)

    return [items[index] for index in sorted(range(len(items)), key=rank)]
