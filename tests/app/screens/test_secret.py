"""A code that the player sets cannot be found by the guest who gets the device."""

import json
from random import Random

import pytest

from tests.app.driver import Tab
from tests.app.frames import messages_in

CODE = "GVOB"


def wander(tab, rng):
    """Go Back or Forward, or reload."""
    ways = [
        tab.reload,
        *[tab.back] * (tab.entry > 0),
        *[tab.forward] * bool(tab.entries[tab.entry + 1 :]),
    ]
    return rng.choice(ways)()


@pytest.mark.parametrize("seed", range(10))
def test_back_forward_and_reload_never_show_a_code_that_was_set(seed):
    rng, tab = Random(seed), Tab().do("begin", "compose")
    for peg in CODE:
        tab.place(peg)
        for dialog in rng.choices(["help", "levels", "stats"], k=rng.randrange(3)):
            tab.do("dialog", dialog)
        while tab.dialog:
            tab.back() if rng.random() < 0.5 else tab.do("close")
    assert tab.do("confirm").do("hand-over").on_board.is_mine
    for _ in range(20):
        assert CODE[:2] not in json.dumps([tab.entries, tab.own_storage])
        assert not any(tab.board.current.editor.pegs)
        assert not any("pegs" in each.values for each in messages_in(tab.effects))
        tab = wander(tab, rng)


def test_pegs_that_an_earlier_release_left_in_the_history_are_not_shown():
    tab = Tab().do("begin", "compose")
    tab.entries[-1][-1]["draft"] = {"draft": CODE, "selected": None}
    assert not any(tab.reload().board.current.editor.pegs)
