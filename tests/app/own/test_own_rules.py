"""Boards with symbols of their own, or with hints that tell only the exact pegs."""

import re
from itertools import product
from random import Random

import pytest

from game.app.kinds.board_links import board_link
from game.app.playing.boards import OwnBoard, board_level
from game.rules import random_secret
from game.solver.codes.conflicts import conflict
from game.steps import finish
from tests.app.driver import Tab, language
from tests.app.frames import messages_in
from tests.app.own.test_board import all_codes, blank, link_of, opened, typed
from tests.app.storage.test_samples import SAMPLES
from tests.app.storage.test_samples import opened as opened_sample
from tests.pegs import pegs

SIZES = ["3-10-3x", "3-d123456789-1", "4-cRYBGKW-4", "3-cKWAP-2x", "4-d1357-2x", "2-d28-2"]


def with_rows(size, rng, rows):
    level = board_level(size)
    code = random_secret(level, rng)
    played = [tuple(rng.choices(level.palette, k=level.pegs)) for _ in range(rows)]
    history = tuple((row, level.score(code, row)) for row in played if row != code)
    return opened(board_link(OwnBoard.of("", level, history))), level, history


def fitting(level, history):
    codes = all_codes(level, level.max_repeats)
    return [code for code in codes if all(level.score(code, row) == hint for row, hint in history)]


@pytest.mark.parametrize(("size", "rows"), list(product(SIZES, [2, 5, 9])))
def test_the_codes_the_check_and_every_page_of_a_tip_are_those_of_brute_force(size, rows):
    tab, level, history = with_rows(size, Random(f"{size}{rows}"), rows)
    codes, said = fitting(level, history), []
    assert (tab.desk.level, tab.top.found.some_codes(10**6)) == (level, codes)
    tab.do("tip").wait()
    while button := next((each for each in tab.card.buttons if each.look == "next"), None):
        said += tab.card.spoken
        known = tab.desk.reading.pages[tab.desk.reading.number][1].known
        assert all(code[at - 1] != peg for code in codes for at, peg in known.not_at)
        assert all(code[at - 1] == peg for code in codes for at, peg in known.at)
        assert all(code.count(peg) != n for code in codes for peg, n in known.not_times)
        tab.press(button).wait()
    assert tab.desk.editor.pegs in codes
    row = history[0][0][::-1]
    for slot, peg in enumerate(row):
        tab.do("put", f"{slot} {peg.label}")
    fits = tab.wait().board.rows.fits
    assert [fit.fits for fit in fits] == [level.score(row, each) == hint for each, hint in history]
    words = language("en").for_board(level).say(*said, *tab.card.spoken)
    assert not re.search(r"(\d|no|a) (black|white)s?\b(?! peg)", words) or "c" not in size, words
    if not level.scoring.tells_misplaced:
        assert "wrong place" not in words
        assert not any("misplaced" in fit.credits for fit in fits)


@pytest.mark.parametrize("size", ["3-d1234-3x", "3-cKWAP-2x"])
def test_the_corrections_of_an_exact_only_board_are_those_of_brute_force(size):
    rng = Random(size)
    for _ in range(10):
        _, level, history = with_rows(size, rng, 9)
        (row, hint), *others = history
        history = ((row, hint._replace(exact=(hint.exact + 1) % 3)), *others)
        if not fitting(level, history):
            hints = {level.score(code, row) for code in fitting(level, others)}
            fixes = finish(conflict(level, history)).fixes
            assert {fix.hint for fix in fixes if fix.row == 1} == hints


def test_only_right_places_is_offered_when_no_code_fits_and_none_was_misplaced():
    tab = opened("#board=3-10-3/841.00/541.10/918.10/461.10")
    assert "If the hints count only right places, one code fits." in tab.said
    tab.press(tab.card.buttons[0]).wait()
    assert link_of(tab.reload()) == "#board=3-10-3/841.0x/541.1x/918.1x/461.1x"
    assert tab.do("codes").card.codes == (pegs("568"),)
    assert "right places" not in opened("#board=3-10-3/841.00/541.10/918.01/418.20").said


