"""Puzzles and their stars."""

from dataclasses import replace
from random import Random

import pytest

from game.rules import LEVELS, Level
from game.solver import NoSuchPuzzle, candidates, make_puzzle
from game.solver.codes.position import positions
from game.solver.deduction import puzzles
from game.solver.deduction.solutions import plans_for
from game.solver.deduction.stars import MOST_WORK, STARS, stars_for, stars_of, usual_stars
from game.steps import finish
from tests.solver.brute import EASY, EXTREME, HARD, MEDIUM, name

DIGITS = Level("digits", pegs=3, colours=10, rows=10, max_repeats=3)


def position_of(level, history):
    return finish(positions(level, history))[-1]


def shuffled(level, history, rng):
    colours = dict(zip(level.palette, rng.sample(level.palette, level.colours), strict=True))
    places = rng.sample(range(level.pegs), level.pegs)
    turns = [(tuple(colours[row[place]] for place in places), hint) for row, hint in history]
    return rng.sample(turns, len(turns))


@pytest.mark.parametrize(
    ("level", "stars"), [*((MEDIUM, stars) for stars in STARS), (EASY, 3), (HARD, 4), (DIGITS, 2)]
)
def test_a_puzzle_has_one_answer_no_spare_row_and_its_stars(level, stars):
    history = make_puzzle(level, stars, Random(1))
    (code,) = candidates(level, history)
    assert code not in dict(history)
    for spare in range(len(history)):
        assert len(candidates(level, history[:spare] + history[spare + 1 :])) > 1
    (plan,) = finish(plans_for(position_of(level, history)))
    assert plan.is_whole
    assert MOST_WORK.get(stars - 1, 0) < plan.work <= MOST_WORK[stars]


def test_the_same_seed_gives_the_same_puzzle():
    assert make_puzzle(MEDIUM, 2, Random(7)) == make_puzzle(MEDIUM, 2, Random(7))


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD, DIGITS], ids=name)
def test_shuffling_colours_places_and_rows_does_not_change_the_stars(level):
    rng = Random(0)
    for position in filter(None, (finish(puzzles.draw(level, rng)) for _ in range(8))):
        other = position_of(level, shuffled(level, position.history, rng))
        assert finish(stars_of(other)) == finish(stars_of(position))


def test_stars_follow_the_work():
    assert [stars_for(work) for work in (2, 5, 6, 8, 9, 12, 13, 18, 19, 99)] == sorted(STARS * 2)


def test_a_size_offers_only_the_grades_that_it_has():
    offered = {level: tuple(usual_stars(level)) for level in LEVELS.values()}
    assert offered == {EASY: (1, 2, 3), MEDIUM: STARS, HARD: STARS[1:], EXTREME: STARS[1:]}
    assert tuple(usual_stars(Level("tiny", pegs=2, colours=3, rows=6, max_repeats=1))) == (1,)


@pytest.mark.parametrize(
    ("level", "stars"),
    [(EASY, 0), (EASY, 6), (EASY, "1"), (EASY, True), (replace(EASY, pegs=1), 3)],
)
def test_a_difficulty_that_cannot_be_had_is_refused(level, stars, monkeypatch):
    monkeypatch.setattr(puzzles, "TRIES", 50)
    with pytest.raises(NoSuchPuzzle, match="difficulty"):
        make_puzzle(level, stars, Random(0))
