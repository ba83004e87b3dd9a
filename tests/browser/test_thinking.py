"""A board to think on: notes, dragging, holding and undo."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LONG_GAME
from tests.games import make_play, storage_with
from tests.pegs import pegs

ROWS_IN_VIEW = """() => {
    const frame = document.getElementById("history").getBoundingClientRect();
    return [...document.querySelectorAll("[data-row]")].map(row => row.getBoundingClientRect())
        .filter(row => row.top >= frame.top - 1 && row.bottom <= frame.bottom + 1).length;
}"""


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(player, start, end, rest=0):
    """One finger from point to point, after resting so many seconds by the events' own time."""
    screen, now = player.page.context.new_cdp_session(player.page), time.time() - rest - 0.1

    def touch(kind, seconds, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": now + seconds}
        screen.send("Input.dispatchTouchEvent", event)

    player.think()
    touch("Start", 0, start)
    for step in range(1, 9):
        point = [a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)]
        touch("Move", rest + step / 100, point)
    touch("End", rest + 0.09)
    player.page.evaluate("new Promise(requestAnimationFrame)")


def marks(player, row):
    holes = player.rows.nth(row).locator(".hole")
    return holes.evaluate_all("all => all.map(hole => hole.dataset.mark ?? '')")


def test_notes_take_taps_and_drags_on_the_grid_and_on_played_pegs(started):
    player = started(storage_with(make_play("hard", "RRYYB OOVVG")), touch=True)
    player.do("notes")
    first, second = (row.locator(".hole") for row in player.rows.all())
    stroke(player, middle(first.first), middle(first.last))
    second.first.tap()
    second.first.tap()
    player.place("V")
    assert (marks(player, 0), marks(player, 1)) == (
        ["out"] * 5,
        ["sure", "", "absent", "absent", ""],
    )
    green = [player.page.locator(f"#notes [data-cross='out green {at}']") for at in range(1, 6)]
    assert [middle(cell)[0] for cell in green] == pytest.approx(
        [middle(peg)[0] for peg in first.all()], abs=1
    )
    stroke(player, middle(green[1]), middle(green[4]))
    expect(green[3]).to_have_accessible_name("Green in place 4: not here")
    player.do("notes")
    assert player.letters_in("#secret .believed") == "O____"
    assert player.letters_in("#secret .hole:nth-child(2) .maybe i") == "_YBO__N"
    expect(player.control("colour", "orange")).to_have_accessible_name("Orange, it is here")
    expect(player.page.locator("#notes")).to_be_hidden()
    player.resize(1280, 800)
    player.do("note", "count blue 2")
    player.place("V")
    assert (player.draft(), player.saved().notes.counts(pegs("B")[0])) == ("V[_]___", [0, 1])


def test_notes_holding_undo_and_redo_by_keyboard(started):
    player = started(storage_with(make_play()))
    player.keys("n", "6", "ArrowDown", "ArrowRight", "Enter", "Enter")
    expect(player.status).to_have_text("Yellow in place 1: it is here.")
    player.keys("Control+z")
    expect(player.status).to_have_text("Undone. Yellow in place 1: not here.")
    player.page.dispatch_event(":focus", "keydown", {"key": "z", "ctrlKey": True, "shiftKey": True})
    expect(player.status).to_have_text("Redone. Yellow in place 1: it is here.")
    player.keys("Escape", "1", "2", "ArrowLeft", "Shift+ArrowLeft", "h")
    expect(player.status).to_have_text("Yellow is held, and stays for the next row.")
    player.keys("Enter")
    expect(player.slots.first).to_have_accessible_name("Place 1: yellow, held")
    assert (player.letters_in("[data-row] .hole"), player.draft()) == ("YR__", "Y[_]__")


def test_the_grid_and_many_rows_are_in_view_and_large_enough(started):
    player = started(storage_with(LONG_GAME))
    player.do("notes")
    sides = """all => all.map(e => e.getBoundingClientRect()).flatMap(b => [b.width, b.height])"""
    for size, rows in (((390, 844), 9), ((360, 640), 5), ((320, 568), 3)):
        player.resize(*size)
        assert player.page.evaluate(ROWS_IN_VIEW) >= rows
        assert min(player.page.locator("[data-cross]").evaluate_all(sides)) >= 24
        expect(player.page.locator("#notes [data-grid]")).to_be_in_viewport(ratio=0.99)


def test_a_finger_drags_pegs_scrolls_rows_and_may_wobble(started):
    player = started(storage_with(LONG_GAME), touch=True)
    slots = [middle(slot) for slot in player.slots.all()]
    played = middle(player.rows.nth(-3).locator(".hole").nth(2))
    stroke(player, middle(player.control("colour", "green")), slots[3])
    stroke(player, played, slots[0], rest=0.4)
    assert player.draft() == "B[_]_G__"
    stroke(player, slots[0], slots[3])
    assert player.draft() == "G[_]_B__"
    stroke(player, slots[3], (slots[3][0], slots[3][1] - 150))
    assert player.draft() == "G__[_]__"
    x, y = middle(player.control("colour", "red"))
    stroke(player, (x, y), (x + 12, y - 13))
    stroke(player, (x, y), (x + 3, y + 2))
    assert player.draft() == "G__RR[_]"
    stroke(player, (played[0], played[1] - 200), played)
    player.page.wait_for_function("() => document.getElementById('history').scrollTop < -50")
    assert (player.draft(), player.page.locator("#dragged").count()) == ("G__RR[_]", 0)


def test_a_mouse_drags_too_and_single_taps_do_the_same(started):
    player = started(storage_with(make_play(rows="GVBO")))
    player.place("RY")
    player.slots.first.drag_to(player.slots.last)
    player.rows.first.locator(".hole").first.drag_to(player.slots.nth(2))
    assert player.draft() == "[_]YGR"
    player.slots.nth(1).click()
    player.do("nudge", "1")
    assert player.draft() == "_G[Y]R"
    player.do("step-back")
    assert player.draft() == "_G[_]R"
    for _ in range(3):
        player.control("undo").click()
    assert player.draft() == "[_]Y_R"
    player.slots.last.click()
    player.do("hold")
    player.do("confirm")
    assert player.draft() == "[_]__R"
