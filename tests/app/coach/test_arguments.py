"""What the pages say is read back, and checked against the codes of which it is said."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from game.app import coach
from game.app.coach import terms
from game.app.coach.arguments import Argument
from game.app.coach.telling import wording
from game.app.coach.terms import as_marks
from game.app.text.language import Message
from game.rules import Colour
from game.solver import candidates, deduce
from game.solver.codes.position import positions
from game.solver.deduction.cases import Options
from game.solver.deduction.constraints import PLAIN
from game.solver.deduction.sums import Rule, Technique
from game.steps import finish
from tests.app.coach.ways import LANGUAGES, LEVELS, TEXTS, messages, ways
from tests.solver.brute import name

CODES = ("en", "sv")
SOURCE = "".join(path.read_text("utf-8") for path in Path(coach.__file__).parent.glob("*.py"))


def texts(code):
    return json.loads((TEXTS / "coach" / f"{code}.json").read_bytes())


def number(amount):
    """Of "2 hints", "no black" or "twice"."""
    tail = amount.key.rpartition(".")[2]
    return amount.values.get("n", int(tail) if tail.isdigit() else 0)


def flat(value):
    """The members of "a, b or c", or of "places 1 and 2"."""
    if isinstance(value, Message):
        value = [each for key, each in value.values.items() if key != "n"]
    return [leaf for each in value for leaf in flat(each)] if isinstance(value, list) else [value]


def has(code, pegs):
    """For each peg that a list names, whether the code has it."""
    seen, found = Counter(), []
    for peg in pegs:
        key, v = ("colour", {}) if isinstance(peg, Colour) else peg
        if key == "colour":
            seen[peg] += 1
            found.append(code.count(peg) >= seen[peg])
        elif key == "term.often":
            found += [code.count(v["colour"]) > n for n in range(number(v["times"]))]
        elif key == "term.peg-at":
            found.append(code[v["place"] - 1] == v["colour"])
        elif key == "term.pegs-at":
            found += [code[n - 1] == c for n, c in zip(flat(v["where"]), v["colours"], strict=True)]
        elif key != "term.more":
            found.append(code.count(v["colour"]) >= number(peg))
    return found


def truths(code, history, rows, known):
    """What each text claims of a code, as a test of the values that it prints."""

    def counts(v):
        return [code.count(colour) for colour in v["colours"]]

    def at(places):
        return [code[place - 1] for place in flat(places)]

    def named(v):
        if isinstance(v["pegs"], list):
            return has(code, v["pegs"])
        row = history[v.get("row", rows[0]) - 1][0]
        return [code[place - 1] == row[place - 1] for place in flat(v["pegs"])]

    open_places = set(range(1, len(code) + 1)) - {place for place, _ in known}

    def stays(row):
        return [peg == own for peg, own in zip(history[row - 1][0], code, strict=True)]

    def got(v):
        exact, misplaced = history[v["row"] - 1][1]
        amounts = {"black": exact, "white": misplaced, "hints": exact + misplaced}
        parts = [each for each in messages(v["got"]) if each.key != "format.list"]
        return all(number(p) == n for p in parts for kind, n in amounts.items() if kind in p.key)

    return {
        "fact.at": lambda v: at(v["place"]) == [v["colour"]],
        "fact.at.same": lambda v: set(at(v["where"])) == {v["colour"]},
        "fact.at.several": lambda v: at(v["where"]) == v["colours"],
        "fact.not-at": lambda v: v["colour"] not in at(v["places"]),
        "fact.place-not": lambda v: code[v["place"] - 1] not in flat(v["colours"]),
        "fact.in": lambda v: all(counts(v)),
        "fact.out": lambda v: not any(counts(v)),
        "fact.exactly": lambda v: set(counts(v)) == {number(v["times"])},
        "fact.least": lambda v: min(counts(v)) >= number(v["times"]),
        "fact.most": lambda v: max(counts(v)) <= number(v["times"]),
        "given.row": got,
        "outside.given": lambda v: got(v) and v["n"] == len(code) - number(v["got"]),
        "count.spent": lambda v: named(v) == [True] * v["n"],
        "count.needed": lambda v: not any(named(v)),
        "count.over": lambda v: len(named(v)) == number(v["more"]) > sum(history[rows[0] - 1][1]),
        "left.filled": lambda v: all(named(v)),
        "left.only": lambda v: all(named(v)),
        "left.over": lambda v: not all(named(v)),
        "tidy.last-places": lambda v: all(named(v)) and len(set(at(v["where"]))) == 1,
        "tidy.few-places": lambda v: at(v["where"]).count(v["colour"]) == code.count(v["colour"]),
        "no-white.here": lambda v: all(named(v)),
        "found.only-there": lambda v: all(
            stay
            for peg, stay in zip(code, stays(rows[0]), strict=True)
            if peg in flat(v["colours"])
        ),
        "found.misplaced": lambda v: not any(stays(v["row"])[n - 1] for n in flat(v["where"])),
        "found.all-misplaced": lambda v: not any(stays(rows[0])),
        "found.all-misplaced.rows": lambda v: not any(any(stays(row)) for row in rows),
        "found.one-or-other": lambda v: all(
            any(each) or (place, peg) in known
            for place, (peg, *each) in enumerate(zip(code, *map(stays, rows), strict=True), 1)
        ),
        "compare.sure": lambda v: named(v) == [True] * number(v["got"]),
        "compare.may": lambda v: named(v) == [True] * number(v["got"]),
        "compare.out": lambda v: not any(named(v)),
        "compare.spent": lambda v: not any(named(v)),
        "outside.only": lambda v: all(named(v)),
        "add.both": lambda v: all(named(v)),
        "add.twice": lambda v: all(named(v)),
        "add.besides": lambda v: all(named(v)),
        "add.left": lambda v: all(named(v)),
        "so.colours": lambda v: sorted(code) == sorted(v["pegs"]),
        "try.keep": lambda v: sum(stays(rows[0])[n - 1] for n in open_places) == v["n"],
        "try.keep.among": lambda v: sum(stays(rows[0])[n - 1] for n in flat(v["where"])) == v["n"],
        "try.keep.all": lambda v: all(stays(rows[0])[n - 1] for n in flat(v["where"])),
        "try.covered": lambda v: (
            number(v["got"]) == len(set(enumerate(history[rows[0] - 1][0], 1)) & set(known))
        ),
        "try.unlike": lambda v: not any(any(stays(row)) for row in flat(v["rows"])),
        "try.colours": lambda v: named(v) == [True] * len(code),
        "try.all-have": lambda v: all(named(v)),
        "try.none-has": lambda v: not set(code) & set(flat(v["colours"])),
    }


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_every_stated_fact_is_true_or_is_worded_as_supposed(level):
    for history, found in ways(level):
        codes = list(candidates(level, history))
        for code in codes[:: len(codes) // 5 + 1]:
            for step in found.steps:
                is_supposed = step.title.key == "technique.suppose"
                assert not is_supposed or {page.pencil.guess for page in step.pages} == {"supposed"}
                for page in step.pages[is_supposed:]:
                    tests = truths(code, history, page.light.rows, page.known.at)
                    for key, values in messages(page.sentences):
                        assert is_supposed or not key.endswith(".would")
                        is_fact = key in tests and not (is_supposed and key.startswith("try.keep"))
                        assert not is_fact or tests[key](values), (key, history)


def test_every_move_follows_from_what_it_leans_on_and_is_told_truly():
    """The planner has little use for some moves, so these come from `deduce`."""
    seen = Counter()
    for level in LEVELS:
        having = Options(level, (), are_codes=True).having
        for history, _ in ways(level)[: 12 if level.colours > 6 else None]:
            for move in (move for step in deduce(level, history) for move in step.proof):
                rule, rows = move.sum.rule, move.sum.rows
                if rule in PLAIN and move.finds:
                    continue
                seen[rule, level, bool(move.finds)] += 1
                if seen[rule, level, bool(move.finds)] > 10 or (rows[1:] and not move.finds):
                    continue
                position = finish(positions(level, [history[row - 1] for row in rows]))[-1]
                codes = having(position.codes, move.leans_on)
                assert codes == (having(codes, move.finds) if move.finds else 0)
                for is_supposed in (False, True):
                    argument = Argument(level, history, move, is_supposed)
                    said = [*argument.reasons(), *argument.conclusions()]
                    assert all(say.say(*said).rstrip("*").endswith(".") for say in LANGUAGES)
                    for code in position._replace(codes=codes).some_codes(4):
                        tests = truths(code, history, rows, as_marks(level, move.leans_on).at)
                        for key, values in messages(said):
                            test = tests.get(key.removesuffix(".would"))
                            assert not test or test(values), (key, history)
    assert {rule for rule, _, _ in seen} >= set(Rule) - set(PLAIN)


def test_every_technique_has_a_title_and_a_question_of_its_own():
    for say in LANGUAGES:
        said = [say.say(each) for technique in get_args(Technique) for each in wording(technique)]
        assert len(set(said)) == len(said)


@pytest.mark.parametrize("code", CODES)
def test_the_texts_are_those_that_the_code_names(code):
    named = set(re.findall(r'message\(\s*"([\w.-]+)"', SOURCE))
    for key in re.findall(r'worded\(\s*"([\w.-]+)"', SOURCE):
        named |= {key, f"{key}.would"}
        assert (
            re.search("would|could|skulle|vore", str(texts(code)[f"{key}.would"])) or "so." in key
        )
    every = {key for path in TEXTS.rglob(f"{code}.json") for key in json.loads(path.read_bytes())}
    assert named <= every
    assert {key for key in texts(code) if not key.startswith(("black.", "red."))} <= named


@pytest.mark.parametrize("code", CODES)
def test_no_text_has_more_words_than_the_pages_allow_for(code):
    for key, text in texts(code).items():
        for form in text.values() if isinstance(text, dict) else [text]:
            own = [word for word in form.split() if not re.search(r"\{(?!n\})", word)]
            if key.startswith(tuple(terms._WORDS)):
                assert len(own) <= terms.own_words(key), key
