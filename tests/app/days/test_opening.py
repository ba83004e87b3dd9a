"""What the game opens on, and that the boards which are drawn in advance are the same."""

import json
import subprocess
import sys
from datetime import timedelta

import pytest

from game.app.kinds.daily import daily_number
from game.app.mornings import ANY_DAY, mornings
from game.host.sources import PAGE
from game.steps import finish
from tests.app.days.living import crack, day, lose, on, today_of
from tests.app.driver import Tab, language
from tests.app.frames import messages_in


def both():
    return crack(crack({}, 0, which="hard").storage, 0, which="puzzle")


# How the day ended; then the chip on the next morning, and after a month.
EVENINGS = {
    "a code": (lambda: crack({}, 0), "Daily 435", "Daily 464"),
    "a lost code": (lambda: lose({}, 0), "Daily 435", "Daily 464"),
    "an untouched code": (lambda: Tab().do("daily", "easy"), "Daily 435", "Daily 464"),
    "both": (both, "Daily 435", "Daily 464"),
    "a puzzle": (lambda: crack({}, 0, which="puzzle"), "Puzzle 435", "Daily 464"),
    "an untouched puzzle": (lambda: Tab().do("daily-puzzle"), "Puzzle 435", "Daily 464"),
    "a code, then a game": (lambda: both().do("level", "easy").win(), "Daily 435", "Daily 464"),
    "a game": (lambda: Tab().do("level", "hard").win(), "Hard", "Hard"),
    "a game, long after a code": (
        lambda: on(crack({}, -9).storage, 0).do("level", "easy").win(),
        "Easy",
        "Easy",
    ),
    "an unfinished game": (lambda: both().do("level", "easy").play("R"), "Easy", "Easy"),
    "an unfinished code": (lambda: Tab().do("daily", "easy").play("R"), "Daily 434", "Daily 434"),
    "an unfinished puzzle": (
        lambda: Tab().do("daily-puzzle").place("1"),
        "Puzzle 434",
        "Puzzle 434",
    ),
}


@pytest.mark.parametrize("evening", EVENINGS)
def test_a_later_day_opens_on_a_board_that_takes_input(evening):
    play, *chips = EVENINGS[evening]
    storage = play().storage
    for number, chip in zip((1, 30), chips, strict=True):
        tab = on(dict(storage), number)
        assert (tab.chip, tab.dialog, tab.frame.outcome) == (chip, None, "playing")
        assert tab.board.current.takes_taps
        assert tab.reload().on_board == tab.on_board


@pytest.mark.parametrize("evening", [name for name in EVENINGS if "unfinished" not in name])
def test_the_boards_drawn_in_advance_are_those_that_open(evening):
    tab = EVENINGS[evening][0]()
    before = dict(tab.storage)
    drawn = list(mornings(tab.session, tab.storage))
    assert (tab.storage, drawn[0].first_day) == (before, 435)
    for later in (1, 2, 7, 8, 9, 400):
        number, real = daily_number(day(later)), on(dict(before), later).frame
        frame = [frame for first_day, frame in drawn if first_day <= number][-1]
        said, really = (language("sv").say(*messages_in(each)) for each in (frame, real))
        assert (frame.board, said.replace(str(ANY_DAY), str(number))) == (real.board, really)


def test_the_same_day_opens_on_the_ending():
    assert on(crack({}, 0).storage, 0).frame.outcome == "won"


@pytest.mark.parametrize("over_it", [["dialog today"], ["review"], []])
def test_a_tab_that_is_restored_or_woken_next_morning_moves_on(over_it):
    for wake in (Tab.reload, Tab.refresh):
        tab = Tab().do("daily", "medium").play("R").win().wait()
        for step in over_it:
            tab.do(*step.split())
        tab.today += timedelta(1)
        tab = wake(tab)
        assert (tab.screens, tab.chip) == (["game"], "Daily 435")


def test_a_reload_moves_on_though_the_page_did_so_too_late_for_its_history():
    tab = crack({}, 0)
    tab.today += timedelta(1)
    tab.session.refresh()  # As the page is being left, when its history entry can no longer change.
    assert tab.reload().chip == "Daily 435"


def test_an_idle_tab_that_moves_on_does_not_hide_another_tabs_unfinished_game():
    idle = crack({}, 0)
    on(idle.storage, 0).do("level", "hard").play("R")
    idle.today = day(1)
    assert (idle.refresh().chip, on(idle.storage, 1).chip) == ("Daily 435", "Hard")
    assert on(idle.place("R").storage, 1).chip == "Daily 435"


