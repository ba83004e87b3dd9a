"""The standard for a good row, against playing every code out."""

from dataclasses import replace

import pytest

from game.rules import Level
from game.solver import suggest
from game.solver.codes.position import positions
from game.solver.judging.standard import compare, worthy_test
from game.solver.suggestions.aims import aim_of
from game.solver.suggestions.fitting import Forecast, best_fitting
from game.steps import finish
from tests.pegs import pegs
from tests.solver.brute import (
    ALL_LEVELS,
    EASY,
    EXTREME,
    MEDIUM,
    TINY,
    fitting,
    games,
    moments,
    name,
    parts,
    played,
)

TIGHT = Level("tight", pegs=3, colours=5, rows=4, max_repeats=3)
FREE = Level("free", pegs=3, colours=7, rows=20, max_repeats=3)


def position_of(level, history):
    return finish(positions(level, history))[-1]


def compared(level, history, row):
    return finish(compare(Forecast(position_of(level, history)), row))


def played_out(level, history, row):
    """Wins and rows over all the codes, when each later row is the best that fits by estimate."""
    codes = fitting(level, history)
    wins, rows = row in codes, len(codes)
    for hint in parts(codes, row):
        later = (*history, (row, hint))
        if hint.exact < level.pegs and len(later) < level.rows:
            following = finish(Forecast(position_of(level, later)).ranked())[0]
            more_wins, more_rows = played_out(level, later, following)
            wins, rows = wins + more_wins, rows + more_rows
    return wins, rows


@pytest.mark.parametrize("level", [TINY, EASY, TIGHT], ids=name)
def test_rows_and_chances_agree_with_playing_every_code_out(level):
    for history in games(level)[:8]:
        for turn, (row, _) in enumerate(history):
            before = history[:turn]
            seen, size = compared(level, before, row), len(fitting(level, before))
            wins, rows = played_out(level, before, row)
            coach_wins, coach_rows = played_out(level, before, seen.fitting)
            assert seen.fitting == finish(best_fitting(position_of(level, before)))
            assert seen.fits == (row in fitting(level, before))
            assert (seen.chance, seen.risk, seen.rows_lost) == pytest.approx(
                (coach_wins / size, (coach_wins - wins) / size, (rows - coach_rows) / size)
            )


@pytest.mark.parametrize("level", [TIGHT, FREE], ids=name)
def test_a_test_row_saves_half_a_row_or_wins_more_often(level):
    offered = 0
    for history in [*moments(level), played(level, "RYB", "RYO")]:
        if test := finish(worthy_test(Forecast(position_of(level, history)))):
            codes, offered = fitting(level, history), offered + 1
            wins, rows = played_out(level, history, test.row)
            coach_wins, coach_rows = played_out(level, history, test.fitting)
            assert test.row not in codes
            assert (wins, coach_rows - rows) >= (coach_wins, len(codes) / 2)
            assert test.mark == "good"
    assert offered


@pytest.mark.parametrize("level", [EASY, MEDIUM], ids=name)
def test_perfect_play_is_never_marked_down(level):
    for history in moments(level):
        assert compared(level, history, suggest(level, history)).mark == "good"


@pytest.mark.parametrize("level", [MEDIUM, EXTREME], ids=name)
def test_a_final_row_is_good_if_it_can_win_and_otherwise_a_mistake(level):
    rows = pegs("GVOBYR")[: level.pegs], pegs("RRRYYY")[: level.pegs], pegs("RRRRYB")[: level.pegs]
    final = replace(level, rows=1)
    for row in rows:
        mark = "good" if max(map(row.count, row)) <= level.max_repeats else "mistake"
        assert compared(final, (), row).mark == mark


@pytest.mark.parametrize("level", [each for each in ALL_LEVELS if each != EXTREME], ids=name)
def test_what_a_row_is_said_to_ask_is_true_of_it(level):
    for history in games(level):
        for turn, (row, _) in list(enumerate(history))[1:]:
            kind, colours, place = aim_of(position_of(level, history[:turn]), row)
            codes, earlier = fitting(level, history[:turn]), [each for each, _ in history[:turn]]
            for colour in colours:
                answer = {
                    code: code.count(colour)
                    if kind == "how-many"
                    else colour in (code[place - 1 : place] if place else code)
                    for code in (*codes, *earlier, row)
                }
                assert answer[row]
                assert len({answer[code] for code in codes}) > 1
                if kind in ("untried", "moved"):
                    assert not any(map(answer.get, earlier))
                else:
                    groups = parts(codes, row).values()
                    assert all(len(set(map(answer.get, group))) == 1 for group in groups)
