"""Layout and accessibility, on every screen."""

import re
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from game.app.routes import Route
from tests.browser import activity_screens, dialog_screens, screens
from tests.browser.probe import run_python
from tests.browser.test_print import misprints
from tests.browser.test_small_phone import BROKEN_WORDS
from tests.games import make_play, storage_with

TEXT_SIZE = "size => { document.documentElement.style.fontSize = size; }"
LAYOUT_FAULTS = """() => {
    const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const root = document.documentElement;
    const faults = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? ["page"] : [];
    const boxes = ".panel, .body, .button, .choice, header, .row";
    for (const box of [within, ...within.querySelectorAll(boxes)]) {
        if (box.scrollWidth > box.clientWidth + 1) faults.push(`clipped: ${box.outerHTML}`);
    }
    if (within.getBoundingClientRect().bottom > innerHeight + 1) faults.push("off the screen");
    const bar = [...within.querySelectorAll("#buttons > *")].filter(each => each.offsetHeight);
    if (new Set(bar.map(each => each.offsetTop)).size > 1) faults.push("the buttons wrap");
    for (const text of within.querySelectorAll(".remark, .last-line")) {
        if (text.scrollHeight > text.clientHeight + 2) faults.push(`squeezed: ${text.outerHTML}`);
    }
    const card = within.querySelector("#card .body");
    if (innerWidth >= 1280 && card?.scrollHeight > card?.clientHeight + 1) faults.push("card cut");
    for (const control of within.querySelectorAll("button")) {
        const {width, height} = control.getBoundingClientRect();
        const least = control.closest(".row, .note-line, .known, #marking") ? 24 : 44;
        if (width && Math.min(width, height) < least - 0.5) {
            faults.push(`${width}x${height}: ${control.outerHTML}`);
        }
    }
    return faults.map(fault => fault.slice(0, 160));
}"""


class Display(NamedTuple):
    width: int
    height: int
    text_size: str = ""
    forced_colors: str = "none"


# The walk and axe use the first of each. 640×400 is 1280×800 at 200% zoom.
DISPLAYS = {
    ("sv", "dark"): [Display(320, 568), Display(844, 390), Display(360, 640, text_size="200%")],
    ("en", "light"): [
        Display(1280, 800),
        Display(640, 400),
        Display(390, 844, forced_colors="active"),
    ],
}


def show_on(player, display):
    player.resize(display.width, display.height)
    player.page.emulate_media(forced_colors=display.forced_colors)
    player.page.evaluate(TEXT_SIZE, display.text_size)


@pytest.mark.timeout(600)
@pytest.mark.parametrize(("language", "scheme"), DISPLAYS)
def test_every_screen_fits_and_passes_axe(started, language, scheme):
    first, *others = DISPLAYS[language, scheme]
    faults, seen = [], set()
    for walker in (screens, activity_screens, dialog_screens):
        storage = walker.STORAGE | storage_with(language=language)
        player = started(storage, first[:2], color_scheme=scheme)
        for name in walker.walk(player):
            seen.add(run_python(player, "page.session.state.stack[-1].name"))
            faults += [f"{name}: {fault}" for fault in player.axe_violations()]
            for display in (*others, first):
                show_on(player, display)
                found = player.page.evaluate(LAYOUT_FAULTS)
                faults += [f"{name}, {display.width} px: {fault}" for fault in found]
            if first.width == 320:
                faults += [f"{name}: broken {word}" for word in player.page.evaluate(BROKEN_WORDS)]
                faults += [f"{name}, on paper: {fault}" for fault in misprints(player)]
    assert not faults, "\n".join(faults)
    assert seen == {route.word for route in Route}


def test_larger_text_wraps_on_the_smallest_phone(started):
    player = started(storage_with(language="sv"))
    show_on(player, Display(320, 568, text_size="150%"))
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    for name in ("settings", "levels", "help", "stats"):
        player.do("dialog", name)
        assert player.page.evaluate(LAYOUT_FAULTS) == []
        player.do("close")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_hints_as_numbers_are_legible(started, scheme):
    storage = storage_with(make_play(rows="RBVO RYBO"), hints="numbers")
    counts = started(storage, (1280, 800), color_scheme=scheme).page.locator("#played .counts b")
    expect(counts.nth(0)).to_have_css("color", "rgb(255, 255, 255)")
    expect(counts.nth(1)).to_have_css("color", "rgb(20, 21, 26)")


def test_a_revealed_code_keeps_its_name_when_the_words_change(started):
    player = started(storage_with(make_play(rows="RYBO")))
    player.choose(hints="red")
    expect(player.page.locator("#secret")).to_have_accessible_name(re.compile("red, yellow"))


