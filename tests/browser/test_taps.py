"""Stray taps do no harm, and meant taps land.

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
kept, taken = {}, []
def counted_send(*command):
    taken.append(command)
    type(page).send(page, *command)
def actions_taken():
    return len(taken)
def work_a_while(steps=200):
    while page.session.busy and (steps := steps - 1):
        if page.session.work():
            page.draw()
def remember():
    work_a_while(10**9)
    kept.update(vars(page.session), _for_the_page=[])
    page.send = counted_send
    now = page.session._world.clock()
    page.session._world = page.session._world._replace(clock=lambda: now)
    page.history.follow = lambda layers: None
def restore():
    for name in ("state", "frame", "_work", "_on_board"):
        setattr(page.session, name, kept[name])
    page.draw()
def resume():
    page.session._world = kept["_world"]
    del page.history.follow, page.send
window.python = create_proxy(lambda name: globals()[name]())
"""


def waiting(player):
    actions = "all => all.map(control => control.dataset.action)"
    return player.page.locator("[data-arriving]").evaluate_all(actions)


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
def test_the_sweep_finds_no_stray_tap_that_harms_and_no_meant_tap_that_is_lost(started, walk, size):
    """It also finds any control that plays, ends or helps a game, but is not marked as such."""
    walker = import_module(f"tests.browser.{walk}")
    player = started(walker.STORAGE, size)
    player.page.evaluate(Path(__file__).with_name("sweep.js").read_text("utf-8") + "0")
    run_python(player, REWIND)
    faults = {name: player.page.evaluate("sweep", IS_WHOLE) for name in walker.walk(player)}
    assert faults
    assert not any(faults.values()), pformat({key: at for key, at in faults.items() if at})


def test_a_question_opens_clear_of_the_control_that_called_it(started):
    held = make_play(rows="GGGG")
    held = held._replace(editor=held.editor.place(held.game.rows[0][0]), held=frozenset({0}))
    player = started(storage_with(make_play(rows="RYBO", tag="over"), held))
    callers = {"confirm": "", "new-game": "levels", "give-up": "levels", "clear-stats": "settings"}
    for size in [*SIZES, (320, 568)]:
        player.resize(*size)
        for action, dialog in callers.items():
            if dialog:
                player.control("dialog", dialog).evaluate("button => button.click()")
            gap = player.control(action).evaluate("""caller => {
                caller.scrollIntoView({block: "center"});
                const was = caller.getBoundingClientRect();
                caller.click();
                const answers = document.querySelector("#ask .buttons");
                return was.top - answers.getBoundingClientRect().bottom;
            }""")
            assert gap > 40, (size, action)
            while player.dialog.count():
                player.control("close").evaluate("button => button.click()")


@pytest.mark.parametrize("language", ["en", "sv"])
def test_done_is_where_notes_was(started, language):
    player = started(storage_with(make_play(rows="GGGG"), language=language))
    for fragment in ("#level=medium", "#board=4-6-1/1234.12"):
        player.follow(fragment)
        for size in [*SIZES, (360, 640)]:
            player.resize(*size)
            notes = player.control("notes").bounding_box()
            player.do("notes")
            done = player.control("notes").bounding_box()
            assert abs(done.pop("y") - notes.pop("y")) < notes["height"] / 4, size
            assert done == pytest.approx(notes, abs=1), size
            player.do("notes")


def test_sloppy_taps_do_one_thing(started, stop_time):
    player = stop_time(started(storage_with(make_play(rows="GGGG")), touch=True))
    player.do("dialog", "levels")
    tap_sloppily(player, player.control("new-game"), 24, -60)
    expect(player.dialog).to_have_id("ask")
    assert waiting(player) == ["agree"]
    player.do("close")
    player.place("R")
    player.keys("ArrowLeft", "h")
    tap_sloppily(player, player.control("confirm"), -24, 24)
    assert (player.rows.count(), player.draft(), player.dialog.count()) == (2, "R[_]__", 0)
    player.place("YBO")
    tap_sloppily(player, player.control("confirm"), 24, -24)
    assert (player.has_outcome("won"), player.rows.count()) == (True, 3)


