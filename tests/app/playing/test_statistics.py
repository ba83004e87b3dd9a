from datetime import date

from tests.app.driver import Tab, tab_with
from tests.pegs import pegs


def test_statistics():
    tab = Tab()
    for misses in (2, 0, 2, None, 4):
        tab.play(*["R"] * (misses or 0))
        tab.play("R").do("give-up").do("agree") if misses is None else tab.win()
        tab.do("new-game")
    assert tab.reload().totals()[:7] == (5, 4, 1, 3, 3.0, 1, {1: 1, 3: 2, 5: 1})


def test_a_recent_game_opens_without_disturbing_the_one_in_progress():
    tab = tab_with().win()
    won = tab.on_board
    going = tab.do("new-game").play("RY").on_board
    assert tab.do("dialog", "figures").wait().dialog.counted.recent == (won,)
    assert tab.do("open-game", won.id).reload().on_board == won
    assert tab.do("new-game").on_board == going
    assert tab.totals().played == 1


def test_clearing_statistics_asks_and_keeps_games_and_todays_try():
    tab = tab_with().win().do("daily", "medium").win().do("level", "easy").play("R")
    tab.do("dialog", "settings").do("clear-stats").do("close").wait()
    assert (tab.dialog.name, len(tab.store.result_ids())) == ("settings", 2)
    tab = tab.do("close").clear_statistics().reload()
    assert tab.game.rows == (pegs("R__"),)
    assert tab.do("daily", "medium").on_board.over
    assert tab.do("level", "medium").store.result_ids() == []


def test_a_loss_under_a_wrong_clock_does_not_end_every_later_streak():
    storage = Tab(today=date(2030, 1, 1)).play("R").do("give-up").do("agree").storage
    tab = Tab(storage)
    for _ in range(12):
        tab.do("new-game").win()
    assert tab.totals().streak == 12


def test_the_result_card_is_counted_again_when_the_games_are_cleared():
    tab = Tab().play(*["R"] * 6).win().do("new-game").play(*["R"] * 6).win().wait()
    assert tab.board.ending.record.values["n"] == 2
    assert tab.clear_statistics().wait().board.ending.record is None
