"""A game remembers the rows for which the coach showed its own, and no others."""

from tests.app.driver import Tab
from tests.games import make_play, storage_with


def test_a_check_shows_no_row():
    tab = Tab(storage_with(make_play(secret="VOGR", rows="RYBO YRVG OVRG GORV")))
    play = tab.place("VOGR").do("tip").wait().do("confirm").on_board
    assert (play.assisted, play.game.won, play.shown) == (True, True, set())


def test_a_row_that_was_shown_is_remembered_after_a_reload():
    tab = Tab(storage_with(make_play(secret="VOGR", rows="RYBO")))
    tab = tab.do("tip").wait().do("show-row").wait().reload().wait().do("confirm")
    tab.do("tip").wait().do("close-card").play("RRRR")
    assert tab.reload().on_board.shown == {2}
