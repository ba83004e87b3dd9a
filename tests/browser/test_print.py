"""What comes out of a printer that leaves out backgrounds and ignores filters."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.games import make_play, storage_with

LONG_GAME = make_play("extreme", "RRYYBO GGGG__ OOVVNN " + "RVBNYV N_G_V_ " * 7 + "VVRBNO")
PLAIN_PRINTER = """() => {
    if (window.plainPrinter) return;
    const sheet = window.plainPrinter = new CSSStyleSheet();
    sheet.replaceSync(`@media print { @layer { *, ::before, ::after { background: none !important;
        filter: none !important; box-shadow: none !important } } }`);
    document.adoptedStyleSheets.push(sheet);
}"""
# For each element, the shares of ink in the whole of it and in its middle half.
INK = """async (elements, picture) => {
    const bytes = Uint8Array.from(atob(picture), letter => letter.charCodeAt());
    const image = await createImageBitmap(new Blob([bytes]));
    const paper = new OffscreenCanvas(image.width, image.height).getContext(
        "2d", {willReadFrequently: true});
    paper.drawImage(image, 0, 0);
    return elements.map(element => [1, 0.5].map(part => {
        const {x, y, width, height} = element.getBoundingClientRect(), rim = (1 - part) / 2;
        const box = [x + rim * width, y + rim * height, part * width, part * height];
        const greens = paper.getImageData(...box.map(Math.round)).data.filter((_, i) => i % 4 == 1);
        return greens.filter(green => green < 160).length / greens.length;
    }));
}"""


def print_out(player):
    """Gives a function that measures the ink of elements."""
    player.page.emulate_media(media="print")
    player.page.evaluate(PLAIN_PRINTER)
    picture = base64.b64encode(player.page.screenshot(full_page=True)).decode()
    return lambda selector: player.page.locator(selector).evaluate_all(INK, picture)


def as_read(whole, middle):
    """A disc, a ring or a dot."""
    if middle > 0.9:
        return "exact"
    if middle == 0:
        return "misplaced" if whole > 0.1 else "lost"
    return "none" if whole < 0.1 else "smudged"


def misprints(player):
    """The hints and pegs of any screen that read otherwise on paper. test_look.py asks on each."""
    if player.dialog.count():
        return []
    size = player.page.viewport_size
    player.resize(700, 600)
    ink, pips = print_out(player), "#app [data-pip]:visible"
    kinds = player.page.locator(pips).evaluate_all("all => all.map(pip => pip.dataset.pip)")
    read = zip(kinds, (as_read(*pip) for pip in ink(pips)), strict=True)
    faults = [f"{kind} hint as {on_paper}" for kind, on_paper in read if kind != on_paper]
    pegs = ink("#app [data-colour]:not([data-colour=blank]) > .peg:visible")
    faults += [f"peg with {middle:.0%} ink" for _, middle in pegs if not 0.05 < middle < 0.75]
    player.page.emulate_media(media="screen")
    player.resize(**size)
    return faults


def pages(player):
    player.page.emulate_media(media="print")
    return len(re.findall(rb"/Type /Page\b", player.page.pdf(format="Letter")))


@pytest.mark.parametrize(
    "settings",
    [{"theme": "light"}, {"theme": "dark", "hints": "red", "letters": False}],
    ids=["light", "dark"],
)
def test_a_board_prints_all_its_rows_with_true_hints_and_letters(started, settings):
    player = started(storage_with(LONG_GAME, **settings), (700, 600))
    player.do("dialog", "help")
    ink = print_out(player)
    assert [as_read(*pip) for pip in ink("[data-row] [data-pip]")] == [
        kind
        for _, hint in LONG_GAME.game.history
        for kind in (["exact"] * hint.exact + ["misplaced"] * hint.misplaced + ["none"] * 6)[:6]
    ]
    assert all(0.1 < middle < 0.7 for _, middle in ink("[data-row] [data-colour] .peg"))
    assert pages(player) == 1


def test_hints_as_numbers_print_beside_their_pegs(started):
    player = started(storage_with(make_play(rows="RBVO"), hints="numbers"), color_scheme="dark")
    (black, _), (white, _) = print_out(player)("[data-row] .counts b")
    assert black > white + 0.1 > 0.15
    for number in player.page.locator("[data-row] .counts b").all():
        expect(number).to_have_css("color", "rgb(0, 0, 0)")


def test_a_sheet_is_shown_and_then_printed_with_a_legend_and_its_answers(started):
    storage = storage_with(make_play(), hints="numbers", letters=False, theme="dark")
    player = started(storage, (700, 600))
    page = player.page
    page.evaluate("() => { window.prints = 0; window.print = () => prints++; }")
    player.follow("#practice")
    player.do("unfold", "endless")
    player.do("sheet")
    player.do("print")
    assert page.evaluate("prints") == 1
    title, of_answers = page.locator("#sheet .title").all_inner_texts()
    assert title == of_answers
    assert re.fullmatch(r"Sheet \d{5} · Medium · 4 pegs, 6 colours · ★☆☆☆☆", title)
    assert pages(player) == 2

    page.emulate_media(media="screen")
    expect(page.locator(".answers li")).to_have_count(0)
    player.think()
    page.get_by_role("switch").check()
    expect(page.locator(".answers section").last.locator("li").first).to_be_visible()

    ink = print_out(player)
    legend = [as_read(*pip) for pip in ink("#sheet .legend [data-pip]")]
    assert legend == ["exact", "misplaced", "none"]
    rows = page.locator(".puzzles li").count()
    assert page.locator(".puzzles [data-pip]:visible").count() == 4 * rows >= 4 * 12
    assert misprints(player) == []
