"""The way from Tip to a row, checked against codes that are scored one at a time."""

import re
from dataclasses import replace
from functools import cache, reduce
from itertools import permutations
from random import Random

import pytest

from game.app.coach.pages import Marks
from game.app.coach.tips import way
from game.rules import Colour, Hint
from game.rules.pegs import BoxColour
from game.rules.scoring import Scoring
from game.solver import candidates
from game.solver.codes.position import positions
from game.solver.deduction.planning import techniques_up_to
from game.solver.deduction.solutions import plans_for
from game.steps import finish
from tests.app.coach.ways import (
    CLASSIC,
    ENGLISH,
    LEVELS,
    OF_DIGITS,
    PAIR,
    RIDDLE,
    allows,
    captions,
    check_limits,
    messages,
    ways,
)
from tests.pegs import pegs, plain_score
from tests.solver.brute import EASY, EXTREME, HARD, MEDIUM, TINY, fitting, moments, name, played
from tests.solver.human_games import human_positions
from tools.benchmarks.deduction import MOST_WORK, has_long_list, median_and_high, ways_to_the_code

RED, YELLOW, BLUE, ORANGE, VIOLET, GREEN, BROWN = Colour


def ask(level, history, **notes):
    return finish(way(level, history, Marks(**{k: frozenset(v) for k, v in notes.items()})))


def riddle(level, clues):
    turns = (clue.split(".") for clue in clues.split("/"))
    return tuple(
        (tuple(level.palette[int(d)] for d in row), Hint(*map(int, got))) for row, got in turns
    )


def plus(notes, marks):
    return Marks(*(old | new for old, new in zip(notes, marks, strict=True)))


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_the_way_keeps_its_limits_and_ends_in_a_row_that_fits(level):
    for history, found in ways(level):
        codes, last = list(candidates(level, history)), found.pages[-1]
        check_limits(level, found, len(codes) == 1)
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
def ways_with_lists(level):
    """The planner seldom needs a list, so some of these ways may use little else."""
    few = [history for history, _ in ways(level)[: 4 if level.colours > 6 else 30]]
    return ways(level) + [
        (history, finish(way(level, history, techniques=("tidy", "count-places", *techniques))))
        for techniques in (["count-colours", "try"], ["try", "suppose"])
        for history in (few if level != EXTREME else ())
    ]


@cache
def tables(level):
    return [
        (history, found, step, [page for page in step.pages if page.table])
        for history, found in ways_with_lists(level)
        for step in found.steps
        if step.title.key.startswith("technique") and any(page.table for page in step.pages)
    ]


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_every_strike_is_right(level):
    for history, _, _, pages in tables(level):
        left = {case.pegs for case in pages[0].table.cases}
        assert 1 <= len(left) == len(pages[0].table.cases) <= 6
        for page in pages:
            cases, are_codes, number, _ = page.table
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
    for history, found, step, pages in tables(level)[: 3 if level == EXTREME else 25]:
        cases, are_codes, *_ = pages[0].table
        read, shape = (tuple, tuple) if are_codes else (sum, lambda code: tuple(sorted(code)))
        rows = {
            row
            for page in step.pages
            if not (page.table and page.table.row)
            for row in page.light.rows
        }
        source = pages[0].light.rows
        first, listed = step.pages[0], {shape(case.pegs) for case in cases}
        steps = found.steps
        known = reduce(plus, (each.marks for each in steps[: steps.index(step)]))
        for code in fitting(level, ()):
            if shape(code) in listed or not allows(known, code) or not is_supposed(first, code):
                continue
            wrong = {n for n in rows if plain_score(code, history[n - 1][0]) != history[n - 1][1]}
            assert wrong, (history, code)
            if first.table and source:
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
        for _, _, step, pages in tables(level)
    }
    assert {("technique.try", True, False), ("technique.try", True, True)} <= kinds
    assert {("technique.try", False, True), ("technique.suppose", False, True)} <= kinds
    assert ("technique.suppose", True, True) in kinds


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD], ids=name)
def test_the_way_to_one_code_is_little_work(level):
    """The benchmark has Extreme too."""
    found = ways_to_the_code(level, games=100)
    median, high = median_and_high(found)
    assert median <= MOST_WORK[level.name][0]
    assert high <= MOST_WORK[level.name][1]
    assert all(each.is_proof for each in found)
    assert sum(map(has_long_list, found)) <= len(found) / 10


