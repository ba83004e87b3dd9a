"""The solution in short, and a puzzle's stars, wherever a desk shows them."""

import re

import pytest

from game.app.kinds.links import link_to_share
from game.app.kinds.puzzle import puzzle_play
from game.app.practice.course import chapter, game_from
from game.solver import candidates
from tests.app.driver import Tab, language, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs

LONG = game_from("hard YVRYB YNYBV BYRNG YOVNB YVGNY")
say = language("en").say


def long_puzzle():
    return tab_with().do("link", link_to_share(puzzle_play(LONG))).wait()


def test_a_puzzle_shows_its_stars_before_and_after_it_is_solved():
    tab = long_puzzle()
    assert tab.frame.board.stars == tab.win().frame.board.stars == 5
    assert tab_with().wait().frame.board.stars is None


def test_a_solved_puzzle_shows_the_way_in_short_and_a_line_opens_into_its_pages():
    tab = long_puzzle().win().wait()
    lines = tab.frame.board.ending.lines
    assert (tab.card, len(lines), any(line.is_current for line in lines)) == (None, 5, False)
    tab.do(*lines[1].command)
    line = tab.desk.reading.way.in_short[1]
    assert tab.card.page == line.pages.start + 1
    assert tab.reload().wait().card == tab.card
    for leaving in ("in-short", "close-card"):
        board = tab.do("open-line", "2").do(leaving).frame.board
        assert [each.is_current for each in board.ending.lines] == [False, True] + [False] * 3
        assert (tab.card, board.rows.light.rows) == (None, line.rows)


def test_a_long_tip_says_where_to_look_first_and_offers_its_short_form():
    tab = long_puzzle().do("tip").wait()
    assert (tab.card.lines, tab.frame.board.pencil) == ((), None)
    assert tab.do("open-line", "1").card.page == 1
    tab.do(*tab.card.link.command)
    assert (len(tab.card.lines), tab.reload().wait().card) == (5, tab.card)
    while onward := [each for each in tab.card.buttons if each.look == "next"]:
        tab.do(*onward[0].command)
    assert tab.desk.editor.pegs == LONG.secret
    assert tab.do("confirm").frame.board.ending.heading.key == "puzzle.shown"
    assert not tab.store.has_result(puzzle_play(LONG).id), "Seeing the answer solves nothing."


def test_a_short_tip_offers_no_short_form():
    tab = tab_with().do("practice").do("exercise", chapter("reading")[1].play.id).do("tip").wait()
    assert tab.card.link is None


def test_the_review_opens_the_way_in_short():
    play = make_play(secret="GRYO", rows="YRGO RYBO BRYV GRYO")
    tab = Tab(storage_with(play)).wait().do("verdict", "4").wait().do("way").wait()
    assert (say(tab.card.kicker), tab.frame.board.pencil.known) == (
        "The solution, in short",
        pegs("GRYO"),
    )
    assert tab.do("open-line", "1").card.page == 2
    assert tab.do("in-short").card.lines[0].is_current


def test_the_answers_on_a_sheet_stand_alone():
    tab = tab_with().do("practice").do("difficulty", "4").do("sheet").wait().do("reasoning").wait()
    for answer in tab.frame.page.parts["answers"]:
        said = [say(each) for each in answer["reasons"]]
        assert said
        assert all(re.match(r"Rows? \d.*: ", line) for line in said)
        assert not any(word in " ".join(said) for word in ("dashed", "ringed", "lit ", "pencil"))


@pytest.mark.parametrize("number", [5, 6])
def test_an_exercise_that_asks_for_a_test_row_is_helped_towards_one(number):
    exercise = chapter("choose")[number].play
    tab = tab_with().do("practice").do("exercise", exercise.id).wait()
    for peg in next(iter(candidates(exercise.level, exercise.game.history))):
        tab.do("colour", peg.label)
    assert "the same hints" in say(*tab.do("confirm").wait().card.sentences)
    while onward := [each for each in tab.wait().card.buttons if each.look == "next"]:
        tab.do(*onward[0].command)
    assert "different hints" in say(*tab.card.sentences)
    assert tab.do("confirm").wait().top.passed.cause == "test"


def new_puzzle(tab, stars):
    return tab.wait().do("difficulty", str(stars)).do("new-puzzle").wait().on_board


def test_a_waiting_puzzle_gives_way_only_to_one_of_its_own_sort():
    tab = tab_with().do("practice").do("unfold", "endless")
    first, _, third = new_puzzle(tab, 1), new_puzzle(tab.back(), 2), new_puzzle(tab.back(), 2)
    assert {play.id for play in tab.back().top.waiting.items} == {first.id, third.id}


def test_the_puzzle_that_was_solved_last_can_be_seen_again():
    tab = tab_with().do("practice").do("unfold", "endless")
    solved = new_puzzle(tab, 1)
    tile = tab.win().wait().do("next-puzzle").wait().back().wait().frame.page.parts["waiting"][-1]
    assert tile.attributes["data_in_view"]
    tab.do(tile.attributes["data_action"], tile.attributes["data_value"]).wait()
    assert (tab.on_board.id, bool(tab.frame.board.ending.lines)) == (solved.id, True)


@pytest.mark.parametrize(
    ("begin", "there", "back"),
    [
        (long_puzzle, ("open-line", "2"), "close-card"),
        (lambda: Tab(storage_with(make_play(rows="GGGG"))), ("review",), "leave"),
    ],
    ids=["a solution", "the review"],
)
def test_a_win_is_not_celebrated_again_on_the_way_back(begin, there, back):
    tab = begin().win().wait()
    assert tab.frame.board.rows.is_new
    board = tab.do(*there).wait().do(back).frame.board
    assert (bool(board.ending), board.rows.is_new) == (True, False)
