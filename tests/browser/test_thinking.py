"""A board to think on: notes, dragging, holding and undo."""

import time

from playwright.sync_api import expect

from tests.browser.screens import LONG_GAME, mark
from tests.games import make_play, storage_with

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


def test_notes_are_marked_with_the_palette_and_show_on_the_board(start):
    player = start(storage_with(make_play("hard", "RRYYB OOVVG")), has_touch=True)
    page, first_row = player.page, player.rows.first.bounding_box()
    player.do("notes")
    player.place("V")
    player.do("pen")
    player.do("count", "2")
    player.place("O")
    player.do("pen")
    mark(player, 1)
    player.do("pen")
    player.place("O")
    mark(player, 2)
    player.place("R")
    assert (player.draft(), player.rows.first.bounding_box()) == ("_____", first_row)
    player.do("notes")
    player.reload()
    assert player.letters_in("#secret .believed") == "O____"
    assert player.letters_in("#secret .hole:nth-child(2) .maybe i") == "_YBO_GN"
    marks = "all => all.map(hole => hole.dataset.mark ?? '')"
    assert player.rows.last.locator(".hole").evaluate_all(marks) == ["sure", "", "out", "out", ""]
    orange = player.control("colour", "orange")
    expect(orange).to_have_accessible_name("Orange, certain, there exactly twice")
    player.place("V")
    assert player.draft() == "V[_]___"

    expect(page.locator("#notes")).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 800})
    player.do("note", "3 2")
    expect(player.control("note", "3 2")).to_have_accessible_name("Place 3, yellow: crossed out")
    across = [middle(player.control("note", f"{place} 1")) for place in (1, 2)]
    assert (across[0][0] < across[1][0], across[0][1] == across[1][1]) == (True, True)
    player.control("note", "1 1").focus()
    player.keys("ArrowDown", *["ArrowRight"] * 5, "Enter")
    expect(player.status).to_have_text("Yellow: not in the code")


def test_notes_holding_and_undo_by_keyboard(start):
    player = start(storage_with(make_play()))
    player.keys("n", "6", "ArrowRight", "s", "1")
    expect(player.status).to_have_text("Place 1, red: certain")
    player.keys("Control+z", "Enter", "1", "2", "ArrowLeft", "Shift+ArrowLeft", "h")
    expect(player.status).to_have_text("Yellow is held, and stays for the next row.")
    assert (player.rows.count(), player.saved().notes.sure) == (0, set())
    player.keys("Enter")
    expect(player.slots.first).to_have_accessible_name("Place 1: yellow, held")
    assert (player.letters_in("[data-row] .hole"), player.draft()) == ("YR__", "Y[_]__")


def test_many_rows_stay_in_view_while_marking(start):
    player = start(storage_with(LONG_GAME))
    player.do("notes")
    assert player.page.evaluate(ROWS_IN_VIEW) >= 9
    player.page.set_viewport_size({"width": 360, "height": 640})
    assert player.page.evaluate(ROWS_IN_VIEW) >= 6


def test_a_finger_drags_pegs_scrolls_rows_and_may_wobble(start):
    player = start(storage_with(LONG_GAME), has_touch=True, is_mobile=True)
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


def test_a_mouse_drags_too_and_single_taps_do_the_same(start):
    player = start(storage_with(make_play(rows="GVBO")))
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
    player.reload().do("confirm")
    assert player.draft() == "[_]__R"
