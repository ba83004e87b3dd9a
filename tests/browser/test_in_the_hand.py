"""Double taps, Back, and what phones and browsers do.

The sweep takes the first and last of each sort of control, and passes over one that an earlier
screen had in the same place. For every control on every screen:
SWEEP=all python3 -m tests pytest -k sweep
"""

import json
import os
from pathlib import Path
from pprint import pformat

import pytest
from playwright.sync_api import expect

from game.app.storage.safe_storage import PREFIX
from tests.browser import activity_screens, dialog_screens, screens
from tests.browser.probe import probed_site, run_python
from tests.games import NOON_MS, make_play, storage_with

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; size /= 2, key++) {
        try { localStorage.setItem(`filler ${key}`, "x".repeat(size)); size *= 2; } catch {}
    }
}"""
FREE_STORAGE = """() => Object.keys(localStorage).filter(key => key.startsWith("filler"))
    .forEach(key => localStorage.removeItem(key))"""

# The sweep's way back to the screen that it started from.
REWIND = """
import gc
from random import Random
from pyodide.ffi import create_proxy
from pyscript import window
from game.app.screen.cards import card_of
from game.web.page import Page
gc.unfreeze()
page = next(each for each in gc.get_objects() if isinstance(each, Page))
session, states = page.session, []
session._world = session._world._replace(rng=Random())
def finish_work():
    while session.busy:
        session.work()
    page.draw()
def remember():
    finish_work()
    states[:] = [session.state._replace(spoken=(), effect=None)]
def restore():
    session.state, session._job = states[0], None
    session._world.rng.seed(0)
    page.draw()
def card():
    return repr(card_of(session.state))
