"""Two tabs do at random whatever their frames offer. RANDOM_PLAYS=200 makes it last longer."""

import os
from random import Random

import pytest

from tests.app.driver import Tab, language
from tests.app.frames import messages_in, offers

STEPS = 250


def step(tab, rng):
    """An action first and then its value, so that thirty days do not crowd out one button."""
    offered, chance = offers(tab.frame), rng.random()
    if chance < 0.03:
        return tab.reload()
    if chance < 0.08 and tab.entry:
        return tab.back()
    if chance < 0.12 and tab.entries[tab.entry + 1 :]:
        return tab.forward()
    if chance < 0.3 and not tab.dialog and tab.top.stored_game():
        return tab.win() if chance < 0.16 else tab.play(rng.choices(tab.game.level.palette, k=6))
    action = rng.choice(sorted({action for action, _ in offered}))
    return tab.do(*rng.choice([offer for offer in offered if offer[0] == action]))


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PLAYS", "6"))))
def test_random_play(seed):
    rng, storage = Random(seed), {}
    tabs = [Tab(storage), Tab(storage)]
    for _ in range(STEPS):
        if rng.random() < 0.1:
            tabs.reverse()
        tab = tabs[0] = step(tabs[0], rng)
        for _ in range(rng.choice([0, 300, 300])):
            tab.session.work()
        said = messages_in((tab.frame, tab.effects))
        assert all(language(code).say(*said) for code in ("en", "sv"))