def test_one_count_is_the_whole_hint_where_only_exact_pegs_are_told():
    tab = blank("3-10-3x").reload().wait()
    assert len(tab.frame.controls.choices) == 1
    assert link_of(typed(tab, "8410" + "5412\b1\n")) == "#board=3-10-3/841.0x/541.1x"
    assert tab.do("explain", "1").do("give", "misplaced 1").desk.counts.hint == (0, 0)


def test_symbols_and_hints_are_chosen_under_another_size():
    tab = blank("4-6-4").do("dialog", "boards").do("dialog", "board-size")
    assert not tab.frame.dialog.parts["unusual"].attributes["open"]
    for colour in ("orange", "violet", "white", "black"):
        tab.do("symbol", colour)
    assert tab.reload().do("new-board").board.level.name == "4-cRYBGKW-4"
    for colour in ("pink", "grey", "brown"):
        tab.do("symbol", colour)
    assert (tab.do("new-board").top.name, tab.spoken) == (
        "board-size",
        "A board has at most 8 colours.",
    )
    tab.do("pick", "colours 10").do("symbol", "0").do("pick", "clues 1").do("new-board")
    assert tab.board.level.name == "4-d123456789-4x"


def test_misplaced_counts_are_never_dropped_by_a_change_of_hints():
    tab = opened().do("dialog", "boards").do("dialog", "board-size").do("pick", "clues 1")
    assert tab.do("keep-rows").top.name == "board-size"


@pytest.mark.parametrize("size", ["3-cRKWP-3", "3-d135-3x"])
def test_the_coach_guesses_with_a_boards_own_rules(size):
    tab = Tab().do("begin", "guesser").do("dialog", "boards").do("new-board", size).wait()
    level = tab.board.level
    code = random_secret(level, Random(size))
    while tab.board.secret != code:
        exact, misplaced = level.score(code, tab.board.current.editor.pegs)
        tab.do("give", f"misplaced {misplaced}").do("give", f"exact {exact}").do("confirm").wait()
    assert tab.reload().do("dialog", "levels").do("dialog", "size").top.size.symbols == ()
    assert all(language("sv").say(each) for each in messages_in(tab.frame))


def test_no_game_can_have_a_boards_own_rules():
    for size in ("4-cRYBGKW-10-4", "4-6-10-4x"):
        assert Tab().do("link", f"#size={size}").game.level.palette[-1].label == "green"


def test_a_refusal_on_digits_speaks_of_digits():
    assert typed(blank("3-10-3"), "12322\n").line.startswith("3 digits cannot earn 4 hints")
    assert "The digits are 1 to 6" in Tab().do("link", "#board=3-d123456-3/127.10").banner


def test_the_sample_links_open_and_are_written_the_same():
    for line in (SAMPLES / "links-board-2.txt").read_text().splitlines():
        link, code = line.split()
        tab = opened(link)
        assert (tab.top.found.some_codes(9), link_of(tab)) == ([pegs(code)], link)


def test_named_colours_are_letters_even_if_they_are_the_usual_ones():
    assert link_of(opened("#board=3-cBYR-3/RYB.11")) == "#board=3-3-3/123.11"


@pytest.mark.parametrize("name", ["storage-boards-3.json", "backup-boards-3.json"])
def test_the_sample_boards_open_whole(name):
    boards = finish(opened_sample(name).store.boards())
    links = [line.split()[0] for line in (SAMPLES / "links-board-2.txt").read_text().splitlines()]
    assert sorted(map(board_link, boards)) == sorted(links)
    [named] = [own for own in boards if own.name]
    assert (named.name, named.editor.pegs) == ("Mormors låda", pegs("KW__"))
    assert named.notes.is_absent(pegs("Y")[0])
