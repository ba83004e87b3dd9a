"""The way from Tip to a row, checked against codes that are scored one at a time."""

import re
from functools import cache, reduce
from itertools import pairwise
from random import Random

import pytest

from game.app.coach.pages import Marks
from game.app.coach.tips import short_puzzle, way
from game.rules import Colour
from game.solver import candidates
from game.solver.deduction import planning
from game.steps import finish
from tests.app.coach.ways import CLASSIC, LEVELS, allows, captions, check_limits, ways
from tests.pegs import pegs, plain_score
from tests.solver.brute import EASY, EXTREME, HARD, MEDIUM, TINY, fitting, moments, name, played
from tools.benchmarks.deduction import MOST_PAGES, pages_to_the_code

RED, YELLOW, BLUE, ORANGE, VIOLET, GREEN, BROWN = Colour


def ask(level, history, **notes):
    return finish(way(level, history, Marks(**{k: frozenset(v) for k, v in notes.items()})))


def plus(notes, marks):
    return Marks(*(old | new for old, new in zip(notes, marks, strict=True)))


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_the_way_keeps_its_limits_and_ends_in_a_row_that_fits(level):
    for history, found in ways(level):
        codes, last = list(candidates(level, history)), found.pages[-1]
        check_limits(found, len(codes) == 1)
        assert all(plain_score(found.row, row) == hint for row, hint in history)
        assert found.row in codes
        assert tuple(a or b for a, b in zip(*last.pencil[:2], strict=True)) == found.row
        assert last.check == tuple(range(1, len(history) + 1))
        assert (found.pages[0].sentences[0].key == "way.one.text") == (len(codes) == 1)
        assert not found.pages[0].table
        assert not found.is_proof or last.pencil.known == found.row == codes[0]
        for code in codes[:: len(codes) // 20 + 1]:
            assert all(allows(step.marks, code) for step in found.steps)
            for page in found.pages:
                assert allows(page.known, code)
                known = page.pencil.known if page.pencil else ()
                assert all(peg in (None, code[place]) for place, peg in enumerate(known))


@pytest.mark.parametrize("level", [level for level in LEVELS if level != EXTREME], ids=name)
def test_each_step_follows_from_its_rows_and_the_steps_before_it(level):
    for history, found in ways(level)[: 12 if level == HARD else None]:
        believed = fitting(level, ())
        for step in found.steps[1:-1] if found.is_proof else ():
            rows = sorted({row for page in step.pages for row in page.light.rows})
            proved = set(believed) & set(fitting(level, tuple(history[n - 1] for n in rows)))
            believed = [code for code in believed if allows(step.marks, code)]
            assert proved <= set(believed)
        assert not found.is_proof or list(believed) == [found.row]


@cache
def tables(level):
    return [
        (history, step, [page for page in step.pages if page.table])
        for history, found in ways(level)
        for step in found.steps
        if step.title.key.startswith("technique") and any(page.table for page in step.pages)
    ]


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_every_strike_is_right(level):
    for history, _, pages in tables(level):
        left = {case.pegs for case in pages[0].table.cases}
        assert 1 <= len(left) == len(pages[0].table.cases) <= 8
        for page in pages:
            cases, are_codes, number = page.table
            read = tuple if are_codes else sum
            for case in cases if number else ():
                row, hint = history[number - 1]
                would = read(plain_score(case.pegs, row))
                assert case.would in (would, None)
                left -= {case.pegs} if would != read(hint) else set()
            assert {case.pegs for case in cases if not case.is_struck} == left


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_every_list_is_complete(level):
    """By what is known and supposed when it is laid out, and the one row that it is made from."""
    for history, step, pages in tables(level)[: 3 if level == EXTREME else 25]:
        cases, are_codes, _ = pages[0].table
        read, shape = (tuple, tuple) if are_codes else (sum, lambda code: tuple(sorted(code)))
        rows = {
            row
            for page in step.pages
            if not (page.table and page.table.row)
            for row in page.light.rows
        }
        source = pages[0].light.rows
        first, listed = step.pages[0], {shape(case.pegs) for case in cases}
        steps = dict(ways(level))[history].steps
        known = reduce(plus, (each.marks for each in steps[: steps.index(step)]))
        for code in fitting(level, ()):
            if shape(code) in listed or not allows(known, code) or not is_supposed(first, code):
                continue
            wrong = {n for n in rows if plain_score(code, history[n - 1][0]) != history[n - 1][1]}
            assert wrong, (history, code)
            if first.table:
                ((row, hint),) = (history[n - 1] for n in source)
                assert read(plain_score(code, row)) != read(hint)


def is_supposed(page, code):
    if not (page.pencil and page.pencil.guess):
        return True
    if page.pencil.cross:
        return page.pencil.cross not in enumerate(code, 1)
    if page.pencil.times:
        colour, least, most = page.pencil.times
        return least <= code.count(colour) <= most
    return all(peg in (None, own) for peg, own in zip(page.pencil.guessed, code, strict=True))


def test_the_boards_have_lists_of_every_kind():
    kinds = {
        (step.title.key, pages[0].table.are_codes, bool(pages[0].light.rows))
        for level in LEVELS
        for _, step, pages in tables(level)
    }
    assert {("technique.try", True, False), ("technique.try", True, True)} <= kinds
    assert {("technique.try", False, True), ("technique.suppose", False, True)} <= kinds
    assert ("technique.suppose", True, True) in kinds


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD], ids=name)
def test_the_way_to_one_code_is_short(level):
    """The benchmark has Extreme too."""
    median, high, _ = pages_to_the_code(level, games=100)
    assert median <= MOST_PAGES[level.name][0]
    assert high <= MOST_PAGES[level.name][1]


