"""What the frame shows after the actions that a page sends."""

import subprocess
import sys

import pytest

from game.app.kinds.links import link_to_share
from game.app.practice.course import chapter
from tests.app.driver import Tab


@pytest.mark.parametrize(
    "link", ["#level=hard", "#daily=medium", link_to_share(chapter("reading")[1].play)]
)
def test_an_untouched_game_can_be_opened_while_it_is_on_the_board(link):
    tab = Tab().do("link", link)
    before = tab.screens, tab.chip, tab.game
    tab.do("link", link)
    assert (tab.screens, tab.chip, tab.game) == before
    assert tab.reload().game == tab.game


def test_the_official_game_starts_without_the_coach_or_any_other_screen():
    program = """
import sys
from game.app import actions
from random import Random
from game.app.playing.clock import Now
from game.app.shell.screen import World
from game.app.session import Session
from game.app.storage.store import Store
from datetime import date
Session(World(Store({}), lambda: Now(0, date(2026, 5, 1), 1), Random())).act(actions.SLOT(1))
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    def of(package):
        return {name.removeprefix(package) for name in loaded if name.startswith(package)}

    assert of("game.solver") == of("game.app.practice") == of("game.app.storage.backup") == set()
    assert of("game.app.screens.") == {"game"}
    assert of("game.app.progress") == set()
    assert of("game.app.coach.") == {"pages", "check"}
