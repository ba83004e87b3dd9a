import subprocess
import sys
from functools import cache
from typing import get_args

import pytest

from game.rules import LEVELS, Colour, Level
from game.rules.levels import most_times
from game.rules.scoring import Scoring
from game.solver import NoCodeFits, candidates, deduce
from game.solver.codes.table import full_rows
from game.solver.codes.table import legal_codes as all_legal
from game.solver.deduction.constraints import Constraints, NoProgress
from game.solver.deduction.facts import Facts, at, at_least
from game.solver.deduction.sums import Move, Rule, Sum, Technique
from tests.pegs import legal_codes, pegs
from tests.solver.brute import (
    EASY,
    EXTREME,
    HARD,
    MEDIUM,
    ODD_LEVELS,
    fitting,
    moments,
    name,
    played,
)
from tests.solver.human_games import human_positions

GAMES = {EASY: 30, MEDIUM: 25, HARD: 5, EXTREME: 2}


@cache
def histories(level):
    return list(human_positions(level, GAMES[level])) if level in GAMES else moments(level)[:25]


def obeying(codes, step):
    for place, colour in step.not_at:
        codes = [code for code in codes if code[place - 1] != colour]
    for colour, times in step.not_times:
        codes = [code for code in codes if code.count(colour) != times]
    return codes


@pytest.mark.parametrize("level", [EASY, MEDIUM, *ODD_LEVELS], ids=name)
def test_each_step_follows_from_its_rows_and_the_steps_before_it(level):
    for history in histories(level):
        believed, ruled_out = legal_codes(level), set()
        for step in deduce(level, history):
            proved = set(fitting(level, tuple(history[row - 1] for row in step.rows)))
            believed, before = obeying(believed, step), believed
            assert proved.intersection(before) <= set(believed)
            news = {("at", value) for value in step.not_at} | set(step.not_times)
            assert news
            assert not news & ruled_out
            ruled_out |= news


@pytest.mark.parametrize("level", [HARD, EXTREME], ids=name)
def test_the_same_holds_on_the_large_levels(level):
    """The codes that break a step are found as bits, which test_candidates checks."""
    table = full_rows(level)
    for history in histories(level):
        believed = all_legal(level)
        for step in deduce(level, history):
            broken = 0
            for place, colour in step.not_at:
                broken |= table.at[colour][place - 1]
            for colour, times in step.not_times:
                broken |= table.at_least[colour][times] & ~table.at_least[colour][times + 1]
            proved = believed
            for row in step.rows:
                proved = table.fitting(*history[row - 1], proved)
            assert broken
            assert not broken & proved
            believed &= ~broken


@pytest.mark.parametrize(
    ("level", "share"), [(EASY, 1), (MEDIUM, 0.99), (HARD, 0.97), (EXTREME, 0.964)], ids=LEVELS
)
def test_short_steps_reach_nearly_all_that_is_certain(level, share):
    impossible = found = 0
    for history in histories(level):
        steps, codes = deduce(level, history), list(candidates(level, history))
        places = sum(len(set(column)) for column in zip(*codes, strict=True))
        counts = sum(len({code.count(colour) for code in codes}) for colour in level.palette)
        impossible += level.colours * (level.pegs + most_times(level) + 1) - places - counts
        found += sum(len(step.not_at) + len(step.not_times) for step in steps)
        if len(codes) == 1:
            assert sum(len(step.not_at) for step in steps) == level.pegs * (level.colours - 1)
        for step in steps:
            assert (step.technique == "suppose") == (1 <= len(step.chain) <= 3)
            assert all(len(s.rows) <= 2 or s.technique == "try" for s in step.chain or [step])
            assert step._fields == ("technique", "rows", "not_at", "not_times", "chain")
    assert share <= found / impossible <= 1


def test_a_partial_row_counts_only_its_pegs():
    (step,) = deduce(MEDIUM, played(MEDIUM, "RYBO", "G___"))
    assert step[:3] == ("count-colours", (1,), {(place, Colour.GREEN) for place in (1, 2, 3, 4)})


def test_a_count_can_be_ruled_out_between_two_that_are_possible():
    level = Level("pairs", pegs=2, colours=3, rows=6, max_repeats=2)
    history = [(pegs("RY"), (1, 0)), (pegs("B_"), (0, 0))]
    assert list(candidates(level, history)) == [pegs("RR"), pegs("YY")]
    assert (Colour.RED, 1) in {value for step in deduce(level, history) for value in step.not_times}


def test_hints_that_contradict_each_other_are_refused():
    with pytest.raises(NoCodeFits):
        deduce(EASY, [(pegs("RYB"), (3, 0)), (pegs("RYB"), (0, 0))])


@pytest.mark.parametrize("rule", [Rule.COLOURS_SPENT, Rule.COLOUR_PLACED])
def test_a_sum_that_finds_nothing_new_fails_at_once(rule, monkeypatch):
    squeeze, known = Sum.squeeze, Facts(false=at_least(Colour.RED, 2))

    def stuck(self, true, false):
        return Move(self, known, Facts()) if self.rule is rule else squeeze(self, true, false)

    monkeypatch.setattr(Sum, "squeeze", stuck)
    with pytest.raises(NoProgress, match=rule.name):
        deduce(MEDIUM, played(MEDIUM, "RYBO", "GGGG"))


def test_counting_codes_loads_neither_reasoning_nor_search():
    program = "import sys, game.solver.codes.position; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "game.solver.codes.table" in loaded
    assert "deduction" not in loaded
    assert "suggestions" not in loaded


def test_a_row_with_no_white_rules_out_at_once_a_colour_whose_place_is_crossed():
    board = Constraints(HARD, played(HARD, "YYBOV", "RYGNN"))
    (no_white,) = (each for each in board.one_row if each.rule is Rule.NO_WHITE)
    move = no_white.squeeze(0, at(1, Colour.RED))
    assert (move.finds, move.leans_on) == (
        Facts(false=at_least(Colour.RED, 1)),
        Facts(false=at(1, Colour.RED)),
    )


def test_a_clue_that_tells_only_exact_pegs_is_read_only_for_places():
    level = Level("exact", 3, 4, 10, 3, scoring=Scoring(tells_misplaced=False))
    history = played(level, "RYB", "YBR", "RRR", "BYO", "OBB", "OYO")
    steps = deduce(level, history)
    assert {step.technique for step in steps} <= {"count-places", "tidy", "compare", "suppose"}
    codes = legal_codes(level)
    for step in steps:
        codes = obeying(codes, step)
    assert list(codes) == list(candidates(level, history)) == [pegs("RYB")]


def test_each_rule_names_a_technique():
    assert {rule.technique for rule in Rule} == set(get_args(Technique)) - {"suppose", "try"}