def test_other_work_stays_where_it_was_left():
    tab = crack({}, 0).do("link", "#board=4-6-1/1234.12")
    tab.today += timedelta(1)
    assert tab.refresh().reload().top.name == "board"


@pytest.mark.parametrize("is_over", [True, False])
def test_midnight_takes_away_nothing_that_is_being_read(is_over):
    tab = Tab().do("daily-puzzle")
    tab.ticks = 12 * 3_600_000 - 60_000
    tab = tab.win() if is_over else tab.do("slot", "1")
    tab.today, tab.ticks = day(1), -12 * 3_600_000 + 60_000
    assert tab.refresh().chip == "Puzzle 434"
    tab.ticks += 3_600_000
    assert tab.refresh().chip == "Puzzle 435"


def test_an_old_result_that_is_opened_today_survives_a_reload():
    tab = on(crack({}, 0).storage, 3).do("link", "#daily=medium-434")
    assert (tab.refresh().reload().chip, Tab(tab.storage, day(3)).chip) == (
        "Daily 434",
        "Daily 437",
    )


def test_a_level_whose_game_ended_on_an_earlier_day_begins_a_new_one():
    tab = on(Tab().do("level", "easy").win().do("level", "hard").play("R").storage, 1)
    assert tab.do("level", "easy").on_board.untouched


def test_a_puzzle_that_was_cleared_leaves_the_player_on_their_own_level():
    tab = Tab().do("level", "hard").do("link", "#daily=puzzle-7").win().clear_statistics()
    assert Tab(tab.storage).chip == "Hard"


@pytest.mark.parametrize("link", ["#daily=medium-7", "#daily=puzzle-7"])
def test_a_cleared_daily_that_is_only_looked_at_is_no_game_to_finish(link):
    tab = Tab().do("link", link).win().do("level", "easy").clear_statistics()
    tab = tab.do("link", link).do("level", "easy")
    assert (finish(tab.store.unfinished()), tab.do("link", link).on_board.assisted) == ([], True)


def test_an_imported_daily_that_was_only_looked_at_is_no_game_to_finish():
    link, elsewhere = "#daily=medium-7", Tab()
    tab = Tab().do("link", link).win().do("level", "easy").clear_statistics().do("link", link)
    elsewhere.restore(tab.export())
    assert elsewhere.do("dialog", "levels").dialog.unfinished.items == ()


def test_a_first_visit_meets_nothing_of_the_dailies():
    tab = Tab()
    assert (tab.chip, tab.dialog) == ("Medium", None)
    assert not [each for each in messages_in(tab.frame) if "daily" in each.key]
    assert today_of(tab).dialog.streak.days == 0


def test_a_start_reads_as_little_after_a_long_streak_as_after_a_short_one():
    class Counting(dict):
        reads = 0

        def get(self, key):
            self.reads += 1
            return super().get(key)

        def __iter__(self):
            self.reads += len(self)
            return super().__iter__()

    reads = []
    for days in (6, 20):
        storage = Counting(crack({}, *range(-days, 0)).storage)
        assert Tab(storage).chip == "Daily 434"
        reads.append(storage.reads)
    assert reads[0] == reads[1]


def test_the_start_of_a_plain_game_loads_nothing_of_today_the_book_or_the_solver():
    start = "from tests.app.driver import Tab; Tab(Tab().win().do('new-game').storage).wait()"
    code = f"import sys; {start}; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=PAGE, capture_output=True, check=True)
    unwanted = ("puzzle_book", "dialogs.today", "days.streak", "screens.daily_puzzle", "solver")
    assert [name for name in unwanted if name in run.stdout.decode()] == []


def test_the_start_on_todays_code_with_a_streak_loads_no_solver_progress_or_dialog():
    start = "from tests.app.driver import Tab; print(Tab(json.load(sys.stdin)).wait().chip)"
    code = f"import json, sys; {start}; print(*sys.modules)"
    storage = json.dumps(crack({}, -3, -2, -1).storage)
    said = subprocess.check_output([sys.executable, "-c", code], cwd=PAGE, input=storage, text=True)
    unwanted = ("solver", "puzzle_book", "app.progress", "app.practice", "dialogs", "listing")
    assert (said[:9], [name for name in unwanted if name in said]) == ("Daily 434", [])