def test_a_double_click_on_a_level_selects_no_text(started):
    player = started(storage_with(make_play("hard", "RRYYB"), make_play(rows="GGGG")))
    player.do("dialog", "levels")
    player.control("level", "hard").dblclick()
    assert (player.rows.count(), player.page.evaluate("getSelection().toString()")) == (1, "")


def test_only_a_row_of_one_new_peg_waits_after_the_row_before(started, stop_time):
    player = stop_time(started(storage_with(make_play()), touch=True))
    confirm = centre(player.control("confirm"))
    for pegs, rows in (("G", 1), ("V", 1), ("B", 2), ("VRYB", 3)):
        player.place(pegs)
        player.page.touchscreen.tap(*confirm)
        assert player.rows.count() == rows


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_waiting_control_is_dimmed_and_a_script_waits_for_it(started, motion):
    player = started(storage_with(make_play(rows="GGGG")), reduced_motion=motion)
    player.do("dialog", "levels")
    player.page.evaluate("""() => addEventListener("click", () => {
        window.opacity = getComputedStyle(document.querySelector("[data-arriving]")).opacity;
    }, {once: true})""")
    player.control("give-up").click()
    assert float(player.page.evaluate("opacity")) < 0.5
    player.control("agree").click()
    assert player.has_outcome("lost")


def test_keys_and_scripted_clicks_never_wait(started, stop_time):
    player = stop_time(started(storage_with(make_play(rows="GGGG"))))
    player.menu("give-up")
    assert waiting(player) == ["agree"]
    player.control("agree").evaluate("button => button.click()")
    assert (player.has_outcome("lost"), waiting(player)) == (True, [])
    player.do("new-game")
    assert waiting(player) == ["tip", "confirm"]
    player.keys("1", "Enter", "2", "Enter")
    assert (player.rows.count(), waiting(player)) == (2, [])


def test_a_screen_readers_click_never_waits_and_keeps_its_focus(started, stop_time):
    player = stop_time(started(storage_with(make_play())))
    click = """control => {
        control.focus();
        for (const [type, detail] of [["mousedown", 0], ["click", 1]]) {
            control.dispatchEvent(new MouseEvent(type, {bubbles: true, cancelable: true, detail}));
        }
    }"""
    player.play("GG")
    player.control("colour", "red").evaluate(click)
    expect(player.control("colour", "red")).to_be_focused()
    player.control("confirm").evaluate(click)
    assert player.rows.count() == 2


@pytest.mark.parametrize("way", ["button", "menu"])
def test_back_shows_the_ending_that_new_game_replaced(started, way):
    player = started(storage_with(make_play(rows="GGGG")))
    player.play("RYBO")
    (player.menu if way == "menu" else player.do)("new-game")
    player.page.wait_for_function("() => !history.state.includes('ending')")
    player.place("V")
    player.page.go_back()
    expect(player.html).to_have_attribute("data-outcome", "won")
    assert player.letters_in("[data-row] .hole") == "GGGGRYBO"
    player.page.go_forward()
    expect(player.html).to_have_attribute("data-outcome", "playing")
    assert player.draft() == "V[_]__"


@pytest.mark.parametrize("first_up", [0, 1])
def test_two_thumbs_that_overlap_place_both_pegs_in_order(started, first_up):
    player = started(storage_with(make_play()), touch=True)
    points = (centre(player.control("colour", name)) for name in ("green", "red"))
    thumbs = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(points)]
    devtools = player.page.context.new_cdp_session(player.page)
    for kind, touches in (
        ("touchStart", thumbs[:1]),
        ("touchStart", thumbs),
        ("touchEnd", [thumbs[first_up]]),
        ("touchEnd", []),
    ):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    player.place("B")
    assert player.draft() == "GRB[_]"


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
            const options = {bubbles: true, isPrimary: true, detail: 1};
            colour.dispatchEvent(new PointerEvent(type, options));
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
