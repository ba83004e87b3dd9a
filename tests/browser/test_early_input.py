"""What the player does while Python starts."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from game.app.playing.editor import Editor
from game.app.playing.notation import letters_of
from game.app.storage.store import Store
from game.rules import LEVELS
from tests.games import TODAY, make_play, storage_with

BOXES = """() => [...document.querySelectorAll("#app :is(button, .row, .hole, #board)")]
    .map(part => part.getBoundingClientRect()).filter(box => box.width).map(box => box.toJSON())"""
SLOTS = """all => all.map(slot => [slot.dataset.colour, slot.textContent,
    [slot, ...slot.querySelectorAll("*")].map(part => part.getAttribute("aria-label"))])"""


@pytest.fixture
def start_again(network):
    """Reloads, and keeps Python from starting until the network is mended."""

    def start_again(player):
        network.hold("pyscript.toml")
        player.page.route("**/pyscript.toml", lambda route: route.continue_())  # No HTTP cache.
        player.page.reload(wait_until="domcontentloaded")
        return player

    return start_again


def as_shown(editor):
    letters = enumerate(letters_of(editor.pegs))
    return "".join(f"[{peg}]" if slot == editor.selected else peg for slot, peg in letters)


def waiting(player):
    return player.page.locator("[data-waiting]").evaluate_all(
        "all => all.map(e => e.dataset.action)"
    )


def games_in(player):
    return {key: text for key, text in player.storage().items() if ":picture:" not in key}


def test_a_new_player_sees_the_board_progress_and_rules_and_nothing_jumps(new_tab, url, network):
    network.hold(".wasm")
    player = new_tab(url, locale="sv").open("#level=hard", wait=False)
    expect(player.page.locator("#welcome p")).to_have_count(4)
    expect(player.page.locator("#welcome")).to_contain_text("Knäck koden", use_inner_text=True)
    expect(player.page.locator("#loading")).to_have_text(re.compile(r"Laddar spelet … \d+\s%"))
    assert player.axe_violations() == []
    before = player.page.evaluate(BOXES)
    network.mend()
    assert player.ready().page.evaluate(BOXES) == before
    assert player.draft() == "[_]____"


def test_every_gesture_shows_at_once_as_it_would_after_the_start(new_tab, url, network):
    network.hold(".wasm")
    player, rng = new_tab(url).open(wait=False), Random(1)
    player.place("RYBO")
    assert (player.draft(), player.status.inner_text()) == ("RYBO", "Place 4: orange")
    editor = Editor.holding(LEVELS["medium"].palette[:4])
    for _ in range(6):
        slot, colour = rng.randrange(4), rng.choice(LEVELS["medium"].palette)
        gestures = [
            (player.place, letters_of([colour]), Editor.place, colour),
            *[(player.keys, str(colour.value), Editor.place, colour)] * 3,
            *[(player.press, player.slots.nth(slot), Editor.tap, slot)] * 2,
            (player.keys, "ArrowLeft", Editor.move, -1),
            (player.keys, "ArrowRight", Editor.move, 1),
            (player.keys, "Backspace", Editor.step_back),
            (player.keys, "Delete", Editor.clear),
        ]
        for do, what, change, *values in rng.sample(gestures, len(gestures)):
            do(what)
            editor = change(editor, *values)
            assert player.draft() == as_shown(editor)
    player.keys("7")  # Medium has six colours.
    player.slots.nth(2).focus()
    shown = player.slots.evaluate_all(SLOTS)
    network.mend()
    assert player.ready().slots.evaluate_all(SLOTS) == shown
    assert (player.draft(), as_shown(player.saved().editor)) == (as_shown(editor),) * 2
    expect(player.slots.nth(2)).to_be_focused()


@pytest.mark.parametrize("form", ["plain", "built"])
def test_a_returning_player_sees_their_board_and_plays_on(start, start_again, network):
    player = start(storage_with(make_play("extreme", "GGVVN_ " * 16), language="sv", theme="dark"))
    player.place("B")
    player.still()
    before = player.page.evaluate(BOXES)
    assert (start_again(player).page.evaluate(BOXES), player.draft()) == (before, "B[_]____")
    expect(player.control("confirm")).to_have_text("Bekräfta")
    expect(player.html).to_have_css("background-color", "rgb(21, 23, 28)")
    player.rows.last.locator("[data-action=copy-peg]").first.click()
    assert player.draft() == "BG[_]___"
    player.rows.last.locator("[data-action=copy-row]").click()
    assert player.draft() == "GGVVN[_]"

    player.do("dialog", "help")
    assert waiting(player) == ["dialog"]
    player.keys("4")
    assert waiting(player) == []
    player.do("confirm")
    player.keys("Escape")
    assert waiting(player) == []
    player.do("dialog", "help")
    player.keys("Backspace", "5", "Enter", "Enter")
    assert waiting(player) == ["confirm"]
    expect(player.page.locator("#loading")).to_contain_text("”Bekräfta” väntar")
    expect(player.html).to_have_attribute("data-state", "loading")
    network.mend()
    assert player.ready().letters_in("[data-row='17'] .hole") == "GGVVNV"
    assert (player.rows.count(), player.draft(), waiting(player)) == (17, "[_]_____", [])
    expect(player.dialog).to_have_count(0)


def test_nothing_that_could_surprise_is_kept(start, start_again, network):
    daily = make_play(rows="RYBO", kind="daily", tag=TODAY.isoformat())
    player = start(storage_with(make_play(rows="GGVV"), daily))
    before = games_in(player)
    start_again(player)
    for action in ("new-game", "new-game", "share", "review"):
        assert player.control(action).evaluate("e => getComputedStyle(e).filter") != "none"
        player.do(action)
        assert waiting(player) == []
        expect(player.page.locator("#loading")).to_contain_text("once the game has started")
    player.do("dialog", "stats")
    network.mend()
    expect(player.ready().dialog).to_have_id("stats")
    assert games_in(player) == before

    player.follow("#level=medium")
    start_again(player).place("R")
    player.keys("ArrowUp", "Enter")
    network.mend()
    assert (player.ready().rows.count(), player.draft()) == (1, "R[_]__")


def test_early_input_is_not_played_on_a_board_that_the_player_did_not_see(new_tab, url, network):
    network.hold(".wasm")
    save = storage_with(make_play(rows="GGVV"))
    player = new_tab(url, save).open(wait=False)  # There is a save, but no picture of it.
    player.play("BBB")
    network.mend()
    expect(player.ready().line).to_contain_text("your first taps were not used")
    assert save.items() <= player.storage().items()


def test_early_pegs_after_a_reload_land_on_the_board_that_is_shown(start, start_again, network):
    player = start(fragment="#board=4-6-4/1122.10")
    start_again(player).place("GV")
    assert (player.letters_in("[data-row] .hole"), player.draft()) == ("RRYY", "GV[_]_")
    expect(player.page.locator("#chip")).to_have_text("Own board")
    network.mend()
    assert (player.ready().rows.count(), player.draft()) == (1, "GV[_]_")

    # With no picture of it, an empty board has only its size in common with the game.
    player.do("dialog", "boards")
    player.do("new-board", "4-6-1")
    player.page.add_init_script("localStorage.removeItem('code-breaker:picture:reload')")
    start_again(player).place("GV")
    expect(player.page.locator("#chip")).to_have_text("Medium")
    network.mend()
    expect(player.ready().line).to_contain_text("your first taps were not used")
    assert player.draft() == "[_]___"


def test_only_the_first_of_two_early_rows_is_played_and_the_rest_gets_a_word(new_tab, url, network):
    network.hold(".wasm")
    player = new_tab(url).open(wait=False)
    player.do("decline-lesson")
    expect(player.control("begin", "lesson")).to_have_count(0)
    player.play("RY", "BO")
    player.keys("Backspace")
    player.do("dialog", "help")
    assert (player.draft(), waiting(player)) == ("RY[_]_", ["confirm"])
    expect(player.page.locator("#loading")).to_contain_text("The next one has to wait.")
    # Neither a tap that was made before the takeover, nor the second half of a double tap.
    player.page.evaluate("""() => {
        window.queued = new MouseEvent("click", {bubbles: true});
        new MutationObserver(([{target}]) => { window.held ??= target.dataset.action; })
            .observe(document.body, {subtree: true, attributeFilter: ["data-arriving"]});
    }""")
    network.mend()
    player.ready().control("colour").evaluate("colour => colour.dispatchEvent(queued)")
    assert (player.letters_in("[data-row] .hole"), player.draft()) == ("RY__", "[_]___")
    assert player.page.evaluate("held") == "confirm"
    expect(player.line).to_contain_text("The taps after it came too early.")
    assert Store(player.storage()).welcome() == "legend"


def test_a_cached_picture_is_only_a_picture_and_only_of_these_views(new_tab, url, network):
    network.hold(".wasm")
    player = new_tab(url).open(wait=False)
    markup = "<img src=x>"
    parts = {"h1": {"text": markup, "set": {"onclick": "1"}}, "script": {"text": markup}}
    for version, heading in (
        (player.page.evaluate("boot.pictureVersion()"), markup),
        ("another", "Code Breaker"),
    ):
        picture = json.dumps({"version": version, "parts": parts})
        player.page.evaluate(
            "text => { localStorage['code-breaker:picture:last'] = text }", picture
        )
        player.page.reload(wait_until="domcontentloaded")
        expect(player.page.locator("#app h1")).to_have_text(heading)
        assert player.page.locator("[onclick], img[src=x]").count() == 0
        assert markup not in player.page.locator("script[type=py]").text_content()