def test_with_a_keyboard_each_colour_has_its_key_just_below_it(started):
    peg = started(size=(1280, 800)).page.locator("#palette .peg").first
    top = peg.evaluate("peg => parseFloat(getComputedStyle(peg, '::after').top)")
    assert 0 < top - peg.bounding_box()["height"] < 8


def test_pegs_hints_and_text_grow_with_the_screen_and_the_board_stays_put(started):
    player = started(storage_with(make_play(rows="RRYY")), (1920, 1080))
    page = player.page

    def box(selector):
        return page.locator(selector).first.bounding_box()

    player.place("R")
    player.still()
    assert box("#slots .peg")["width"] >= 84
    assert box("#played [data-pip]")["width"] >= 21
    assert player.line.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 21
    parts = "#board", "#current", "#palette", "#buttons [data-action=confirm]"
    places = list(map(box, parts))
    screens.ask(player, "tip")
    assert list(map(box, parts)) == places
    player.do("notes")
    assert [box(part) for part in parts[:2]] == places[:2]  # The grid stands in for the palette.
    player.resize(768, 1024)
    assert box("#board")["width"] > 700
    player.resize(280, 650)
    for level in ("extreme", "easy"):
        player.follow(f"#level={level}")
        player.play("R")
        assert page.evaluate(LAYOUT_FAULTS.replace(".row,", ".row, #palette,")) == []
    assert len({pip.bounding_box()["y"] for pip in page.locator("#played [data-pip]").all()}) > 1


def test_the_current_row_and_the_controls_stay_in_view_on_row_19(started):
    player = started(screens.STORAGE)
    for width, height in [(320, 568), (844, 390), (568, 320), (390, 844)]:
        player.resize(width, height)
        player.rows.first.scroll_into_view_if_needed()
        for part in ("#secret", "#current", "#palette", "#buttons [data-action=confirm]"):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)
    player.play("R")
    expect(player.rows.last).to_be_in_viewport(ratio=0.99)


def test_pegs_and_hints_can_be_told_apart_without_colour(start):
    player = start(storage_with(make_play("hard", "OOGGG")), reduced_motion="reduce")
    page, screen = player.page, player.page.context.new_cdp_session(player.page)

    def looks(selector):
        return [part.screenshot() for part in page.locator(selector).all()]

    def lightness(selector, across=0.5):
        """Of a point halfway down each part, as it is painted."""
        return page.evaluate(
            """([shots, across]) => Promise.all(shots.map(async bytes => {
                const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
                const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
                canvas.drawImage(image, 0, 0);
                const [x, y] = [image.width * across, image.height / 2];
                const [r, g, b] = canvas.getImageData(x, y, 1, 1).data;
                return 0.3 * r + 0.59 * g + 0.11 * b;
            }))""",
            [[list(shot) for shot in looks(selector)], across],
        )

    def check():
        assert len(set(page.locator("#palette .peg").all_inner_texts())) == 7
        assert len(set(looks("#palette .peg"))) == 7
        exact, misplaced, empty, *_ = lightness("#played [data-pip]")
        assert exact + 50 < empty < misplaced - 50

    screen.send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
    check()
    screen.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    check()
    page.evaluate("document.documentElement.style.colorScheme = 'normal'")  # As if it were ignored.
    check()
    red, yellow, *others = lightness("#palette .peg", across=0.12)
    assert yellow > max(red, *others)
    page.emulate_media(forced_colors="active")
    check()
    player.play("OYYON")
    assert page.evaluate("document.getAnimations().length") == 0


def test_with_enlarged_text_the_row_that_the_coach_guesses_is_in_view(started):
    player = started(storage_with(language="sv"))
    player.menu("begin", "riddle")
    player.do("by-hand")
    player.do("begin", "guesser")
    expect(player.page.locator("#card .task")).to_be_visible()
    activity_screens.give(player, 0, 2)
    show_on(player, Display(390, 844, text_size="200%"))
    expect(player.page.locator("#current")).to_be_in_viewport(ratio=0.99)


def test_the_chosen_chapter_stands_out_in_forced_colours(started):
    player = started(forced_colors="active")
    player.menu("practice")
    expect(player.page.locator(".chapters > [aria-pressed=true]")).to_have_css(
        "border-top-width", "3px"
    )


def test_over_a_board_of_digits_the_help_gives_the_rules_in_digits(started):
    player = started()
    player.follow("#size=4-10-10-1")
    player.do("dialog", "help")
    expect(player.dialog.locator(".key").first).to_have_text("Exact: right digit, right place.")
