"""Confirm never plays a row that the player has not touched, unless they agree to it."""

import pytest

from tests.app.driver import tab_with
from tests.pegs import pegs


def after_holding(*slots):
    tab = tab_with().place("RYVG")
    for slot in slots:
        tab.do("slot", slot).do("hold")
    return tab.do("confirm")


@pytest.mark.parametrize(("slots", "row"), [("0", "R___"), ("13", "_Y_G"), ("0123", "RYVG")])
def test_a_row_of_only_held_pegs_is_asked_about(slots, row):
    tab = after_holding(*slots).reload().do("confirm")
    assert (tab.asks, len(tab.game.rows)) == ("confirm", 1)
    assert tab.do("close").do("confirm").do("agree").game.rows == (pegs("RYVG"), pegs(row))


def test_a_row_with_any_other_peg_is_played_at_once():
    tab = after_holding("0").place("B").do("slot", "1").do("hold").do("confirm")
    assert (tab.dialog, tab.game.rows[1:]) == (None, (pegs("RB__"),))
