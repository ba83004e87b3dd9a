"""Tabs of earlier releases that are still open, as they write to the storage that all share."""

import json

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.storage.safe_storage import PREFIX
from game.app.storage.saves import SAVE
from tests.app.driver import Tab
from tests.games import NOON_MS, make_play, storage_with
from tests.pegs import pegs

LINKS = ["#level=medium", "#daily=medium", challenge_link(make_play())]
# All that the second release knows of a save.
KNOWN = "version id secret rows draft selected ended_ms held notes counts size rival given"
KNOWN += " assisted gave_up mine late"


def first_release_ends(tab, play, row=None):
    """It cannot read the save, so it leaves that alone and ends the copy that it has in memory."""
    play = play._replace(editor=play.editor.holding(row)).confirm(1) if row else play.give_up(1)
    tab.storage[f"{PREFIX}result:{play.id}"] = json.dumps(SAVE.encode(play) | {"version": 1})


def second_release_saves(tab, play):
    record = {name: value for name, value in SAVE.encode(play).items() if name in KNOWN.split()}
    key = f"result:{play.id}" if play.over else f"game:{play.address}"
    tab.storage[PREFIX + key] = json.dumps(record)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("is_on_board", [True, False])
def test_a_loss_at_an_earlier_stage_is_void(link, is_on_board):
    tab = Tab().do("link", link).play("R")
    earlier, later = tab.on_board, tab.play("Y", "B").on_board
    first_release_ends(tab if is_on_board else tab.do("level", "easy"), earlier)
    tab = tab.reload().do("dialog", "stats").do("stats-level", "medium").wait()
    assert (tab.top.counted.recent, tab.do("link", link).on_board) == ((), later)
    assert tab.win().store.result(later.id).score.rows == 4


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("more", [0, 2])
def test_a_win_at_an_earlier_stage_counts_the_later_rows_and_the_help(link, more):
    tab = Tab().do("link", link).play("R")
    earlier = tab.on_board
    tab.do("setting", "remaining on").play(*"YB"[:more])
    first_release_ends(tab, earlier, earlier.game.secret)
    assert tab.refresh().on_board.score == tab.store.result(earlier.id).score == (2 + more, True)


def test_a_loss_at_the_same_stage_stands():
    tab = Tab().play("R")
    first_release_ends(tab, tab.on_board)
    assert (tab.refresh().on_board.outcome, tab.totals().played) == ("lost", 1)


def test_a_code_stays_mine_when_the_second_release_hands_it_over():
    tab = Tab().do("begin", "compose").play("RYBO")
    handed = tab.top.play._replace(is_mine=False)
    second_release_saves(
        tab, handed._replace(editor=handed.editor.holding(pegs("RYBO"))).confirm(1)
    )
    assert (tab.totals("challenge").played, tab.store.result(handed.id).group) == (0, "guest")


def test_help_stays_when_the_second_release_deletes_a_challenge_and_opens_it_again():
    tab = Tab().do("link", LINKS[-1])
    fresh = tab.on_board
    tab.play("R").do("setting", "remaining on").do("setting", "remaining off")
    second_release_saves(tab, fresh)
    assert Tab(tab.storage).win().on_board.score == (1, True)


def test_an_imported_loss_at_an_earlier_stage_does_not_end_the_game():
    tab = Tab(storage_with(make_play(rows="GG__ VV__")))
    tab.restore(Tab(storage_with(make_play(rows="GG__").give_up(NOON_MS))).export())
    assert (tab.on_board.outcome, len(tab.game.rows), tab.totals().played) == ("playing", 2, 0)


def test_a_win_on_another_device_is_imported_as_it_was():
    tab, won = Tab(storage_with(make_play(rows="GG__ VV__"))), make_play(rows="RYBO")
    tab.restore(Tab(storage_with(won)).export())
    assert tab.reload().on_board == won
