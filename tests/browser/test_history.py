"""The browser's own Back and Forward, Escape, and a reload."""

import time
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.browser.activity_screens import give
from tests.browser.player import PATIENCE_MS
from tests.games import make_play, storage_with

SAVE = storage_with(make_play(rows="GGGG"))
IN_VIEW = """document.querySelector("dialog[open]")?.id
    ?? document.querySelector("[data-page]:not([hidden])")?.id
    ?? (document.querySelector("#chip") ?? document.body).innerText"""


class Toolbar:
    """Chrome's Back skips the entries that a page adds with no tap. Playwright's `go_back` does
    not, and all its other calls count as taps, so this talks to the browser itself."""

    def __init__(self, player):
        self._tools = player.page.context.new_cdp_session(player.page)

    def back(self, to):
        self._press("back")
        self.shows(to)

    def forward(self, to):
        self._press("forward")
        self.shows(to)

    def escape(self, to):
        for kind in ("rawKeyDown", "keyUp"):
            event = {"type": kind, "key": "Escape", "code": "Escape", "windowsVirtualKeyCode": 27}
            self._tools.send("Input.dispatchKeyEvent", event)
        self.shows(to)

    def shows(self, name):
        """Waits for a dialog or a page with this id, or a board with this name on its chip."""
        shown, deadline = None, time.monotonic() + PATIENCE_MS / 1000
        while shown != name and time.monotonic() < deadline:
            with suppress(Error):  # Between two pages there is nobody to ask.
                answer = self._tools.send("Runtime.evaluate", {"expression": IN_VIEW})
                shown = answer["result"].get("value")
        assert shown == name

    def _press(self, button):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": button, "clickCount": 1, "x": 1, "y": 1}
            self._tools.send("Input.dispatchMouseEvent", event)


def comes_to(player, *screens):
    """The history follows a closed layer a moment later."""
    there = "JSON.parse(history.state).flatMap(layer => layer.screen ?? []).join()"
    player.page.wait_for_function(f"() => {there} === '{','.join(screens)}'")


def test_back_and_forward_go_one_layer_at_a_time_and_no_press_is_dead(new_tab, url):
    player = new_tab(url, SAVE)
    player.page.goto("data:text/html,<button>Before</button>")
    player.page.get_by_role("button").click()
    toolbar = Toolbar(player.open())
    player.menu("practice")
    player.do("unfold", "reading")
    player.page.locator("[data-action=exercise]").nth(1).click()
    player.place("R")
    toolbar.back(to="practice")
    toolbar.back(to="Medium")
    toolbar.forward(to="practice")
    toolbar.forward(to="Puzzle")
    assert player.draft().startswith("R[_]")
    player.menu("level", "easy")
    comes_to(player, "game")
    player.do("dialog", "help")
    player.do("close")
    comes_to(player, "game")
    toolbar.back(to="Before")


def test_a_dialog_that_opens_as_another_closes_gets_its_own_entry(started):
    player = started(SAVE)
    toolbar = Toolbar(player)
    player.do("dialog", "help")
    player.page.evaluate("""() => {
        const quick = ["dialog[open] [data-action=close]", "#chip", "[data-value=size]"];
        for (const selector of quick) document.querySelector(selector).click();
    }""")
    comes_to(player, "game", "levels", "size")
    toolbar.back(to="levels")
    toolbar.back(to="Medium")
    toolbar.forward(to="levels")


def test_escape_closes_one_layer_and_takes_its_entry_along(started):
    player = started(SAVE)
    toolbar = Toolbar(player)
    player.menu("practice")
    player.do("dialog", "settings")
    player.do("clear-stats")
    for name in ("settings", "practice", "Medium"):
        toolbar.escape(to=name)
    comes_to(player, "game")
    toolbar.forward(to="practice")


def test_back_from_a_pasted_link_leads_to_where_the_player_was(started):
    player = started(SAVE)
    toolbar = Toolbar(player)
    player.do("dialog", "help")
    player.follow("#level=hard")
    toolbar.shows("Hard")
    player.place("R")
    toolbar.back(to="help")
    toolbar.back(to="Medium")
    toolbar.forward(to="help")
    toolbar.forward(to="Hard")
    assert player.draft() == "R[_]___"


