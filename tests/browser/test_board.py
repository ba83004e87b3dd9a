"""The rules and gestures, by touch and mouse."""

import re
import time

from playwright.sync_api import expect

from game.rules import LEVELS
from tests.games import make_play, storage_with
from tests.pegs import EXAMPLES, pegs, plain_score


def hints(player):
    pairs = "all => all.map(row => [+row.dataset.exact, +row.dataset.misplaced])"
    return [tuple(pair) for pair in player.rows.evaluate_all(pairs)]


def test_a_newcomer_wins_on_each_level_by_touch(start):
    player = start(has_touch=True, is_mobile=True)
    expect(player.page.locator("#chip")).to_have_text("Medium")
    for name, level in LEVELS.items():
        player.menu("level", name)
        expect(player.slots).to_have_count(level.pegs)
        expect(player.page.locator("[data-action=colour]")).to_have_count(level.colours)
        secret, probe = player.secret(), "R" * level.pegs
        player.play(probe)
        assert player.letters_in("#secret .hole") == "_" * level.pegs
        player.place(secret)
        expect(player.control("confirm")).to_have_text("Confirm")
        player.do("confirm")
        assert player.has_outcome("won")
        assert hints(player) == [plain_score(pegs(secret), pegs(probe)), (level.pegs, 0)]
        assert player.letters_in("#secret .hole") == secret
        expect(player.page.locator("#result h2")).to_have_text("Cracked it!")
        expect(player.page.locator("#secret")).to_be_in_viewport(ratio=1)
        expect(player.rows.last).to_be_in_viewport(ratio=0.99)
    player.do("new-game")
    assert (player.has_outcome("playing"), hints(player)) == (True, [])


def test_the_four_gestures(started):
    player = started(storage_with(make_play(rows="G_V_")))
    played = player.rows.first
    assert player.draft() == "[_]___"
    player.slots.nth(2).click()
    player.place("RY")
    assert player.draft() == "[_]_RY"
    player.slots.nth(2).click()
    assert player.draft() == "__[R]Y"
    player.slots.nth(2).click()
    assert player.draft() == "__[_]Y"
    played.locator("[data-action=copy-peg]").nth(1).click()
    assert player.draft() == "__[_]Y"
    played.locator("[data-action=copy-peg]").nth(2).click()
    assert player.draft() == "[_]_VY"
    played.locator("[data-action=copy-row]").click()
    assert player.draft() == "G[_]V_"
    player.place("BBO")
    assert player.draft() == "GBVB"
    expect(player.line).to_have_text("The row is full. Pick a slot to change, or confirm.")
    player.slots.nth(1).dblclick()
    assert player.draft() == "G[_]VB"


def test_quick_taps_remove_a_peg_without_zooming_and_a_pinch_still_zooms(start):
    player = start(has_touch=True, is_mobile=True)
    player.place("R")
    box, screen = (
        player.slots.first.bounding_box(),
        player.page.context.new_cdp_session(player.page),
    )
    finger, now = {"x": box["x"] + 20, "y": box["y"] + 20}, time.time()
    for kind, ms in [("Start", 0), ("End", 40), ("Start", 150), ("End", 190)]:
        touch = {"type": f"touch{kind}", "touchPoints": [finger] if kind == "Start" else []}
        screen.send("Input.dispatchTouchEvent", {**touch, "timestamp": now + ms / 1000})
    expect(player.slots.first).not_to_have_attribute("data-colour", "red")
    assert player.page.evaluate("visualViewport.scale") == 1
    expect(player.slots.first).to_have_css("touch-action", "pinch-zoom")  # What Safari goes by.
    for kind, spread in [("Start", 20), *(("Move", n) for n in range(30, 150, 10)), ("End", 0)]:
        fingers = [{"x": 195 + side * spread, "y": 400, "id": side + 1} for side in (-1, 1)]
        points = fingers if spread else []
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.page.wait_for_function("() => visualViewport.scale > 1")


def test_a_tap_outside_a_dialog_closes_it_and_presses_nothing_behind(started):
    player = started(size=(1280, 800), touch=True)
    player.do("dialog", "settings")
    player.think()
    box = player.dialog.bounding_box()
    player.page.touchscreen.tap(box["x"] + 5, box["y"] + 200)  # Its own padding.
    player.page.mouse.move(box["x"] + 40, box["y"] + 30)
    player.page.mouse.down()
    player.page.mouse.move(5, 5)  # As when selecting text.
    player.page.mouse.up()
    expect(player.dialog).to_be_visible()
    behind = player.page.locator("[data-action=dialog][data-value=help]").bounding_box()
    player.page.touchscreen.tap(behind["x"] + 20, behind["y"] + 20)
    expect(player.dialog).to_have_count(0)


