"""One streak for both dailies and all levels."""

import json
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.kinds.daily import daily_play
from game.app.playing.editor import Editor
from game.app.storage.glance import is_won_in_time
from game.app.storage.saves import SAVE
from game.rules import LEVELS
from tests.app.days.living import crack, day, lose, next_steps, on, streak_in, today_of
from tests.app.driver import Tab, language
from tests.games import NOON_MS, storage_with


def result(number, level="easy", is_won=True, is_late=False):
    play = daily_play(LEVELS[level], day(number))._replace(is_late=is_late)
    play = play._replace(editor=Editor.holding(play.game.secret))
    return play.confirm(NOON_MS) if is_won else play.give_up(NOON_MS)


def test_any_level_or_the_puzzle_counts_with_or_without_help():
    storage = {}
    crack(storage, 0)
    crack(storage, 1, which="easy")
    crack(storage, 2, which="puzzle")
    tab = on(storage, 3).do("daily-puzzle").do("tip").wait().do("show-row").do("confirm").wait()
    assert (tab.on_board.assisted, tab.board.ending.streak, streak_in(tab)[0]) == (True, 4, 4)


def test_both_on_one_day_count_once():
    storage = crack({}, 0).storage
    assert crack(storage, 0, which="puzzle").board.ending.streak == 1


@pytest.mark.parametrize("which", ["hard", "puzzle"])
def test_yesterdays_can_be_begun_today_and_counts(which):
    storage = crack({}, -3, -2).storage
    assert streak_in(on(storage, 0)) == (
        2,
        "2 days in a row, and waiting Yesterday’s code or puzzle still counts.",
    )
    tab = crack(storage, 0)
    assert (tab.board.ending.streak, "and it is 4" in tab.remark) == (1, True)
    assert next_steps(crack(storage, 0, which="puzzle"))[-1] == "day"
    tab = on(storage, 0).do("link", f"#daily={which}-433").reload().win().wait()
    assert (tab.on_board.is_late, tab.board.ending.streak) == (False, 4)


def test_a_streak_waits_for_a_daily_that_was_begun_yesterday():
    storage = crack({}, -3, -2).storage
    on(storage, -1).do("daily", "medium").play("R")
    tab = on(storage, 0)
    assert (tab.chip, streak_in(tab)[0], "waiting" in streak_in(tab)[1]) == ("Daily 433", 2, True)
    assert tab.win().wait().board.ending.streak == 3


def test_a_lost_code_names_the_streak_and_what_keeps_it():
    tab = lose(crack({}, 0, 1, 2).storage, 3)
    assert language("en").say(tab.board.ending.run) == "3 days in a row"
    assert tab.remark.endswith("Today’s puzzle keeps it going.")
    assert streak_in(lose(tab.storage, 3, "puzzle"))[1].endswith("another level keeps it going.")


def test_a_broken_streak_is_named_once_and_the_best_is_kept():
    storage = lose(crack({}, 0, 1, 2).storage, 3).storage
    tab = on(storage, 5)
    assert streak_in(tab) == (0, "Last time you made it 3 days in a row, your best so far.")
    assert streak_in(tab) == (0, "Today’s code or puzzle begins a streak.")
    assert "Last time" not in crack(storage, 5).remark
    assert today_of(on(storage, 6)).dialog.streak.best == 3


def test_an_ending_names_a_broken_streak_if_today_has_not():
    storage = crack({}, 0, 1, 2).storage
    on(storage, 5).do("dialog", "levels").wait().do("level", "easy").win().wait()
    assert "Last time you made it 3 days" in crack(storage, 5).remark
    assert "Last time" not in crack(storage, 6).remark
    assert crack(storage, 7, 8).remark.endswith("That is your best yet.")


def test_a_streak_is_not_waiting_once_all_of_yesterdays_are_lost():
    storage = crack({}, 0, 1).storage
    for which in (*LEVELS, "puzzle"):
        lose(storage, 2, which)
    assert streak_in(on(storage, 3))[0] == 0


