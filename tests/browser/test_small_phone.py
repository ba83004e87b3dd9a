"""At 320 px no word is broken, and nothing lies over anything else.

test_look.py looks for broken words on every screen in Swedish, whose words are the longest.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import ROOT
from tests.browser.screens import ask
from tests.games import make_play, storage_with

BROKEN_WORDS = r"""() => {
    const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), broken = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        for (const {0: word, index} of text.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(box => box.top));
            if (lines.size > 1) broken.push(word);
        }
    }
    return broken;
}"""
CHIPS_THAT_DO_NOT_FIT = """(header, names) => names.filter(name => {
    const chip = header.querySelector("#chip-name"), shown = chip.textContent;
    chip.textContent = name;
    const isCut = [header, header.querySelector("#chip span")].some(
        box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
    const titleWraps = innerWidth >= 375 && header.querySelector("h1").offsetHeight > 20;
    const numberWraps = /\\d/.test(name) && chip.offsetHeight > 20;
    chip.textContent = shown;
    return isCut || titleWraps || numberWraps;
})"""
LINES = "all => new Set(all.map(each => each.getBoundingClientRect().top)).size"
LEFT_OF_TEXT = """element => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().left;
}"""


@pytest.mark.parametrize("language", ["en", "sv"])
def test_words_are_whole_and_the_undo_arrow_is_clear_of_the_last_row_number(started, language):
    game = make_play("extreme", "RRYYBO " * 19)
    player = started(storage_with(game, language=language), (320, 568))
    page = player.page
    player.place("R")
    arrow = page.locator("#current [data-action=undo] svg").bounding_box()
    assert arrow["x"] + arrow["width"] < page.locator("#current .number").evaluate(LEFT_OF_TEXT)

    for name in ("levels", "stats", "help", "settings"):
        player.do("dialog", name)
        assert page.evaluate(BROKEN_WORDS) == []
        player.do("close")

    chips = [
        text.format(number=1360, level="Medium")
        for path in ROOT.glob(f"static/text/**/{language}.json")
        for key, text in json.loads(path.read_text("utf-8")).items()
        if key.startswith("chip.")
    ]
    assert len(chips) > 5
    for width in (320, 375, 390):
        page.set_viewport_size({"width": width, "height": 568})
        assert page.locator("header").evaluate(CHIPS_THAT_DO_NOT_FIT, chips) == []


def test_an_ending_joins_a_board_of_one_row(started):
    page = started(storage_with(make_play(rows="RYBO")), (320, 568)).page
    board, result = (page.locator(part).bounding_box() for part in ("#board", "#result"))
    assert board["y"] + board["height"] == pytest.approx(result["y"], abs=0.5)


def test_a_puzzle_keeps_its_caption(started):
    player = started(size=(320, 568))
    player.menu("practice")
    player.page.locator("[data-action=exercise]").nth(1).click()
    expect(player.page.locator("#board-title")).to_be_visible()


def test_the_counts_of_five_pegs_keep_to_one_line(started):
    player = started(size=(320, 568))
    player.follow("#size=5-8-12-5")
    player.do("notes")
    counts = player.page.locator(".times").first.locator("button")
    expect(counts).to_have_count(6)
    assert counts.evaluate_all(LINES) == 1


def test_an_own_board_names_its_hints_and_has_one_line_of_buttons(started):
    player = started(storage_with(language="sv"), (320, 568))
    player.menu("begin", "riddle")
    player.do("by-hand")
    player.do("new-board", "3-10-3")
    expect(player.page.locator("#choices small:visible")).to_have_count(2)
    for width in (320, 360, 390, 430, 520):
        player.resize(width, 568)
        assert player.page.locator("#buttons button").evaluate_all(LINES) == 1


def test_the_verdict_on_an_opening_shows_what_to_try(started):
    player = started(storage_with(language="sv"), (320, 568))
    player.menu("practice")
    player.do("unfold", "choose")
    player.page.locator("[data-action=exercise]").nth(1).click()
    player.play("RRRR")
    expect(player.page.locator("#card .task")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_buttons_of_practice_keep_to_one_line(started, language):
    player = started(storage_with(make_play(), language=language), (320, 568))
    player.follow("#practice")
    for chapter in ("fit", "compare", "endless"):
        player.do("unfold", chapter)
        assert player.page.locator("#buttons .button").evaluate_all(LINES) == 1


def test_a_new_sheet_opens_at_its_top(started):
    player = started(size=(320, 568))
    sheet = player.page.locator("#sheet")
    player.follow("#practice")
    player.do("unfold", "endless")
    for _ in range(2):
        player.do("sheet")
        expect(player.control("print")).to_be_visible()
        assert sheet.evaluate("sheet => sheet.scrollTop") == 0
        assert sheet.evaluate("sheet => { sheet.scrollTop = 200; return sheet.scrollTop; }") > 0
        player.do("leave")


def test_a_tip_on_digits_shows_its_rows_and_its_whole_text(started):
    player = started(size=(320, 568))
    page = player.page
    player.follow("#board=3-10-3/682.10/614.01/206.02/738.00/780.01")
    ask(player, "tip")
    while page.locator("[data-next]").count():
        assert page.locator("#card .body").evaluate("e => e.scrollHeight <= e.clientHeight")
        for row in page.locator("#played [data-lit]").all():
            expect(row).to_be_in_viewport(ratio=0.9)
        page.locator("[data-next]").click()
    player.do("close-card")
    expect(page.locator("#palette")).to_be_visible()
