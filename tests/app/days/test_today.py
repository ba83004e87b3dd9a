"""The Today sheet, the calendar and the menu's line for them."""

import pytest

from game.app.kinds.links import link_to_share
from game.app.practice.course import chapter
from tests.app.days.living import crack, day, lose, next_steps, on, today_of
from tests.app.driver import Tab, language
from tests.app.frames import messages_in, offers


def words(tab, part):
    return language("en").say(*messages_in(tab.frame.dialog.parts[part]))


def test_today_tells_how_each_daily_went():
    tab = today_of(crack({}, -1, 0))
    assert words(tab, "title") == "Wednesday 10 March"
    assert [each.mark for each in tab.dialog.read.week] == ["", "won", "won", "", "", "", ""]
    assert words(tab, "code") == "Today’s code Cracked in 1 row"
    assert words(tab, "puzzle").startswith("Today’s puzzle 2 stars of 5 A lock: ")
    assert words(tab, "next") == ""
    tab = today_of(tab.do("daily-puzzle").win())
    assert words(tab, "puzzle").endswith("Solved on the first try")
    assert words(tab, "next") == "A new code and puzzle in about 12 hours."


@pytest.mark.parametrize(("first", "other"), [("medium", "daily-puzzle"), ("puzzle", "daily")])
def test_finishing_one_offers_the_other_and_both_tell_of_the_next(first, other):
    tab = crack({}, 0, which=first)
    assert "A new code and puzzle" not in tab.remark
    tab.press(next(each for each in tab.board.ending.next_steps if each.action == other))
    assert not {"daily", "daily-puzzle"} & set(next_steps(tab.win()))
    assert "A new code and puzzle" in tab.remark


def test_the_level_of_the_daily_is_remembered_whatever_else_is_played():
    tab = on(crack({}, 0).storage, 1).do("level", "easy").win().do("dialog", "levels")
    assert ("daily", "medium") in offers(tab.frame)
    today_of(tab).do("daily-level", "hard")
    assert on(tab.storage, 30).on_board.id == "hard.daily.2027-04-09"


@pytest.mark.parametrize("dialog", ["levels", "today"])
def test_a_puzzles_size_is_not_taken_for_the_players_level(dialog):
    tab = Tab().do("level", "hard").do("link", "#daily=puzzle-432").do("dialog", dialog)
    assert (tab.on_board.level.name, ("daily", "hard") in offers(tab.frame)) == ("easy", True)


def test_an_imported_result_gives_the_level():
    tab = Tab()
    tab.restore(crack({}, -1, which="extreme").export())
    assert ("daily", "extreme") in offers(today_of(tab).frame)


def test_an_earlier_days_code_does_not_change_the_level():
    tab = crack({}, 0, which="hard").do("link", "#daily=easy-3").win()
    assert on(tab.storage, 1).on_board.id == "hard.daily.2027-03-11"


@pytest.mark.parametrize("link", ["#level=hard", "#daily=puzzle", "#practice", "#board=4-6-1"])
def test_both_dailies_are_two_taps_from_any_board(link):
    for command, chip in (("daily", "hard"), "Daily 434"), (("daily-puzzle", ""), "Puzzle 434"):
        tab = Tab(crack({}, -1, which="hard").storage).do("link", link).do("dialog", "levels")
        assert command in offers(tab.frame)
        assert (tab.do(*command).chip, tab.dialog) == (chip, None)


def test_the_menu_shows_which_levels_have_a_game_waiting():
    tab = Tab().play("R").do("level", "easy").do("daily", "medium").do("dialog", "levels")
    assert words(tab, "levels").startswith("Easy 3 pegs")
    assert ("Medium Waiting" in words(tab, "levels"), words(tab, "levels").count("Waiting")) == (
        1,
        1,
    )


def test_puzzles_stay_out_of_the_games_to_finish():
    tab = Tab().do("link", "#daily=puzzle-3").place("R")
    for exercise in chapter("compare")[1:4]:
        tab.do("link", link_to_share(exercise.play))
    assert tab.do("level", "easy").do("dialog", "levels").dialog.unfinished.items == ()


def test_the_calendar_shows_both_dailies_of_all_levels_and_opens_a_day():
    storage = crack({}, -3, which="hard").storage
    lose(storage, -3, "easy")
    lose(storage, -2)
    crack(storage, -2, which="puzzle")
    tab = on(storage, 0).do("link", "#daily=easy-425").win().do("link", "#daily=easy-426").play("R")
    days = today_of(tab).do("dialog", "calendar").wait().dialog.read.days
    assert {each.day: marks for each, marks in days.items() if any(marks)} == {
        1: ("late", ""),
        2: ("playing", ""),
        7: ("won", ""),
        8: ("lost", "won"),
    }
    assert words(tab.do("day", str(day(-3))).wait(), "code") == "Code Cracked in 1 row"
    assert {("link", "#daily=hard-431"), ("link", "#daily=puzzle-431")} <= set(offers(tab.frame))
    assert ("link", "#daily=easy-431") in offers(tab.do("daily-level", "easy").frame)
    assert tab.do("close").dialog.name == "calendar"


def test_the_calendar_runs_from_the_first_daily_to_this_month():
    tab = Tab().do("dialog", "calendar")
    assert tab.do("month", "1").dialog.month == day(-9)
    for _ in range(20):
        tab.do("month", "-1")
    assert tab.spoken == "January 2026"
    tab.do("day", "2026-01-01").wait()
    assert min(value for action, value in offers(tab.frame) if action == "day") == "2026-01-01"


@pytest.mark.parametrize("date", ["2025-12-31", "2027-03-11", "9999-12-31"])
def test_no_day_opens_that_is_not_out(date):
    assert Tab().do("day", date).dialog is None


def test_the_week_offers_no_day_that_was_played_while_the_clock_was_far_ahead():
    tab = today_of(on(crack({}, 1, 3).storage, 0))
    assert max(value for action, value in offers(tab.frame) if action == "day") == str(day(1))
