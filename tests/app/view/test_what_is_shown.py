"""What the frame shows after the actions that a page sends."""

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
