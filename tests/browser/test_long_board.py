"""On a long board, what was tapped is drawn at once and the other marks follow a frame later."""

from playwright.sync_api import expect

from tests.browser.screens import ask
from tests.games import make_play, storage_with

# Red is first in every row but the last.
GAME = make_play("extreme", "RYBOVG RBYOVN ROYBVG RVYBON RGYBOV RNYBOG YRBOVG", "GGVVNN")
# It all happens in one task, so no frame comes between the clicks and the count.
CLICK_AND_COUNT = """([controls, counted]) => {
    for (const control of controls) document.querySelector(control).click();
    return counted.map(selector => document.querySelectorAll(selector).length);
}"""
RED_FIRST = "#notes [data-value='out red 1']"


def counts_after(player, controls, *counted):
    return player.page.evaluate(CLICK_AND_COUNT, [controls, counted])


def test_a_note_shows_in_the_grid_at_once_and_then_on_every_row(started):
    player = started(storage_with(GAME))
    player.do("notes")
    marked = "#played [data-mark]"
    assert counts_after(player, [RED_FIRST], f"{RED_FIRST}[data-mark=out]", marked) == [1, 0]
    expect(player.page.locator(marked)).to_have_count(6)
    expect(player.page.locator("#secret [data-believed]")).to_have_count(1)


def test_a_played_peg_that_is_tapped_shows_its_note_at_once(started):
    player = started(storage_with(GAME))
    player.do("notes")
    peg = "[data-row='6'] .hole"
    player.page.locator(peg).first.hover()
    assert counts_after(player, [peg], f"{peg}[data-mark=out]", "#played [data-mark]") == [1, 1]
    expect(player.page.locator("#played [data-mark]")).to_have_count(6)


def test_marks_that_wait_never_overwrite_later_ones(started):
    player = started(storage_with(GAME))
    player.do("notes")
    undo, done = "#buttons [data-action=undo]", "#buttons [data-action=notes]"
    for controls in ([RED_FIRST, undo], [RED_FIRST, done, "#undo-row", done]):
        counts_after(player, controls)
        player.page.locator("#notes [data-value='out yellow 1']").click()
        expect(player.page.locator("#played [data-mark]")).to_have_count(1)
        expect(player.page.locator("[data-row='7'] [data-mark=out]")).to_have_count(1)
        player.do("clear-notes")


def test_whether_each_row_fits_can_be_read_at_once(started):
    player = started(storage_with(GAME))
    player.place("GGVVNR")
    ask(player, "tip")
    last_to_brown = ["#slots [data-value='5']", "#palette [data-colour=brown]"]
    assert counts_after(player, last_to_brown, "[data-row][data-fits=true]") == [7]
    expect(player.page.locator("#played").get_by_label("Fits", exact=True)).to_have_count(7)
