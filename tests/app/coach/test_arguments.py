"""Every clause of every move is read back, and checked against codes scored one at a time."""

import re
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from game.app.coach.arguments import Case
from game.app.coach.steps import title
from game.app.text.language import Message
from game.rules import Colour
from game.solver import deduce
from game.solver.codes.position import positions
from game.solver.deduction.board import PLAIN
from game.solver.deduction.facts import by_the_rules, codes_with
from game.solver.deduction.sums import Rule, Technique
from game.steps import finish
from tests.app.driver import language
from tests.solver.brute import EASY, EXTREME, HARD, MEDIUM, ODD_LEVELS, moments
from tests.solver.human_games import human_positions

GAMES = {EASY: 20, MEDIUM: 20, HARD: 8, EXTREME: 5}
SAMPLE = 6  # codes for each move
AMOUNTS = ("term.hints", "term.no-hints", "black.count", "black.none", "term.several", "times.")


@cache
def cases():
    """One board and move for each shape of argument, up to a few of each."""
    boards = [(level, h) for level, games in GAMES.items() for h in human_positions(level, games)]
    boards += [(level, history) for level in ODD_LEVELS for history in moments(level)[:12]]
    seen, kept = Counter(), []
    for level, history in boards:
        for move in (move for step in deduce(level, history) for move in step.proof):
            if move.finds and move.sum.rule in PLAIN:
                continue
            argument = Case(level, history, move).argument()
            shape = (level, *(clause.key for clause in arithmetic(argument)))
            seen[shape] += 1
            if seen[shape] <= 8:
                kept.append((level, history, move, argument))
    return kept


def arithmetic(argument):
    return [argument.given, *argument.reasons, *filter(None, [argument.gloss])]


def number(value):
    if isinstance(value, Message) and value.key.startswith(AMOUNTS):
        return value.values.get("n", 0)
    return value


def named(pegs):
    """The pegs that a list names, as (colour, "at", place) or (colour, "nth", count)."""
    found = set()
    for peg in pegs if isinstance(pegs, list) else [pegs]:
        if isinstance(peg, Colour):
            found.add((peg, "nth", 1))
        elif peg.key == "term.peg-at":
            found.add((peg.values["colour"], "at", peg.values["place"]))
        elif peg.key == "term.several":
            found |= {(peg.values["one"], "nth", n + 1) for n in range(peg.values["n"])}
        else:
            found.add((peg.values["colour"], "nth", peg.values["n"]))
    return found


def pegs_of(row, by_place):
    if by_place:
        return {(peg, "at", place) for place, peg in enumerate(row, 1) if peg}
    return {(peg, "nth", row[:place].count(peg)) for place, peg in enumerate(row, 1) if peg}


