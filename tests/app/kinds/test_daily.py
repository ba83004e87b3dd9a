from datetime import date, timedelta

import pytest

from game.app.kinds.daily import daily_number, daily_secret, day_of
from game.app.kinds.titles import title
from game.rules import LEVELS
from tests.app.driver import Tab, language
from tests.games import PINNED_DAILIES, TODAY, game_in, make_play
from tests.pegs import legal_codes, pegs

DAY = timedelta(days=1)


def win_daily(storage, day):
    return Tab(storage, day).do("daily", "medium").win()


def streak(storage, day):
    return Tab(storage, day).do("dialog", "levels").wait().dialog.streak


@pytest.mark.parametrize(("day", "number", "codes"), PINNED_DAILIES)
def test_pinned_dates(day, number, codes):
    day = date.fromisoformat(day)
    assert daily_number(day) == number
    assert [daily_secret(level, day) for level in LEVELS.values()] == list(map(pegs, codes.split()))


def test_dates_with_the_same_digits_are_drawn_independently():
    level = LEVELS["extreme"]
    for year in range(2027, 2040):
        assert daily_secret(level, date(year, 1, 11)) != daily_secret(level, date(year, 11, 1))


def test_dailies_cover_exactly_the_legal_codes():
    level = LEVELS["easy"]
    assert {daily_secret(level, TODAY + n * DAY) for n in range(900)} == set(legal_codes(level))


def test_a_daily_has_one_try_and_leaves_the_free_game_alone():
    tab = Tab().play("RY")
    own = tab.on_board
    tab.do("daily", "medium").play("R").do("give-up").do("agree")
    assert tab.do("new-game").on_board == own
    assert tab.reload().do("daily", "medium").on_board.outcome == "lost"


def test_a_daily_won_after_midnight_belongs_to_its_first_date():
    storage = Tab().do("daily", "medium").play("R").storage
    tab = Tab(storage, TODAY + DAY).win()
    assert day_of(tab.on_board) == TODAY
    assert tab.do("daily", "medium").on_board.untouched
    assert streak(storage, TODAY + DAY) == 1


def test_an_unfinished_daily_stays_in_the_menu():
    left = Tab().do("daily", "hard").play("R")
    menu = Tab(left.storage, TODAY + 3 * DAY).do("level", "easy").do("dialog", "levels").dialog
    assert menu.unfinished.items == (left.on_board._replace(is_late=True),)


def test_an_untouched_daily_can_be_chosen_while_it_is_on_the_board():
    assert Tab().do("daily", "hard").do("daily", "hard").reload().chip == "Daily 434"


def test_an_untouched_daily_gives_way_to_todays():
    storage = Tab().do("daily", "hard").storage
    assert Tab(storage, TODAY + DAY).on_board.id == "hard.daily.2027-03-11"


def test_an_imported_streak_goes_on():
    old, new = {}, {}
    for days_ago in range(5, 0, -1):
        win_daily(old, TODAY - days_ago * DAY)
    Tab(new).restore(Tab(old).export())
    assert win_daily(new, TODAY).totals().streak == 6
    assert streak(new, TODAY) == 6


def test_an_untouched_daily_that_is_left_open_overnight_becomes_todays():
    tab = Tab().do("daily", "hard")
    tab.today += DAY
    tab.refresh()
    assert (tab.on_board.id, "Daily #435" in tab.spoken) == ("hard.daily.2027-03-11", True)


def test_a_shared_daily_opens_on_its_own_day_and_later_mends_no_streak():
    link = win_daily({}, TODAY).on_board.kind.link(win_daily({}, TODAY).on_board)
    friend = Tab(today=TODAY + 2 * DAY).do("link", link).reload()
    assert (link, day_of(friend.on_board)) == ("#daily=medium-434", TODAY)
    assert "from an earlier day" in friend.line
    assert streak(friend.win().storage, TODAY + 2 * DAY) == 0


def test_a_daily_opens_at_most_one_day_early():
    assert day_of(Tab().do("link", "#daily=easy-435").on_board) == TODAY + DAY
    for number in ("436", "9" * 50):
        assert Tab().do("link", f"#daily=easy-{number}").banner.endswith("is not out yet.")


@pytest.mark.parametrize("day", [date(2025, 6, 1), date(1969, 12, 30), date(9999, 12, 31)])
def test_play_goes_on_whatever_the_clock_says(day):
    tab = Tab(today=day).do("daily", "medium").win().reload().do("dialog", "levels").wait()
    assert (tab.banner, tab.totals().won, tab.dialog.streak) == ("", 1, 1)
    assert "#-" not in language("en").say(title(tab.on_board))


def test_neither_a_tap_nor_the_clock_reads_the_days_of_a_streak():
    class Counting(dict):
        reads = 0

        def get(self, key):
            self.reads += 1
            return super().get(key)

    storage, reads = Counting(), []
    for days in (range(3), range(3, 30)):
        for days_ago in days:
            win_daily(storage, TODAY - days_ago * DAY)
        tab, storage.reads = Tab(storage), 0
        tab.do("dialog", "levels")
        reads.append(storage.reads)
    assert reads[0] == reads[1]
    assert tab.wait().dialog.streak == 30
    tab.refresh()
    assert not tab.session.busy


def test_a_daily_that_is_begun_in_time_and_finished_days_later_mends_no_streak():
    storage = Tab(today=TODAY - 2 * DAY).do("daily", "medium").play("R").do("level", "easy").storage
    win_daily(storage, TODAY - DAY)
    tab = Tab(storage).do("link", "#daily=medium-432").win()
    assert (tab.on_board.is_late, streak(storage, TODAY)) == (True, 1)


def test_one_that_was_saved_before_the_first_day_can_still_be_shared():
    play = make_play(kind="daily", tag="2025-06-01")
    assert title(play).values["number"] == "0"
    assert game_in(play.kind.link(play)).game.secret == play.game.secret
