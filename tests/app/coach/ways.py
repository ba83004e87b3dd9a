"""Seeded boards of many sizes, with the way that the coach gives on each."""

from functools import cache
from random import Random

from game.app.coach.pages import Marks
from game.app.coach.tips import way
from game.app.text.language import Language, Message
from game.rules import Level, random_secret, score
from game.solver import make_puzzle
from game.steps import finish
from tests.solver.brute import EASY, EXTREME, HARD, MEDIUM, ODD_LEVELS, moments
from tests.solver.human_games import human_positions
from tools.read_coach import TEXTS

ENGLISH, SWEDISH = (Language.read(TEXTS, code) for code in ("en", "sv"))
LANGUAGES = (ENGLISH, SWEDISH, SWEDISH.with_red_hints())
OF_DIGITS = (ENGLISH.with_digits(), SWEDISH.with_digits())
CLASSIC = Level("classic", pegs=4, colours=6, rows=10, max_repeats=4)
LOOSE = Level("loose", pegs=5, colours=4, rows=30, max_repeats=3)
RIDDLE = Level("riddle", pegs=3, colours=10, rows=10, max_repeats=3)
PAIR = Level("pair", pegs=2, colours=10, rows=10, max_repeats=2)
GAMES = {EASY: 15, MEDIUM: 25, CLASSIC: 20, LOOSE: 10, HARD: 10, EXTREME: 4}
GAMES |= {RIDDLE: 12, PAIR: 6}
LEVELS = [*GAMES, *ODD_LEVELS]


def boards(level):
    if level not in GAMES:
        return moments(level)[:20]
    rng = Random(0)
    secret, choices = random_secret(level, rng), [None, *level.palette]
    rows = [tuple(rng.choices(choices, k=level.pegs)) for _ in range(level.rows)]
    typed_in = tuple((row, score(secret, row)) for row in rows if any(row))
    puzzles = [make_puzzle(level, 2 if level == PAIR else 3, rng) for _ in range(GAMES[level] // 3)]
    return [(), typed_in, *puzzles, *human_positions(level, GAMES[level])]


@cache
def ways(level):
    return [(history, finish(way(level, history))) for history in boards(level)]


def allows(marks: Marks, code):
    pegs = set(enumerate(code, 1))
    is_crossed = any(code.count(colour) == times for colour, times in marks.not_times)
    return not (is_crossed or marks.not_at & pegs) and marks.at <= pegs


def messages(said):
    """Every message, however deep it lies."""
    if isinstance(said, Message):
        yield said
        said = list(said.values.values())
    for each in said if isinstance(said, list | tuple) else ():
        yield from messages(each)


def captions(tip, say=ENGLISH):
    return [say.say(*page.sentences) for page in tip.pages]


def languages(level):
    return OF_DIGITS if level.has_digits else LANGUAGES


def check_limits(level, found, is_lone):
    assert is_lone or len(found.pages) <= 10, found
    for step in found.steps:
        is_supposed = step.title.key == "technique.suppose"  # It has a page for each row it reads.
        assert 1 <= len(step.pages) <= (12 if is_supposed else 5), captions(step)
        for page in step.pages:
            assert page.sentences, captions(step)
            for say in languages(level):
                text = say.say(page.title or step.title, *page.sentences)
                assert len(text.split()) <= 30, text
                assert not set("{}[]") & set(text + say.say(*page.in_words))
            assert {row for row, _ in page.light.pegs} <= set(page.light.rows)
