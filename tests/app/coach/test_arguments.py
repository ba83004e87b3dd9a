"""What the pages say is read back, and checked against the codes of which it is said."""

import json
import re
from collections import Counter
from typing import get_args

import pytest

from game.app.coach.arguments import Argument
from game.app.coach.captions import words
from game.app.coach.telling import wording
from game.app.coach.terms import as_marks
from game.app.text.language import Message
from game.rules import Symbol
from game.solver import candidates
from game.solver.codes.position import positions
from game.solver.deduction.cases import Options
from game.solver.deduction.constraints import PLAIN
from game.solver.deduction.deducing import easiest
from game.solver.deduction.planning import planner_for
from game.solver.deduction.sums import Move, Rule, Technique
from game.steps import finish
from tests.app.coach.ways import LANGUAGES, LEVELS, TEXTS, languages, messages, ways
from tests.solver.brute import name

CODES = ("en", "sv")


def texts(code):
    return json.loads((TEXTS / "coach" / f"{code}.json").read_bytes())


def number(amount):
    """Of "2 hints", "no black" or "twice"."""
    tail = amount.key.rpartition(".")[2]
    return amount.values.get("n", int(tail) if tail.isdigit() else 0)


def plain(key):
    """The key without the ending that says how a fact is worded."""
    return re.sub(r"\.(would|so|alone)$", "", key)


def flat(value):
    """The members of "a, b or c", or of "places 1 and 2"."""
    if isinstance(value, Message):
        value = [each for key, each in value.values.items() if key != "n"]
    return [leaf for each in value for leaf in flat(each)] if isinstance(value, list) else [value]


