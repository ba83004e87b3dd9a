from functools import cache
from itertools import combinations_with_replacement

import pytest

from game.rules import Colour, Level
from game.solver.claims import Claim, Kind, claims_about
from game.solver.facts import Fact, find_fact
from game.solver.questions import Question, Topic
from game.solver.reasons import Reason, reason_for
from game.steps import finish
from tests.solver.brute import (
    ALL_LEVELS,
    EASY,
    EXTREME,
    HARD,
    MEDIUM,
    fitting,
    games,
    moments,
    name,
    parts,
    played,
)

RED, YELLOW, BLUE, ORANGE, VIOLET, GREEN, BROWN = Colour


def holds(claim, code):
    kind, colour, place, times = claim
    match kind:
        case Kind.ABSENT | Kind.PRESENT:
            return (colour in code) == (kind is Kind.PRESENT)
        case Kind.AT_PLACE | Kind.NOT_AT_PLACE:
            return (code[place - 1] == colour) == (kind is Kind.AT_PLACE)
        case Kind.EXACTLY:
            return code.count(colour) == times
        case Kind.AT_LEAST:
            return code.count(colour) >= times
        case Kind.AT_MOST:
            return code.count(colour) <= times


def proves(level, turns, claim):
    return all(holds(claim, code) for code in fitting(level, tuple(turns)))


@cache
def everything_said(level, history):
    """The facts in the order told, and the question that ends them."""
    facts = []
    while True:
        tip = finish(find_fact(level, history, frozenset(fact.claim for fact in facts)))
        if isinstance(tip, Question):
            return facts, tip
        facts.append(tip)


def some_moments(level):
    return games(level) if level in (HARD, EXTREME) else moments(level)


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_a_fact_follows_from_its_rows_and_needs_them_all(level):
    for history in some_moments(level):
        for claim, rows, reason in everything_said(level, history)[0]:
            turns = [history[row - 1] for row in rows]
            assert proves(level, turns, claim)
            for spare in range(len(turns)):
                assert not proves(level, turns[:spare] + turns[spare + 1 :], claim)
            assert (reason is not None) == (len(rows) == 1)


@pytest.mark.parametrize("level", [EASY, MEDIUM], ids=name)
def test_each_fact_is_news_and_none_is_left_untold(level):
    claims = [claim for colour in level.palette for claim in claims_about(level, colour)]
    for history in moments(level):
        believed = fitting(level, ())
        for fact in everything_said(level, history)[0]:
            assert not all(holds(fact.claim, code) for code in believed)
            believed = [code for code in believed if holds(fact.claim, code)]
        for claim in claims:
            assert proves(level, history, claim) == all(holds(claim, code) for code in believed)


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_a_question_is_open(level):
    for history in some_moments(level):
        topic, colours = everything_said(level, history)[1]
        codes = fitting(level, history)
        assert (topic is Topic.ONE_LEFT) == (len(codes) == 1)
        assert (topic is Topic.START) == (not history and len(codes) > 1)
        for colour in colours:
            counts = {code.count(colour) for code in codes}
            places = {tuple(peg == colour for peg in code) for code in codes}
            assert (0 in counts) == (topic in (Topic.UNTRIED, Topic.WHETHER))
            assert len(places if topic is Topic.WHERE else counts) > 1
            assert topic is not Topic.UNTRIED or all(colour not in row for row, _ in history)


@pytest.mark.parametrize(
    ("level", "secret", "row", "claim", "reason"),
    [
        (MEDIUM, "RYBO", "GG__", Claim(Kind.ABSENT, GREEN), Reason.NO_HINTS),
        (MEDIUM, "RYBO", "YRVG", Claim(Kind.NOT_AT_PLACE, YELLOW, 1), Reason.NO_EXACT),
        (MEDIUM, "RYBO", "RYVG", Claim(Kind.NOT_AT_PLACE, RED, 2), Reason.NO_MISPLACED),
        (MEDIUM, "RYBO", "R_B_", Claim(Kind.AT_PLACE, BLUE, 3), Reason.ALL_EXACT),
        (MEDIUM, "RYBO", "YR__", Claim(Kind.PRESENT, RED), Reason.ALL_HINTED),
        (MEDIUM, "RYBO", "OBYR", Claim(Kind.ABSENT, GREEN), Reason.WHOLE_CODE),
        (HARD, "RYBOO", "RRRRR", Claim(Kind.EXACTLY, RED, times=1), Reason.ONE_COLOUR),
        (HARD, "RYBOO", "RRVVG", Claim(Kind.AT_MOST, RED, times=1), Reason.FEW_HINTS),
        (HARD, "RYBOO", "RYBOG", Claim(Kind.AT_MOST, BROWN, times=1), Reason.NO_ROOM),
        (MEDIUM, "RYBO", "YYRR", Claim(Kind.PRESENT, RED), Reason.NEEDED_FOR_HINTS),
        (MEDIUM, "RYBO", "RRBO", Claim(Kind.AT_PLACE, BLUE, 3), Reason.NEEDED_FOR_EXACT),
        (MEDIUM, "RYBO", "RRVG", Claim(Kind.PRESENT, BLUE), Reason.NEEDED_TO_FILL),
        (MEDIUM, "RYBO", "_RRR", Claim(Kind.AT_PLACE, RED, 1), Reason.ONLY_PLACE_LEFT),
    ],
)
def test_the_reason_is_the_one_a_person_would_give(level, secret, row, claim, reason):
    history = played(level, secret, row)
    assert proves(level, history, claim)
    assert reason_for(level, *history[0], claim) is reason


@pytest.mark.parametrize("repeats", [1, 2, 3])
def test_a_reason_is_never_given_where_the_claim_is_false(repeats):
    """So each reason is a whole argument, and not just true beside the claim."""
    level = Level("small", pegs=4, colours=5, rows=9, max_repeats=repeats)
    claims = [claim for colour in level.palette for claim in claims_about(level, colour)]
    for row in combinations_with_replacement([*level.palette[:4], None], level.pegs):
        for hint, codes in parts(fitting(level, ()), row).items():
            for claim in claims:
                reason = reason_for(level, row, hint, claim)
                if reason is Reason.WHOLE_CODE:
                    assert sorted(codes[0]) == list(row)
                elif reason is not Reason.OTHER:
                    assert all(holds(claim, code) for code in codes), (row, hint, claim, reason)


def test_a_strong_and_simple_fact_comes_first():
    history = played(EXTREME, "RRYBON", "YYRRVV", "GGGG__")
    fact = Fact(Claim(Kind.ABSENT, GREEN), (2,), Reason.NO_HINTS)
    assert finish(find_fact(EXTREME, history, frozenset())) == fact


def test_a_claim_told_in_another_game_hides_nothing():
    history = played(MEDIUM, "RYBO", "GGGG")
    stale = frozenset({Claim(Kind.ABSENT, RED), Claim(Kind.ABSENT, BLUE)})
    assert finish(find_fact(MEDIUM, history, stale)).claim == Claim(Kind.ABSENT, GREEN)


def test_untried_colours_are_worth_trying():
    history = played(HARD, "RYBON", "RYVVG")
    assert everything_said(HARD, history)[1] == Question(Topic.UNTRIED, (BLUE, ORANGE, BROWN))