@pytest.mark.parametrize(("link", "presses"), [("#practice", 1), ("#code=medium-1", 0)])
def test_a_pasted_link_that_keeps_the_game_leaves_no_dead_press(started, link, presses):
    player = started(SAVE)
    toolbar = Toolbar(player)
    player.follow("#level=easy")
    player.follow(link)
    player.do("dialog", "help")
    for name in ["practice"] * presses + ["Easy", "Medium"]:
        toolbar.back(to=name)


def test_a_reload_comes_back_to_the_same_place(start):
    player = start(SAVE)
    card = player.page.locator("#card")

    def reload():
        before = player.page.locator("#app").inner_text()
        expect(player.reload().page.locator("#app")).to_have_text(before, use_inner_text=True)

    player.do("dialog", "help")
    player.do("begin", "lesson")
    player.place("YV")
    reload()
    player.menu("begin", "riddle")
    player.do("by-hand")
    player.do("begin", "guesser")
    expect(card.locator(".task")).to_be_visible()
    give(player, 0, 2)
    reload()
    player.menu("practice")
    player.do("unfold", "reading")
    player.page.locator("[data-action=exercise]").nth(1).click()
    player.place("R")
    reload()
    toolbar = Toolbar(player)
    toolbar.back(to="practice")
    expect(player.control("unfold", "reading")).to_have_attribute("aria-pressed", "true")
    reload()
    toolbar.back(to="Medium")
    assert player.letters_in("[data-row] .hole") == "GGGG"


# The pegs anywhere in the page but the palette, hidden ones too, and all that the browser keeps.
TRACES_OF_A_CODE = """() => {
    document.dispatchEvent(new Event("visibilitychange"));
    const pegs = [...document.querySelectorAll("[data-colour=violet]:not([data-action=colour])")]
        .filter(peg => !peg.closest("#palette, #notes, #help, [data-row]"));
    const pictures = Object.keys(localStorage).filter(key => key.includes(":picture:"));
    const kept = [history.state, sessionStorage, pictures.map(key => localStorage[key])];
    const told = (document.body.outerHTML + JSON.stringify(kept)).match(/GVOB|Place 2: violet/g);
    return [...pegs.map(peg => peg.outerHTML), ...(told ?? [])];
}"""
HIDDEN = 'Object.defineProperty(document, "hidden", {value: true})'


def test_a_code_that_was_set_is_nowhere_once_the_device_is_handed_over(start):
    player, rng = start(storage_with(make_play(rows="GGGG")), script=HIDDEN), Random(1)
    player.friends("begin", "compose")
    player.place("GVOB")
    assert player.page.evaluate(TRACES_OF_A_CODE)
    player.do("dialog", "help")
    player.do("close")
    comes_to(player, "game", "compose")
    player.do("confirm")
    expect(player.status).to_contain_text("Your code is set")
    assert player.page.evaluate(TRACES_OF_A_CODE) == []
    player.do("hand-over")
    comes_to(player, "game")
    for step in [1, 1, 0, *rng.choices([-1, 1], k=8)]:
        depth = player.page.evaluate("JSON.parse(history.state).length")
        if not step:
            player.reload()
        elif depth + step in (1, 2, 3):
            player.page.evaluate("step => history.go(step)", step)
            player.page.wait_for_function(
                f"() => JSON.parse(history.state).length === {depth + step}"
            )
        assert player.page.evaluate(TRACES_OF_A_CODE) == []


def test_a_link_that_arrives_as_a_dialog_closes_is_followed(started):
    """Closing goes back in the history, and the browser takes that step only after the link."""
    player = started(SAVE)
    player.do("dialog", "help")
    player.control("close").evaluate("""close => new Promise(resolve => {
        close.click();
        location.hash = "#level=hard";
        addEventListener("popstate", resolve, {once: true}); // The step back, which comes last.
    })""")
    expect(player.page.locator("#chip")).to_have_text("Hard")
    player.do("dialog", "help")
    Toolbar(player).back(to="Hard")