def has(code, pegs):
    """For each peg that a list names, whether the code has it."""
    seen, found = Counter(), []
    for peg in pegs:
        key, v = ("colour", {}) if isinstance(peg, Symbol) else peg
        if key == "colour":
            seen[peg] += 1
            found.append(code.count(peg) >= seen[peg])
        elif key == "term.bare":
            found += has(code, v["pegs"])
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
        return [code.count(colour) for colour in flat(v["colours"])]

    def counted(colour):
        return [colour] * code.count(colour)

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
        "fact.at": lambda v: at(v["where"]) in (v["colours"], v["colours"] * len(flat(v["where"]))),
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
        "left.over": lambda v: not all(named(v)),
        "count.wrong": lambda v: not any(stays(rows[0])[n - 1] for n in flat(v["where"])),
        "tidy.last-colour": lambda v: at(v["place"]) == [v["colour"]],
        "tidy.last-places": lambda v: at(v["where"]) == [v["colour"]] == counted(v["colour"]),
        "tidy.last-places.all": lambda v: at(v["where"]) == counted(v["colour"]),
        "tidy.no-place": lambda v: v["colour"] not in code,
        "tidy.no-room": lambda v: not any(named(v)),
        "tidy.needed": lambda v: all(named(v)),
        "no-white.here": lambda v: all(named(v)),
        "found.only-there": lambda v: all(
            stay
            for peg, stay in zip(code, stays(rows[0]), strict=True)
            if peg in flat(v["colours"])
        ),
        "found.misplaced": lambda v: not any(stays(v["row"])[n - 1] for n in flat(v["where"])),
        "found.all-misplaced": lambda v: not any(any(stays(row)) for row in rows),
        "found.no-other": lambda v: all(
            (place, peg) in known for place, peg in enumerate(code, 1) if stays(rows[0])[place - 1]
        ),
        "found.one-or-other": lambda v: all(
            any(each) or (place, peg) in known
            for place, (peg, *each) in enumerate(zip(code, *map(stays, rows), strict=True), 1)
        ),
        "compare.sure": lambda v: named(v) == [True] * number(v["got"]),
        "compare.out": lambda v: not any(named(v)),
        "add.must": lambda v: named(v) == [True] * (v["total"] - len(code)),
        "outside.only": lambda v: all(named(v)),
        "add.both": lambda v: all(named(v)),
        "add.twice": lambda v: all(named(v)),
        "add.besides": lambda v: all(named(v)),
        "add.left": lambda v: all(named(v)),
        "so.colours": lambda v: sorted(code) == sorted(flat(v["pegs"])),
        "try.keep": lambda v: sum(stays(rows[0])[n - 1] for n in open_places) == v["n"],
        "try.arrange": lambda v: sum(stays(rows[0])[n - 1] for n in open_places) == v["n"],
        "try.fill": lambda v: set(at(v["where"])) <= set(flat(v["colours"])),
        "try.must": lambda v: all(named(v)),
        "try.covered": lambda v: (
            number(v["got"]) == len(set(enumerate(history[rows[0] - 1][0], 1)) & set(known))
        ),
        "try.all-have": lambda v: all(named(v)),
        "try.none-has": lambda v: not set(code) & set(flat(v["colours"])),
    }


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_every_stated_fact_is_true_or_is_worded_as_supposed(level):
    for history, found in ways(level):
        codes = list(candidates(level, history))
        for code in codes[:: len(codes) // 5 + 1]:
            for step in found.steps:
                for page in step.pages:
                    tests = truths(code, history, page.light.rows, page.known.at)
                    is_supposed = bool(page.pencil and page.pencil.guess == "supposed")
                    for sentence in page.sentences:
                        said = list(messages(sentence))
                        assert is_supposed or not any(key.endswith(".would") for key, _ in said)
                        if is_supposed and sentence.key.startswith(("suppose.", "try.")):
                            continue
                        for key, values in said:
                            test = not key.endswith(".would") and tests.get(plain(key))
                            assert not test or test(values), (key, history)
            for line in (*found.conclusions, *found.in_short):
                tests = truths(code, history, line.rows, ())
                facts = (each for each in messages(line.sentence) if each.key.startswith("fact."))
                assert all(tests[plain(key)](values) for key, values in facts), history


def every_move(level, history):
    planner = finish(planner_for(finish(positions(level, history))[-1]))
    scope = planner.start
    while inference := easiest(planner, scope):
        yield from [inference] if isinstance(inference, Move) else getattr(inference, "trail", ())
        scope = planner.lister.narrowed(scope, planner.board.note(scope.known, inference.finds))


def test_every_move_follows_from_what_it_leans_on_and_is_told_truly():
    """A plan has little use for some moves, so these are all that the easiest steps lead to."""
    seen = Counter()
    for level in LEVELS:
        having = Options(level, (), are_codes=True).having
        for history, _ in ways(level)[: 12 if level.colours > 6 else None]:
            for move in every_move(level, history):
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
                    assert all(say.say(*said).rstrip("*").endswith(".") for say in languages(level))
                    for code in position._replace(codes=codes).some_codes(4):
                        tests = truths(code, history, rows, as_marks(level, move.leans_on).at)
                        for key, values in messages(said):
                            test = tests.get(plain(key))
                            assert not test or test(values), (key, history)
    assert {rule for rule, _, _ in seen} >= set(Rule) - set(PLAIN)


def test_every_technique_has_a_title_and_a_question_of_its_own():
    for say in LANGUAGES:
        said = [say.say(each) for technique in get_args(Technique) for each in wording(technique)]
        assert len(set(said)) == len(said)


@pytest.mark.parametrize("code", CODES)
def test_what_is_only_supposed_is_worded_with_would(code):
    for key, text in texts(code).items():
        if key.endswith(".would") and not key.startswith("so." if code == "en" else "fact."):
            assert re.search("would|could|skulle|vore", str(text)), key


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_no_sentence_has_more_words_than_the_pages_count_on(level):
    for _, found in ways(level):
        for step in found.steps[:-1]:
            for sentence in (each for page in step.pages for each in page.sentences):
                longest = max(len(say.say(sentence).split()) for say in languages(level))
                assert longest <= words(level, sentence), sentence