def truths(level, turns, move, code):
    """What each clause claims of a code, as a test of the values that it prints."""
    by_place = "places" in move.sum.rule.value and bool(turns)
    own, size = pegs_of(code, by_place), level.pegs
    rows = [pegs_of(row, by_place) for row, _ in turns]
    got = [hint.exact if by_place else sum(hint) for _, hint in turns]
    a, b = (*rows, set(), set())[:2]
    hit, missing, shared, rest = own & a, own - a, len(own & a & b), own - a - b
    focus = {peg for peg in own if peg[0] == move.focus}
    total = size - got[0] if move.sum.rule.technique == "outside" else (*got, size)[0]
    counted = missing if move.sum.rule.technique == "outside" else hit if turns else own
    spots = {place for place, peg in enumerate(code, 1)}

    def sure(v, among=counted):
        return v["pegs"] <= among and len(v["pegs"]) == v["n"] == v["amount"]

    def only(v, among=counted):
        return among <= v["pegs"] and len(v["pegs"]) == v["n"] == v["amount"]

    def others(v):
        return v["left"] == total - len(v["pegs"]) and v["total"] == total

    def fits(v):
        return v["own"] == v["own_pegs"] == turns_own() and v["total"] == total

    def turns_own():
        return turns[0][0].count(move.focus) if turns else 0

    def where(v):
        left = set(v["where"].values["places"])
        return {place for place in spots if code[place - 1] == v["colour"]} <= left

    return {
        r"given\.row|(colours|places)\.but": lambda v: v["earned"] == got[0],
        r"outside\.(given.*|but)": lambda v: v["size"] - v["found"] == v["n"] == size - got[0],
        r"code\.(given|but)": lambda v: v["n"] == size,
        r"\w+\.(spent|needed)\.so": lambda v: v["n"] == total,
        r"(colours|places|outside|code)\.spent(\.none)?": lambda v: sure(v) and v["n"] == total,
        r"(colours|places|outside|code)\.needed": lambda v: only(v) and v["n"] == total,
        r"\w+\.spent\.others.*": lambda v: sure(v, counted - focus) and others(v),
        r"\w+\.needed\.others.*": lambda v: only(v, counted - focus) and others(v),
        r"colours\.spent\.focus": lambda v: (
            v["too_many"] == v["left"] + 1 <= turns_own() and v["more"] == total + 1
        ),
        r"code\.spent\.focus": lambda v: len(focus) <= v["left_pegs"] == v["left"],
        r"outside\.has.*": fits,
        r"outside\.spent\.(focus|any)": lambda v: (
            len(focus) < v["over"] == v["too_many"] == turns_own() + v["left"] + 1
            and v["more"] == total + 1
        ),
        r"outside\.spent\.full": lambda v: v["n"] == total,
        r"\w+\.needed\.(focus|lacking)": lambda v: (
            fits(v) and len(focus & counted) >= v["left"] == v["left_pegs"]
        ),
        r"(colours|places|outside|code)\.spent\.fail": lambda v: sure(v) and v["n"] > total,
        r"(colours|places|outside|code)\.needed\.fail.*": lambda v: only(v) and v["n"] < total,
        r"no-white\.(given|but|(here|single|no-more|misplaced)\.so)": lambda v: (
            turns[0][1].misplaced == 0
        ),
        r"(no-white|outside)\.no-more|no-white\.single": lambda v: all(
            code.count(c) <= turns[0][0].count(c) for c in v["all"]
        ),
        r"no-white\.misplaced": lambda v: (
            v["pegs"] <= pegs_of(turns[0][0], True) - pegs_of(code, True)
        ),
        r"no-white\.here": lambda v: sure(v, hit),
        r"no-white\.\w+\.fail": lambda v: (
            len(hit) > len(pegs_of(code, True) & pegs_of(turns[0][0], True))
        ),
        r"(compare|add)\.given.*": lambda v: (
            {v["a"]: v["got_a"], v["b"]: v["got_b"]} == dict(zip(move.sum.rows, got, strict=True))
            and v.get("total", sum(got)) == sum(got)
        ),
        r"compare\.taken.*": lambda v: (
            sure(v, own & b - a) and v["got_b"] == got[1] == v["share"] + v["n"]
        ),
        r"compare\.most.*": lambda v: shared <= v["share"],
        r"compare\.(short|rest)": lambda v: only(v, own & a - b) and v["n"] == got[0] - shared,
        r"compare\.own.*": lambda v: only(v, own & a - b) and v["share"] == got[0] - v["n"],
        r"compare\.least": lambda v: shared >= v["share"],
        r"compare\.spent.*": lambda v: sure(v, own & b - a) and shared + v["n"] == got[1],
        r"compare\.fail.*": lambda v: sure(v, own & b - a) and len(own & b) >= v["would"] > got[1],
        r"add\.(spent|places)\.twice.*": lambda v: only(v, own & a & b),
        r"add\.needed\.twice.*": lambda v: sure(v, own & a & b),
        r"add\.\w+\.found.*": lambda v: v["found"] == v["total"] - v["n"] == sum(got) - v["n"],
        r"add\.besides": lambda v: sure(v, rest),
        r"add\.spent\.rest.*": lambda v: v["found"] + v["n"] == v["sum"] == size,
        r"add\.spent\.fail.*": lambda v: v["found"] + v["n"] == v["sum"] > size,
        r"add\.needed\.rest.*": lambda v: (
            only(v, rest) and v["n"] == v["left"] == size - v["found"]
        ),
        r"add\.needed\.fail.*": lambda v: only(v, rest) and v["n"] < v["left"] == size - v["found"],
        r"tidy\.(place|colour)": lambda v: v.get("place", 1) in spots,
        r"tidy\.last-colour": lambda v: [code[v["place"] - 1]] == v["colours"],
        r"tidy\.left.*": where,
        r"tidy\.must": lambda v: v["pegs"] <= own and where(v["left"].values),
    }


def test_every_number_and_peg_that_an_argument_names_is_true():
    checked = set()
    for level, history, move, argument in cases():
        turns = [history[row - 1] for row in move.sum.rows]
        # A failure says what a row would earn, so that row's own hints are not taken as given.
        trusted = turns if move.finds else turns[:1] * (move.sum.rule.technique == "compare")
        start = finish(positions(level, ()))[0]
        codes = codes_with(start, move.leans_on - by_the_rules(level))
        codes &= finish(positions(level, trusted))[-1].codes
        for code in start._replace(codes=codes).some_codes(SAMPLE):
            tests = truths(level, turns, move, code)
            for key, values in arithmetic(argument):
                (test,) = [test for pattern, test in tests.items() if re.fullmatch(pattern, key)]
                read = {k: named(v) if k == "pegs" else number(v) for k, v in values.items()}
                assert test(read), (key, level.name, turns, code)
                checked.add(move.sum.rule)
    assert checked == set(Rule) - set(PLAIN)


def test_what_a_move_finds_follows_from_what_it_says_that_it_leans_on():
    for level, history, move, _ in cases():
        position = finish(positions(level, [history[row - 1] for row in move.sum.rows]))[-1]
        codes = codes_with(position, move.leans_on)
        assert codes == (codes_with(position, move.leans_on | move.finds) if move.finds else 0)


@pytest.mark.parametrize("code", ["en", "sv"])
def test_every_argument_can_be_said(code):
    say = language(code)
    for *_, argument in cases():
        said = (*arithmetic(argument), *argument.conclusions)
        for clause in filter(None, (*said, argument.aside, argument.question)):
            assert not re.search(r"[{}\[\]]|\b0 [a-zåäö]", say.say(clause))


@pytest.mark.parametrize("code", ["en", "sv"])
def test_every_technique_has_a_title_and_every_rule_an_argument_that_is_read_back(code):
    titles = {language(code).say(title(technique)) for technique in get_args(Technique)}
    assert len(titles) == len(get_args(Technique))
    assert {move.sum.rule for _, _, move, _ in cases()} >= set(Rule) - set(PLAIN)