def test_two_swapped_pegs_are_tried_each_way():
    history = played(MEDIUM, "YGRV", "VGRY", "BRGV")
    *_, step, last = finish(way(MEDIUM, history, techniques=techniques_up_to("try"))).steps
    assert captions(step)[0] == (
        "Row 1 got 2 black. Keep 2 pegs (ringed), and move the others. That makes 6 ways."
    )
    marked = [sorted(case.marked) for case in step.pages[0].table.cases]
    assert marked == [[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]
    assert last.pages[0].pencil.known == pegs("YGRV")


def test_a_choice_is_called_a_choice():
    for history, found in ways(MEDIUM):
        if history and len(candidates(MEDIUM, history)) > 1:
            assert "a choice, not a proof" in captions(found.steps[-2])[0]
            assert found.pages[-1].pencil.guess == "chosen"


def test_a_way_that_is_no_proof_admits_it():
    history = played(EASY, "VOR", "OYR", "BVR", "VRO")
    found = finish(way(EASY, history, techniques=["count-places"]))
    assert (found.row, found.is_proof) == (pegs("VOR"), False)
    assert "not proved" in captions(found.steps[-1])[0]


def test_with_no_row_played_the_tip_leads_to_an_opening():
    found = ask(MEDIUM, ())
    assert (len(found.pages), len(set(found.row))) == (2, 4)


def test_the_way_builds_on_the_notes():
    for history, found in ways(HARD):
        if found.is_proof and len(found.steps) > 4:
            notes = Marks()
            for step in found.steps[:-2]:
                notes = plus(notes, step.marks)
            assert finish(way(HARD, history, notes)).work < found.work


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
        check_limits(level, found, len(codes) == 1)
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
    assert captions(first)[0].startswith("Your notes say that orange is in place 3. That is wrong.")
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
        HARD, ask(HARD, played(HARD, "GRYGR", "OGBGB", "YOBBR", "GGOYN", "YYGYR", "GVOGB")), True
    )


def test_the_lock_riddle_gets_the_solution_that_a_person_would_write():
    found = ask(RIDDLE, riddle(RIDDLE, "682.10/614.01/206.02/738.00/780.01"))
    say = OF_DIGITS[0]
    assert not any(page.table for page in found.pages)
    assert captions(found.steps[1], say) == ["Row 4 got no hints. So 3, 7 and 8 are out."]
    assert captions(found.steps[3], say)[0].endswith(
        "So the 0 is in the code. The 0 can only be in place 1."
    )


@pytest.mark.parametrize("say", OF_DIGITS, ids=["en", "sv"])
def test_a_tip_on_digits_speaks_of_places_and_not_of_black_and_white(say):
    for _, found in ways_with_lists(RIDDLE):
        for step in found.steps:
            said = [say.say(step.title, *page.sentences, *page.in_words) for page in step.pages]
            assert not re.search(r"(?i)black|white|svart|\bvita?\b", " ".join(said)), said


def test_a_page_on_digits_keeps_the_limit_on_words():
    history = riddle(PAIR, "97.10/07.00/69.01/60.00")
    check_limits(PAIR, ask(PAIR, history), True)


def test_so_does_a_page_where_pegs_can_be_black_or_white():
    palette = (RED, YELLOW, BLUE, GREEN, BoxColour.BLACK, BoxColour.WHITE)
    level = replace(CLASSIC, custom_palette=palette)
    say = ENGLISH.for_board(level)
    for history in human_positions(level, 6):
        for step in ask(level, history).steps:
            for page in step.pages:
                text = say.say(page.title or step.title, *page.sentences)
                assert len(text.split()) <= 30, text


@pytest.mark.parametrize("pegs", [3, 4, 5])
def test_so_does_the_choice_of_a_row_among_digits(pegs):
    level = replace(RIDDLE, pegs=pegs, max_repeats=1)
    for history in list(human_positions(level, 3))[:12]:
        check_limits(level, ask(level, history), len(candidates(level, history)) == 1)


