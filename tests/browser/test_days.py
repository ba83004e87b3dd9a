"""A new morning in the browser: its first paint, and the hooks of the dailies."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_puzzles import STOCKHOLM, traveller

BOARD = """() => [...document.querySelectorAll("#chip, .hole, [data-row], [data-stars]")]
    .filter(part => part.checkVisibility())
    .map(({textContent, dataset: {colour, exact, misplaced, stars}}) =>
        [textContent, colour, exact, misplaced, stars].join())"""


@pytest.mark.parametrize(
    ("link", "morning", "chip"),
    [("#daily=hard", "2027-04-20", "Daily 475"), ("#daily=puzzle", "2027-03-13", "Puzzle 437")],
)
def test_the_first_paint_of_a_later_day_is_the_board_that_opens(
    start, network, link, morning, chip
):
    player = start()
    be_in = traveller(player)
    be_in(STOCKHOLM, "2027-03-10 21:00")
    player.follow(link)
    player.play(player.secret())
    expect(player.page.locator("[data-streak='1']")).to_be_visible()
    player.page.goto("about:blank")

    be_in(STOCKHOLM, f"{morning} 07:00")
    network.hold("pyscript.toml")
    player.page.route("**/pyscript.toml", lambda route: route.continue_())  # No HTTP cache.
    player.open(wait=False)
    expect(player.page.locator("#chip")).to_have_text(chip)
    player.place("R")
    painted = player.page.evaluate(BOARD)
    network.mend()
    assert player.ready().page.evaluate(BOARD) == painted
    assert (player.draft()[0], player.dialog.count()) == ("R", 0)
