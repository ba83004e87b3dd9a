"""No tap lands on something that the player never saw, and none that was meant is lost.

The sweep takes the last of each sort of control, and passes over one that an earlier screen had
in the same place. For every control on every screen, at three sizes:
SWEEP=all python3 -m tests pytest -k sweep
"""

import os
from importlib import import_module
from pathlib import Path
from pprint import pformat

import pytest
from playwright.sync_api import expect

from tests.browser.probe import run_python
from tests.games import make_play, storage_with

IS_WHOLE = os.environ.get("SWEEP") == "all"
WALKS = sorted(path.stem for path in Path(__file__).parent.glob("*screens.py"))
SIZES = [(390, 844), (320, 480), (568, 320), (1280, 800)]

# The sweep's way back to the screen that it started from. Meanwhile the clock and history stand.
REWIND = """
from pyodide.ffi import create_proxy
from pyscript import window
kept = {}
def work_a_while(steps=200):
    while page.session.busy and (steps := steps - 1):
        if page.session.work():
            page.draw()
def remember():
    work_a_while(10**9)
    kept.update(vars(page.session), _for_the_page=[])
    kept["first"] = scene()
    now = page.session._world.clock()
    page.session._world = page.session._world._replace(clock=lambda: now)
    page.history.follow = lambda layers: None
def restore():
    for name in ("state", "frame", "_work", "_on_board"):
        setattr(page.session, name, kept[name])
    page.draw()
def resume():
    page.session._world = kept["_world"]
    del page.history.follow
def scene():
    return repr((page.session.state.layers, page.frame.card, page.frame.dialog))
def first_scene():
    return kept["first"]
window.python = create_proxy(lambda name: globals()[name]())
from game.web.input.pointer import _WEIGHTY
[*_WEIGHTY, "confirm", "new-game"]
"""


def waiting(player):
    actions = "all => all.map(control => control.dataset.action)"
    return player.page.locator("[data-too-soon]").evaluate_all(actions)


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_sloppily(player, control, *slips):
    """A real tap on it, and then one more for each slip to the side."""
    player.think()
    player.still()
    x, y = centre(control)
    for slip in (0, *slips):
        player.page.touchscreen.tap(x + slip, y)


@pytest.fixture
def stop_time():
    """No timer runs out, so a slow machine changes nothing, and what waits waits for good."""
    pages = []

    def stop_time(player):
        pages.append(player.page)
        player.page.evaluate("() => { window.realTimeout ??= setTimeout; setTimeout = () => 0; }")
        return player

    yield stop_time
    for page in pages:
        page.evaluate("() => { setTimeout = realTimeout; }")


@pytest.mark.parametrize("size", SIZES[: 3 if IS_WHOLE else 1], ids=str)
@pytest.mark.parametrize("walk", WALKS)
def test_the_sweep_finds_no_offset_slow_or_repeated_tap_that_does_more(started, walk, size):
    """It also finds any control that changes a stored game's rows, but is not known as weighty."""
    walker = import_module(f"tests.browser.{walk}")
    player = started(walker.STORAGE, size)
    player.page.evaluate(Path(__file__).with_name("sweep.js").read_text("utf-8") + "0")
    options = [IS_WHOLE, run_python(player, REWIND)]
    faults = {name: player.page.evaluate("sweep", options) for name in walker.walk(player)}
    assert faults
    assert not any(faults.values()), pformat({key: at for key, at in faults.items() if at})


def test_a_question_opens_clear_of_the_control_that_called_it(started):
    held = make_play(rows="GGGG")
    held = held._replace(editor=held.editor.place(held.game.rows[0][0]), held=frozenset({0}))
    player = started(storage_with(make_play(rows="RYBO", tag="over"), held))
    callers = {"confirm": "", "new-game": "levels", "give-up": "levels", "clear-stats": "settings"}
    for size, font in [*((size, "") for size in SIZES), (SIZES[1], "200%")]:
        player.resize(*size)
        player.html.evaluate("(html, size) => { html.style.fontSize = size; }", font)
        for action, dialog in callers.items():
            if dialog:
                player.control("dialog", dialog).evaluate("button => button.click()")
            gap, is_in_view = player.control(action).evaluate("""caller => {
                caller.scrollIntoView({block: "center"});
                const was = caller.getBoundingClientRect();
                caller.click();
                const {top, bottom} = document.querySelector("#ask[open]").getBoundingClientRect();
                const gap = Math.max(was.top - bottom, top - was.bottom);
                return [gap, top > -1 && bottom < innerHeight + 1 && bottom - top > 60];
            }""")
            assert (gap > 30, is_in_view) == (True, True), (size, font, action)
            while player.dialog.count():
                player.control("close").evaluate("button => button.click()")