window.rewind = create_proxy(lambda name: globals()[name]())
"""


@pytest.mark.parametrize("size", [(390, 844), (360, 640)], ids=str)
@pytest.mark.parametrize(
    "walker",
    [screens, activity_screens, dialog_screens],
    ids=lambda module: module.__name__.split(".")[-1],
)
def test_the_sweep_finds_no_double_tap_that_does_more_than_one(
    new_tab, sources, network, walker, size
):
    url = network.publish("probed", probed_site(sources, built=True))
    player = new_tab(
        url, getattr(walker, "QUICK_STORAGE", walker.STORAGE), size, reduced_motion="reduce"
    )
    player.page.add_init_script(f"Date.now = () => {NOON_MS}")
    player.open().page.evaluate(Path(__file__).with_name("sweep.js").read_text("utf-8") + "0")
    run_python(player, REWIND)
    is_whole = os.environ.get("SWEEP") == "all"
    faults = {
        name: player.page.evaluate("all => sweep(all)", is_whole) for name in walker.walk(player)
    }
    assert len(faults) > 5
    assert not any(faults.values()), pformat({key: at for key, at in faults.items() if at})


def test_real_double_taps_land_only_on_what_the_player_saw(start):
    own = make_play(rows="GGGG")
    player = start(storage_with(own), reduced_motion="reduce")
    player.control("colour", "red").dblclick()
    player.menu("daily")
    player.place(player.secret())
    player.control("confirm").dblclick()
    assert player.has_outcome("won")
    player.think()
    player.control("new-game").dblclick()
    assert (player.rows.count(), player.draft(), player.saved().assisted) == (1, "RR[_]_", False)
    player.control("tip").dblclick()
    expect(player.page.locator("#card .steps")).to_have_accessible_name("Step 1 of 3")
    player.control("confirm").dblclick()
    expect(player.line).to_have_text("Row 2: 1 exact, 0 misplaced.")
    player.control("dialog", "settings").dblclick()
    player.dialog.get_by_text("Letters on the pegs").dblclick()
    expect(player.html).to_have_attribute("data-letters", "off")


def test_a_double_tap_on_a_level_copies_nothing_and_one_on_new_game_asks_for_no_tip(start):
    long_game = make_play("hard", "RRYYB GGVVO " * 6)
    player = start(storage_with(long_game, make_play(rows="RYBO")), reduced_motion="reduce")
    again = player.control("new-game")
    again.dblclick(position={"x": 4, "y": 20}, delay=75)
    assert (player.has_outcome("playing"), player.page.is_hidden("#card")) == (True, True)
    player.do("dialog", "levels")
    player.think()
    player.control("level", "hard").dblclick(delay=75)
    assert (player.rows.count(), player.draft()) == (12, "[_]____")


def test_back_closes_what_is_open_and_then_leaves(new_tab, url):
    player = new_tab(url, storage_with(make_play(rows="GGGG")))
    player.page.goto("data:text/html,<p>Before")
    player.open().do("notes")
    player.do("dialog", "help")
    for still_open in ("marking", "playing"):
        player.page.evaluate("history.back()")
        expect(player.dialog).to_have_count(0)
        expect(player.html).to_have_attribute("data-mode", still_open)
    player.menu("compose")
    player.page.go_back()
    expect(player.html).to_have_attribute("data-mode", "playing")
    player.play("RYBO")
    player.do("review")
    player.page.go_back()
    expect(player.html).to_have_attribute("data-mode", "over")
    player.do("review")
    player.do("leave")
    player.page.evaluate("history.back()")
    expect(player.page.get_by_text("Before")).to_be_visible()


def test_a_win_on_a_full_storage_is_saved_as_the_page_closes(start):
    asked = "navigator.storage.persist = async () => { sessionStorage.asked = 'yes'; }"
    player = start(storage_with(make_play(rows="GGGG")), script=asked)
    assert player.page.evaluate("sessionStorage.asked") is None
    player.page.evaluate(FILL_STORAGE)
    player.play("RYBO")
    expect(player.page.locator("#banner")).to_contain_text("full or blocked")
    player.page.evaluate(FREE_STORAGE)
    assert f"{PREFIX}result:medium.free.test" in player.reload().storage()
    assert player.page.evaluate("sessionStorage.asked") == "yes"


def test_tabs_keep_their_own_game_and_take_many_changes_together(start):
    hard = start(storage_with(make_play("hard", "RRRRR")))
    easy = start(beside=hard, fragment="#level=easy")
    easy.play("R")
    expect(hard.reload().slots).to_have_count(5)
    hard.do("dialog", "levels")
    hard.page.evaluate("""() => {
        const {getItem} = Storage.prototype;
        window.looks = 0;
        Storage.prototype.getItem = function (key) {
            looks += key.endsWith(":settings");
            return getItem.call(this, key);
        };
    }""")
    results = storage_with(*(make_play(rows="RYBO", tag=str(n)) for n in range(1000)))
    results |= storage_with(make_play("hard", "RRRRR GGGGG"))
    easy.page.evaluate("items => { Object.assign(localStorage, items); }", results)
    expect(hard.rows).to_have_count(2)
    assert hard.page.evaluate("looks") < 20


def test_a_link_is_announced_once_and_pegs_are_left_as_they_are(new_tab, url):
    listen = """window.said = [];
        addEventListener("DOMContentLoaded", () => new MutationObserver(changes => said.push(
            ...changes.map(change => change.addedNodes[0]?.data))
        ).observe(document.querySelector("[role=status]"), {childList: true}));"""
    player = new_tab(url, script=listen).open("#level=hard")
    assert sum("Hard" in text for text in player.page.evaluate("said")) == 1
    assert player.page.locator(".peg").evaluate_all("all => all.every(peg => !peg.translate)")
    expect(player.html).to_have_css("overscroll-behavior-y", "none")


def test_an_app_on_the_home_screen_exports_through_the_share_sheet(start):
    script = """navigator.standalone = true;
        navigator.share = async ({files}) => {
            if (!window.isSecond) throw new DOMException("", window.isSecond = "NotAllowedError");
            window.shared = await files[0].text();
        }"""
    player = start(storage_with(make_play(rows="GGGG")), script=script)
    player.do("dialog", "settings")
    player.do("export")
    player.page.get_by_role("button", name="Save the file").click()
    backup = json.loads(player.page.wait_for_function("() => window.shared").json_value())
    assert [game["rows"] for game in backup["games"]] == ["GGGG"]
    empty = {"name": "backup.json", "mimeType": "text/plain", "buffer": b""}
    player.page.set_input_files("input[type=file]", empty)
    expect(player.dialog).to_contain_text("The file is empty.")