@pytest.mark.parametrize(
    "game",
    [
        "RBNNV GBRRR OOBYB VRYRV NGYNR VNGOR",
        "YVRYB YNYBV BYRNG YOVNB YVGNY",
        "NYYNV NBNBO YYBNV YBVNV YYOBV",
        "YBVVG GBOOY BGONN YBYRG YBBVG YBBGG",
        "GNGNO GNBBO RYBRN GNOGO GNVOO",
    ],
)
def test_boards_that_once_got_no_proof_or_a_very_long_one(game):
    found = ask(HARD, played(HARD, *game.split()))
    check_limits(HARD, found, True)
    assert (found.is_proof, len(found.pages) <= 45) == (True, True)


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_every_supposition_ends_in_its_conclusion(level):
    for _, found in ways_with_lists(level):
        for step in (step for step in found.steps if step.title.key == "technique.suppose"):
            said = [sentence.key for page in step.pages for sentence in page.sentences]
            assert (said[0], said.count("so.first")) == ("suppose.idea", 1)


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_the_last_page_of_a_step_knows_all_that_the_step_found(level):
    """It is what "Add to notes" adds."""
    for _, found in ways_with_lists(level):
        for step in found.steps[:-1]:
            assert plus(step.pages[-1].known, step.marks) == step.pages[-1].known


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_a_list_of_codes_leaves_out_only_what_its_drawn_crosses_rule_out(level):
    """Take the listed codes' colours in any order that keeps the known pegs and fits the row."""
    for history, _, _, (page, *_) in tables(level):
        listed = {case.pegs for case in page.table.cases}
        placed = [a or b for a, b in zip(*page.pencil[:2], strict=True)] if page.pencil else []
        turns = [history[n - 1] for n in page.light.rows]
        is_small = page.table.are_codes and level.pegs <= 6
        for code in {order for each in listed if is_small for order in permutations(each)} - listed:
            assert (
                any(peg not in (None, own) for peg, own in zip(placed, code, strict=False))
                or any(plain_score(code, row) != hint for row, hint in turns)
                or page.table.crosses & set(enumerate(code, 1))
            )


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD, RIDDLE], ids=name)
def test_the_planned_work_is_that_of_the_pages_that_are_shown(level):
    """A page whose words overflow is split, which is rare, and adds to the work."""
    more = [
        found.work - finish(plans_for(finish(positions(level, history))[-1]))[0].work
        for history, found in ways(level)
        if found.is_proof
    ]
    assert 0 == min(more) <= max(more) <= 2
    assert more.count(0) >= 0.8 * len(more)


@pytest.mark.parametrize("level", LEVELS, ids=name)
def test_the_way_in_short_covers_every_page_and_names_every_place(level):
    for history, found in ways(level):
        assert bool(found.in_short) <= (len(candidates(level, history)) == 1)
        assert len(found.in_short) <= 5
        for lines in (found.conclusions, found.in_short) if found.is_proof and history else ():
            assert [n for line in lines for n in line.pages] == list(range(1, len(found.pages)))
            for line in lines:
                lit = {row for n in line.pages for row in found.pages[n].light.rows}
                assert set(line.rows) == lit
            said = (v for line in lines for k, v in messages(line.sentence) if "fact.at." in k)
            places = sorted(place for values in said for place in values["where"].values["places"])
            assert places == list(range(1, level.pegs + 1)) or level.colours == 1


def test_where_only_exact_pegs_are_told_a_tip_never_speaks_of_the_wrong_place():
    level = replace(RIDDLE, scoring=Scoring(tells_misplaced=False))
    history = riddle(level, "841.00/541.10/918.10/461.10")
    for rows in range(1, 5):
        found = ask(level, history[:rows])
        check_limits(level, found, rows == 4)
        assert found.row in candidates(level, history[:rows])
        said = " ".join(each for step in found.steps for each in captions(step, OF_DIGITS[0]))
        assert not re.search("wrong place|to move", said), said
    assert (found.is_proof, [peg.label for peg in found.row]) == (True, ["5", "6", "8"])
