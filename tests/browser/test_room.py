"""How the board shares its room with the review, the legend and the notes."""

from playwright.sync_api import expect

from tests.browser.activity_screens import STORAGE as FIRST_VISIT
from tests.browser.screens import ask
from tests.games import make_play, storage_with


def test_the_reviewed_row_is_in_view_on_the_smallest_phone(started):
    game = make_play(rows="GGGG RRYB YBVO YGBO GGGG YGBO RYOB RYBO")
    player = started(storage_with(game, language="sv"), (320, 568))
    player.page.locator("[data-row='1'][data-action=verdict]").evaluate("row => row.click()")
    for row in range(1, 8):
        expect(player.page.locator("[data-coach]:not([aria-busy])")).to_be_visible()
        expect(player.page.locator(f"[data-row='{row}']")).to_be_in_viewport(ratio=0.9)
        ask(player, "next-row", "1")


def test_the_legend_of_a_first_game_covers_no_row(started):
    player = started(FIRST_VISIT, (1280, 800))
    last, legend = player.page.locator("#future > :last-child"), player.page.locator("#welcome")
    for row in ("GGGG", "RRRR"):
        box = last.bounding_box()
        assert box["y"] + box["height"] <= legend.bounding_box()["y"] + 1
        player.play(row)


def test_the_notes_take_the_unused_rows(started):
    player = started(storage_with(make_play("hard", "RRYYB " * 4)))
    player.do("notes")
    assert player.page.locator("#notes .cells button").first.bounding_box()["height"] >= 44
    expect(player.rows.first).to_be_in_viewport(ratio=0.99)