def test_midnight_in_an_open_tab_moves_today_on():
    tab = today_of(crack({}, 0))
    tab.today += timedelta(1)
    tab.do("daily-level", "medium").wait()
    assert (tab.dialog.streak.days, tab.dialog.read.code.tag) == (1, "2027-03-11")


def test_a_flight_westwards_or_a_friends_early_link_shortens_nothing():
    assert streak_in(on(crack({}, 0, 1, 2).storage, 1))[0] == 3
    tab = on(crack({}, 0, 1).storage, 2).do("link", "#daily=easy-437").win()
    assert streak_in(tab)[0] == 2
    assert crack(tab.storage, 2).board.ending.streak == 4


@pytest.mark.parametrize("which", ["medium", "puzzle"])
def test_a_daily_is_in_time_again_when_the_date_goes_back(which):
    tab = on({}, 0).do("link", f"#daily={which}")
    tab.place(tab.game.secret)
    assert on(tab.storage, 2).on_board.is_late
    tab = on(tab.storage, 1).do("confirm").wait()
    assert (tab.on_board.is_late, tab.board.ending.streak) == (False, 1)


def test_two_tabs_and_two_devices_make_one_streak():
    phone = crack({}, 0, 2, which="puzzle")
    idle = today_of(on(crack({}, 1).storage, 2))
    Tab(idle.storage, day(2)).restore(phone.export())
    assert idle.refresh(stored_elsewhere=True).wait().dialog.streak.days == 3


@pytest.mark.parametrize("which", ["medium", "puzzle"])
@pytest.mark.parametrize(("won_on", "lost_on", "days"), [(0, 1, 1), (1, 0, 0)])
def test_an_imported_win_replaces_a_loss_only_if_it_came_first(which, won_on, lost_on, days):
    phone = crack({}, won_on, which=f"{which}-434")
    laptop = lose({}, lost_on, f"{which}-434")
    laptop.restore(phone.export())
    assert (streak_in(laptop)[0], laptop.on_board.assisted) == (days, False)


def test_clearing_ends_the_streak_and_offers_no_daily_that_is_spent():
    storage = crack({}, -1, 0).storage
    tab = crack(storage, 0, which="puzzle").clear_statistics()
    assert streak_in(tab)[0] == 0
    assert tab.do("level", "easy").board.legend is None
    assert not {"daily", "daily-puzzle"} & set(next_steps(tab.win()))
    assert tab.do("link", "#daily=medium-433").on_board.over


RESULTS = st.lists(
    st.tuples(st.integers(-6, 1), st.sampled_from(["easy", "hard"]), st.booleans(), st.booleans()),
    unique_by=lambda each: each[:2],
    max_size=14,
)


@settings(max_examples=40)
@given(RESULTS)
def test_no_streak_is_shorter_than_that_of_one_level_was(results):
    streak = today_of(Tab(storage_with(*(result(*each) for each in results)))).dialog.streak
    counted = {number for number, _, is_won, is_late in results if is_won and not is_late}
    for level in ("easy", "hard"):
        won = {n: is_won for n, its, is_won, is_late in results if its == level and not is_late}
        latest, days = next((n for n in (1, 0, -1) if n in won), 0), 0
        while won.get(latest - days):
            days += 1
        assert days <= streak.days <= streak.best <= len(counted)


@pytest.mark.parametrize("is_won", [True, False])
@pytest.mark.parametrize("is_late", [True, False])
def test_a_glance_at_a_save_agrees_with_loading_it(is_won, is_late):
    play = result(0, is_won=is_won, is_late=is_late)
    assert is_won_in_time(SAVE.text(play)) == (is_won and not is_late)
    storage = storage_with(play)
    storage |= {key: json.dumps(json.loads(text)) for key, text in storage.items() if "{" in text}
    assert streak_in(Tab(storage))[0] == (is_won and not is_late)