def test_two_swapped_pegs_are_tried_each_way():
    opening, step, last = ask(MEDIUM, played(MEDIUM, "GRYO", "YRGO", "RYBO", "BRYV")).steps
    assert captions(opening) == [
        "Only one code fits. Look at row 1. In how many ways could it have got its hints?"
    ]
    assert captions(step)[0] == (
        "Row 1 got 2 black and 2 white. Keep 2 pegs (ringed). Move the others. That makes 6 ways."
    )
    marked = [sorted(case.marked) for case in step.pages[0].table.cases]
    assert marked == [[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]
    assert last.pages[0].pencil.known == pegs("GRYO")


def test_a_choice_is_called_a_choice():
    for history, found in ways(MEDIUM):
        if history and len(candidates(MEDIUM, history)) > 1:
            assert "a choice, not a proof" in captions(found.steps[-2])[0]
            assert found.pages[-1].pencil.guess == "chosen"


def test_a_long_way_says_so_first(monkeypatch):
    history, found = max(ways(HARD), key=lambda each: len(each[1].pages))
    monkeypatch.setattr("game.app.coach.tips.LONG_WAY", len(found.pages) - 1)
    assert f"long: {len(found.pages)} pages" in captions(ask(HARD, history).steps[0])[0]
    monkeypatch.setattr("game.app.coach.tips.LONG_WAY", len(found.pages))
    assert "long" not in captions(ask(HARD, history).steps[0])[0]


def test_a_way_that_is_no_proof_admits_it(monkeypatch):
    monkeypatch.setattr(planning, "MOST_TRIES", 0)
    history = played(EASY, "VOR", "OYR", "BVR", "VRO")
    found = finish(way(EASY, history, techniques=["count-places", "suppose"]))
    assert (found.row, found.is_proof) == (pegs("VOR"), False)
    assert "not proved" in captions(found.steps[-1])[0]


def test_an_endless_puzzle_has_a_short_proof(monkeypatch):
    monkeypatch.setattr("game.app.coach.tips.LONG_WAY", 6)
    for seed in range(5):
        history, solution = finish(short_puzzle(MEDIUM, 3, Random(seed)))
        assert solution == ask(MEDIUM, history)
        assert (solution.is_proof, len(solution.pages) <= 6) == (True, True)


def test_with_no_row_played_the_tip_leads_to_an_opening():
    found = ask(MEDIUM, ())
    assert (len(found.pages), len(set(found.row))) == (2, 4)


def test_the_way_builds_on_the_notes():
    for history, found in ways(HARD):
        if found.is_proof and len(found.steps) > 4:
            notes = Marks()
            for step in found.steps[:-2]:
                notes = plus(notes, step.marks)
            assert len(finish(way(HARD, history, notes)).pages) < len(found.pages)


@pytest.mark.parametrize("level", [EASY, MEDIUM, CLASSIC, TINY], ids=name)
def test_any_notes_are_doubted_first_until_all_that_is_left_holds(level):
    rng = Random(0)
    cells = [(place + 1, colour) for place in range(level.pegs) for colour in level.palette]
    counts = [(colour, n) for colour in level.palette for n in range(level.max_repeats + 1)]
    for history in moments(level)[:40]:
        codes = fitting(level, history)
        sizes = zip((cells, counts, cells), ([0, 1, 4, 8], [0, 1, 3, 6], [0, 0, 1, 2]), strict=True)
        notes = Marks(*(frozenset(rng.sample(some, rng.choice(n))) for some, n in sizes))
        found = finish(way(level, history, notes))
        check_limits(found, len(codes) == 1)
        assert found.row in codes
        doubts = [step for step in found.steps if step.erases]
        assert tuple(doubts) == found.steps[: len(doubts)]
        for step in doubts:
            for field, marks in zip(Marks._fields, step.erases, strict=True):
                for mark in marks:
                    assert not all(allows(Marks(**{field: {mark}}), code) for code in codes)
            if step.title.key == "note.unsure":
                assert step.pages[0].pencil.guessed in codes
                assert not allows(step.erases, step.pages[0].pencil.guessed)
            notes = Marks(*(old - gone for old, gone in zip(notes, step.erases, strict=True)))
        assert all(allows(notes, code) for code in codes)
        assert all(allows(step.marks, code) for step in found.steps for code in codes[:9])


def test_a_wrong_note_is_shown_wrong_and_goes_alone():
    history = played(MEDIUM, "GVBR", "YYYY", "OOOO")
    first, second, *_ = ask(
        MEDIUM, history, not_at={(3, YELLOW), (1, ORANGE)}, at={(3, ORANGE)}
    ).steps
    assert (first.erases, second.erases) == (Marks(at={(3, ORANGE)}), Marks())
    assert captions(first)[0].startswith("Your notes say that place 3 is orange. That is wrong.")
    assert captions(first)[-1].endswith("So orange is not in place 3.")


def test_notes_that_contradict_each_other_are_named():
    crosses = {(place, RED) for place in (1, 2, 3)}
    tip = ask(EASY, played(EASY, "YBO", "RRR"), not_at=crosses, not_times={(RED, 0)}).steps[0]
    assert captions(tip) == [
        "Your notes say that red is in the code, but also that red is not in place 1, 2 or 3."
    ]
    assert tip.erases == Marks(not_times={(RED, 0)})


def test_the_boards_that_once_took_longest():
    history = played(HARD, "RROGN", "RYBOV", "GGNNR", "BOYVG", "NRRYB", "VVOGY")
    assert len(ask(HARD, history).pages) <= 10
    check_limits(
        ask(HARD, played(HARD, "GRYGR", "OGBGB", "YOBBR", "GGOYN", "YYGYR", "GVOGB")), True
    )


def test_a_colour_that_a_row_without_white_leaves_no_place_is_ruled_out_at_once():
    def steps(level):
        return (pair for _, found in ways(level) for pair in pairwise(found.steps))

    gone = [
        (step, following)
        for level in LEVELS
        for step, following in steps(level)
        if step.title.key == "technique.no-white" and "not in the code" in captions(step)[-1]
    ]
    assert gone
    for step, following in gone:
        conclusion = re.search(r"So [^.]* not in the code\.", captions(step)[-1])[0]
        assert conclusion not in " ".join(captions(following))