def test_sloppy_taps_do_one_thing(started, stop_time):
    player = stop_time(started(storage_with(make_play(rows="GGGG")), touch=True))
    player.do("dialog", "levels")
    tap_sloppily(player, player.control("new-game"), 24, -60)
    expect(player.dialog).to_have_id("ask")
    assert {"agree", "close"} <= set(waiting(player))
    player.do("close")
    player.place("R")
    player.keys("ArrowLeft", "h")
    tap_sloppily(player, player.control("confirm"), -24, 60)
    assert (player.rows.count(), player.draft(), player.dialog.count()) == (2, "R[_]__", 0)
    player.place("YBO")
    tap_sloppily(player, player.control("confirm"), 60, -60)
    assert (player.has_outcome("won"), player.rows.count()) == (True, 3)
    expect(player.page.locator("#result")).to_be_visible()
    player.do("dialog", "settings")
    tap_sloppily(player, player.dialog.get_by_text("Letters on the pegs"), 0)
    expect(player.html).to_have_attribute("data-letters", "off")


def test_a_double_click_on_a_level_copies_no_peg_and_selects_no_text(started, stop_time):
    long_game = make_play("hard", "RRYYB GGVVO " * 6)
    player = stop_time(started(storage_with(long_game, make_play(rows="GGGG"))))
    player.do("dialog", "levels")
    player.think()
    player.control("level", "hard").dblclick()
    assert (player.rows.count(), player.draft()) == (12, "[_]____")
    assert player.page.evaluate("getSelection().toString()") == ""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_pegs_and_confirm_never_wait(started, stop_time, size):
    player = stop_time(started(storage_with(make_play()), size))
    for row in ("GGV", "BB", "VRYB", "O"):
        player.place(row)
        player.control("confirm").click()
    assert player.rows.count() == 4


def test_only_a_pointer_waits_and_only_until_it_has_rested(started, stop_time):
    player = started(storage_with(make_play(rows="GGGG")))
    player.menu("give-up")
    player.control("close").click()  # Playwright tries again, until the wait is over.
    stop_time(player).menu("give-up")
    assert "agree" in waiting(player)
    player.control("agree").evaluate("button => button.click()")
    assert (player.has_outcome("lost"), waiting(player)) == (True, [])
    player.menu("new-game")
    assert waiting(player)
    player.keys("1")
    assert (player.draft(), waiting(player)) == ("R[_]__", [])


def test_a_tap_on_a_peg_measures_nothing(started):
    player = started(storage_with(make_play(rows="GGGG")))
    measured = player.control("colour", "red").evaluate("""colour => {
        const {getBoundingClientRect} = Element.prototype;
        let count = 0;
        Element.prototype.getBoundingClientRect = function () {
            count++;
            return getBoundingClientRect.call(this);
        };
        for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
            colour.dispatchEvent(new PointerEvent(type, {bubbles: true, detail: 1}));
        }
        Object.assign(Element.prototype, {getBoundingClientRect});
        return count;
    }""")
    assert (measured, player.draft()) == (0, "R[_]__")


@pytest.mark.parametrize("way", ["Escape", "right-click"])
def test_a_drag_can_be_cancelled_and_nothing_else_happens(started, way):
    player = started(storage_with(make_play(rows="GGGG")))
    player.do("tip")
    expect(player.page.locator("#card")).to_be_visible()
    mouse, colour = player.page.mouse, player.control("colour", "red")
    for lets_go_at in (player.slots.nth(2), colour):
        colour.hover()
        mouse.down()
        mouse.move(*centre(player.slots.nth(2)))
        expect(player.page.locator("#dragged")).to_have_count(1)
        if way == "Escape":
            player.keys(way)
        else:
            mouse.down(button="right")
            mouse.up(button="right")
        mouse.move(*centre(lets_go_at))
        mouse.up()
        assert (player.draft(), player.page.locator("#dragged").count()) == ("[_]___", 0)
    expect(player.page.locator("#card")).to_be_visible()
    player.place("Y")
    assert player.draft() == "Y[_]__"


def test_all_that_can_be_tapped_is_inside_a_listener_as_ios_requires(started):
    player = started()
    player.do("dialog", "help")
    devtools = player.page.context.new_cdp_session(player.page)
    deaf = """[...document.querySelectorAll("[data-action]:not(button, input), dialog")]
        .map(each => !getEventListeners(each.closest("body > *")).click)"""
    options = {"expression": deaf, "includeCommandLineAPI": True, "returnByValue": True}
    assert set(devtools.send("Runtime.evaluate", options)["result"]["value"]) == {False}
