"""The course as a player goes through it: exercises, progress, and where they are."""

import json
from pathlib import Path

import pytest

from game.app.practice.course import CHAPTERS, chapter, course, is_finished, next_in_words
from game.solver import candidates
from game.steps import finish
from tests.app.driver import Tab, language, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs

SAMPLE = Path(__file__).parents[2] / "samples/storage-course-1.json"
say = language("en").say
RIGHT = {"opening": ["RYBO", "RRYBO"], "test": ["OOOV", "BRRR"]}


def opened(name, number, tab=None):
    return (tab or tab_with()).do("practice").do("exercise", chapter(name)[number].play.id).wait()


def answer(tab, row):
    for _ in range(tab.desk.level.pegs):
        tab.do("step-back")
    return tab.play(row).wait()


def main(tab):
    return tab.press(tab.frame.controls.buttons[-1]).wait()


def solved(tab):
    return {(course()[each].chapter, course()[each].number) for each in tab.store.result_ids()}


def test_the_main_button_leads_through_the_whole_course_and_marks_each_chapter():
    tab = main(tab_with().do("practice"))
    for name, number, play, goal, proposal in course().values():
        if not number:
            assert (tab.top.name, tab.top.chapter) == ("example", name)
            main(tab)
            continue
        assert say(tab.board.title).endswith(f" {number} of {len(chapter(name)) - 1}")
        rows = RIGHT.get(goal, [])
        row = (rows[(number - 1) % 2] if rows else None) or play.game.secret
        answer(tab.do("answer", "no") if proposal else tab, row)
        is_last = number == len(chapter(name)) - 1
        news = say(tab.board.ending.record)
        assert (news == "Chapter finished") == is_last or "ilestone" in news
        assert say(tab.frame.controls.buttons[-1].label) == ("Next puzzle", "Next chapter")[is_last]
        main(tab)
    assert (tab.top.opened, tab.line[:35]) == ("endless", "You have finished the whole course!")
    assert say(next_in_words(tab.store)).startswith("Course finished")
    assert (tab.store.own_sizes(), finish(tab.store.unfinished())) == ([], [])


def test_a_row_is_judged_first_and_then_mended_with_the_check_in_view():
    tab = opened("fit", 3)
    assert tab.do("slot", "0").line == "Does the bottom row fit? Answer Yes or No first."
    assert not tab.board.rows.fits
    told = "Look again. Your row does not fit row 2."
    assert say(*tab.do("answer", "yes").wait().card.spoken).startswith(told)
    assert say(tab.card.task) == "Change your row until it fits."
    tab = tab.reload().wait()
    assert [fit.fits for fit in tab.board.rows.fits] == [True, False]
    assert (say(tab.do("confirm").wait().card.kicker), solved(tab)) == ("Not yet", set())
    assert (
        say(tab.do("slot", "0").place("Y").do("confirm").wait().board.ending.heading) == "It fits!"
    )
    assert (solved(tab), tab.reload().wait().board.ending) == ({("fit", 3)}, tab.board.ending)


def test_a_row_that_fits_is_done_with_a_yes_and_the_question_is_not_given_away():
    tab = opened("fit", 2, tab_with(warn=True, remaining=True))
    assert (tab.board.rows.fits, "not" in tab.line) == ((), False)
    assert solved(opened("fit", 1).do("answer", "yes").wait()) == {("fit", 1)}


def test_every_row_that_fits_is_taken():
    game = chapter("fit")[6].play.game
    codes = list(candidates(game.level, game.history))
    assert len(codes) > 1
    assert all(solved(answer(opened("fit", 6), code)) for code in codes)


@pytest.mark.parametrize(
    ("number", "row", "mark"),
    [(1, "RRRR", "mistake"), (2, "RRRRY", "fair"), (3, "RYBO", "mistake"), (5, "RYBO", "")],
)
def test_a_row_that_misses_the_goal_gets_the_coachs_verdict(number, row, mark):
    tab = answer(opened("choose", number), row)
    assert (tab.card.mark, bool(tab.card.task), solved(tab)) == (mark, True, set())


@pytest.mark.parametrize("number", [5, 6])
def test_the_coachs_test_row_passes_but_being_shown_it_solves_nothing(number):
    tab = answer(opened("choose", number), chapter("choose")[number].play.game.secret)
    tab.do("show-row").wait()
    ending = tab.do("confirm").wait().board.ending
    assert (say(ending.heading), solved(tab)) == ("That is the answer", set())


