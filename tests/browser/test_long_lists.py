"""The pages of a long list, by keyboard."""

from playwright.sync_api import expect

from game.app.storage.store import Store
from tests.app.screens.test_long_lists import MANY, board, challenge, tab_with


def test_every_board_is_reached_by_keyboard(started):
    player = started(tab_with(map(board, range(MANY))).storage, size=(320, 568))
    player.follow("#board=4-6-1/1234.12")
    player.do("dialog", "boards")
    span, boards = (
        player.dialog.locator(".pager span"),
        player.dialog.locator("[data-action=open-board]"),
    )
    expect(span).to_have_text(f"1–5 of {MANY}")
    assert player.axe_violations() == []
    player.dialog.get_by_label("Next page").focus()
    player.keys("Enter", "Enter")
    expect(span).to_have_text(f"11–15 of {MANY}")
    player.keys("Tab", "End")
    expect(boards.last).to_contain_text("Lock 0")
    player.dialog.get_by_label("Find by name").press_sequentially("k 37")
    expect(boards).to_have_count(1)
    player.keys("Tab", "Enter")
    expect(player.dialog).to_have_count(0)
    assert Store(player.storage()).latest_board(bool).name == "Lock 37"


def test_a_short_last_page_leaves_the_pager_in_place(started):
    player = started(tab_with(map(challenge, range(11))).storage, size=(320, 568))
    player.menu("dialog", "unfinished")
    span = player.dialog.locator(".pager span")
    expect(span).to_have_text("1–10 of 11")
    player.still()
    top = span.bounding_box()["y"]
    player.think()
    player.dialog.get_by_label("Next page").click()
    expect(span).to_contain_text("11 of 11")
    assert span.bounding_box()["y"] == top