def test_refusals_the_final_row_and_a_loss(started):
    player = started(storage_with(make_play(rows="G___ " * 6)))
    player.do("confirm")
    expect(player.status).to_have_text("Place at least one peg before you confirm.")
    player.play("V")
    expect(player.line).to_have_text("Final row! Fill every slot.")
    expect(player.status).to_contain_text("1 row left. The final row must be full.")
    player.play("RYB")
    expect(player.line).to_have_text("The final row must be full.")
    expect(player.rows).to_have_count(7)
    player.place("G")
    player.control("confirm").dblclick()  # Its second click lands on a button of the ending.
    assert (player.has_outcome("lost"), player.letters_in("#secret .hole")) == (True, "RYBO")
    expect(player.status).to_contain_text("The code was red, yellow, blue and orange.")
    player.keys("1", "Enter")
    expect(player.slots).to_have_count(0)
    expect(player.rows).to_have_count(8)


def test_leaving_loses_nothing_and_ending_a_game_asks_first(start):
    player = start(storage_with(make_play()))
    player.play("RRYY", "G")
    player.place("BV")
    before = (hints(player), player.draft())
    player.follow("#level=easy")
    expect(player.slots).to_have_count(3)
    player.menu("level", "medium")
    assert (hints(player), player.draft()) == before
    player.page.goto("about:blank")
    player.page.go_back()
    assert (hints(player.ready()), player.draft()) == before
    for action in ("new-game", "give-up"):
        player.menu(action)
        expect(player.dialog).to_contain_text("counts as a loss")
        player.do("close")
        assert (hints(player), player.draft()) == before
    player.menu("give-up")
    player.do("agree")
    assert player.has_outcome("lost")


def test_language_settings_and_help(start, started):
    player = start(storage_with(make_play(rows="RYOG")), locale="sv-FI")
    page = player.page
    assert page.locator("#palette .peg").all_inner_texts() == ["Rö", "Gu", "Bl", "Or", "Vi", "Gr"]
    expect(player.line).to_have_text("Rad 1: 2 rätt placerade, 1 fel placerad.")
    player.choose(hints="red")
    expect(page.locator("#played [data-pip]").first).to_have_css(
        "background-color", "rgb(179, 22, 13)"
    )
    player.do("dialog", "help")
    expect(player.dialog).to_contain_text("rätt plats")
    expect(player.dialog).not_to_contain_text("svart", ignore_case=True)
    player.do("close")
    player.choose(language="en", theme="dark", hints="numbers", letters=False)
    expect(player.html).to_have_attribute("lang", "en")
    player = started(player.storage())
    page = player.page
    expect(player.html).to_have_css("background-color", "rgb(21, 23, 28)")
    expect(page.locator("#palette .peg").first).to_have_css("font-size", "0px")
    assert re.sub(r"\s", "", player.rows.first.locator(".hint").inner_text()) == "21"

    player.do("dialog", "help")
    examples = player.dialog.locator(".examples li")
    expect(examples).to_have_count(5)
    names = "2 exact, 1 misplaced", "4 misplaced", "1 exact", "2 exact", "2 exact"
    for number, (secret, row, _, _) in enumerate(EXAMPLES[:5]):
        assert player.letters_in(f".examples li:nth-child({number + 1}) .hole") == secret + row
        hint = examples.nth(number).locator(".plate")
        expect(hint).to_have_accessible_name(names[number])
    assert player.dialog.locator("tbody tr").last.inner_text() == "Extreme\t6\t7\t20\tThree times"


def test_the_page_does_not_depend_on_the_secret_until_the_game_ends(start):
    def page_for(secret):
        player = start(storage_with(make_play(rows="G___", secret=secret)), locale="de")
        expect(player.html).to_have_attribute("lang", "en")
        # The scripts add their links to the head in the order that the files arrive.
        head = player.page.locator("head > *").evaluate_all("all => all.map(e => e.outerHTML)")
        return sorted(head), re.sub(r"(?s)<head>.*</head>", "", player.page.content())

    assert page_for("RYBO") == page_for("OVRB")