@pytest.mark.parametrize("place", [("compare", 1), ("fit", 2), ("choose", 1)])
@pytest.mark.parametrize("asking", [["give-up"], ["answer unsure", "tip", "tip", "show-row"]])
def test_an_answer_that_was_shown_solves_nothing(place, asking):
    tab = opened(*place)
    for action in asking:
        tab.do(*action.split()).wait()
    tab = tab.do("show-row").wait().reload().wait().do("confirm").wait()
    assert (say(tab.board.ending.heading), solved(tab)) == ("That is the answer", set())
    assert "again" not in [each.action for each in tab.board.ending.next_steps]


def test_a_solved_puzzle_can_be_played_again_and_stays_solved():
    tab = opened("compare", 1).win()
    stored, game = dict(tab.storage), chapter("compare")[1].play.game
    tab = tab.do("again").place(game.secret[:1]).reload()
    assert (tab.board.rows.history, any(tab.board.secret)) == (game.history, False)
    assert say(tab.play(game.secret[1:]).board.ending.heading) == "Solved!"
    assert (tab.screens, tab.storage) == (["game", "practice", "puzzle"], stored)


def test_a_puzzle_says_what_it_is_throughout_and_has_a_way_to_the_list():
    course_puzzle = opened("count-places", 3)
    endless = tab_with().do("practice").do("difficulty", "2").do("new-puzzle").wait()
    missed = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")
    own = Tab(storage_with(missed)).do("practice").wait().do("mistake").reload().wait()
    assert own.line.endswith("Medium, in other colours and places.")
    for tab, title in (
        (course_puzzle, "Counting places · 3 of 6"),
        (endless, "Medium"),
        (own, "Your game of 10 Mar · shuffled"),
    ):
        for action in ("notes", "notes", "tip", "close-card"):
            assert say(tab.do(*action.split()).wait().board.title).startswith(title)
        assert tab.frame.controls.buttons[0].action == "leave"
        assert say(tab.win().board.title).startswith(title)
        assert say(tab.do("again").wait().board.title).startswith(title)
        assert tab.press(tab.frame.controls.buttons[0]).top.name == "practice"


def test_the_list_and_the_menu_go_on_where_the_player_was():
    storage = opened("add", 4).do("leave").do("leave").storage
    tab = Tab(storage).do("dialog", "levels")
    assert say(tab.frame.dialog.parts["practice"]) == "Next: Adding two rows · 4 of 6"
    assert main(tab.do("practice")).on_board == chapter("add")[4].play
    assert main(tab.win().do("leave")).on_board == chapter("add")[5].play
    assert main(tab.do("leave").do("unfold", "try")).top.chapter == "try"


def test_deleting_a_puzzle_says_so():
    tab = tab_with().do("practice").do("new-puzzle").wait().do("dialog", "levels").do("put-away")
    assert (tab.line, tab.top.waiting.items) == ("The puzzle was deleted.", ())


def test_a_puzzle_from_my_games_that_was_only_read_is_listed_once():
    missed = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")
    page = Tab(storage_with(missed)).do("practice").wait().do("mistake").wait().back().wait().top
    assert (page.waiting.items, len(page.mistakes)) == ((), 1)


def test_what_was_solved_in_the_second_release_stays_solved():
    tab = Tab(json.loads(SAMPLE.read_bytes()))
    done = tab.do("practice").top.solved
    assert (len(done), done) == (15, set(tab.store.result_ids()))
    assert [name for name in CHAPTERS if is_finished(name, done)] == ["reading", "no-white"]
    tiles = [each.attributes for each in tab.frame.page.parts["chapters"]]
    assert [each["data_value"] for each in tiles if each["data_done"]] == ["reading", "no-white"]
    assert (tab.top.opened, any(main(tab).desk.editor.pegs)) == ("compare", True)


@pytest.mark.parametrize("go_away", [lambda tab: Tab(tab.storage), lambda tab: tab.do("leave")])
def test_an_answer_that_was_shown_does_not_wait_in_the_row(go_away):
    tab = opened("compare", 1).place("R").do("give-up").wait().do("show-row").wait()
    tab = opened("compare", 1, go_away(tab)).do("confirm")
    assert (tab.desk.editor.pegs, solved(tab)) == (pegs("R".ljust(tab.desk.level.pegs, "_")), set())
