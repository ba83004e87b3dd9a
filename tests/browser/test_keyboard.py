"""Playing by keyboard, and what a screen reader gets."""

import pytest
from playwright.sync_api import expect

from tests.games import make_play, storage_with


def focused(player):
    return player.page.locator(":focus")


def test_a_whole_game_with_no_click(started):
    player = started(storage_with(make_play()))
    player.keys("1", "2", "3", "7", "Backspace")
    assert player.draft() == "RY[_]_"
    player.keys("ArrowLeft", "ArrowLeft", "Delete", "ArrowRight", "5")
    assert player.draft() == "_V[_]_"
    player.keys("6", "Enter", "ArrowUp")
    expect(focused(player)).to_have_accessible_name("Copy row 1")
    player.keys("Enter")
    assert player.draft() == "[_]VG_"
    player.keys("ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Space", "Enter")
    assert player.letters_in("[data-row='2'] .hole") == "GVG_"
    player.keys("ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown")
    expect(focused(player)).to_have_accessible_name("Current row, 3 of 8")
    player.type("RYBO")
    player.page.keyboard.down("Enter")
    player.keys("Enter")  # Held down, so this one is a repeat.
    assert player.has_outcome("won")
    expect(focused(player)).to_have_text("Cracked it!")
    player.control("new-game").press("Enter")
    assert player.draft() == "[_]___"


def test_a_double_enter_does_not_skip_the_result(started):
    player = started(storage_with(make_play()))
    player.type("RYBO")
    player.keys("Enter", "Enter")
    assert player.has_outcome("won")


def tab_to(player, selector):
    for _ in range(40):
        if player.page.locator(f"{selector}:focus").count():
            return
        player.keys("Tab")
    pytest.fail(f"Tab does not lead to {selector}")


def test_a_whole_game_with_notes_and_tips_by_keyboard_alone(started):
    player = started(storage_with(make_play()))
    card = player.page.locator("[data-coach]:not([aria-busy])")
    player.keys("6", "5", "Enter", "n", "6", "Escape")
    expect(player.control("colour", "green")).to_have_accessible_name("Green, not in the code")
    tab_to(player, "[data-action=tip]")
    player.keys("Enter")
    is_noted = False
    while not player.has_outcome("won"):
        expect(card).to_be_visible()
        if not is_noted and (is_noted := player.control("note-page").count()):
            tab_to(player, "[data-action=note-page]")
            player.keys("Space")
            expect(player.status).to_contain_text("Your notes are updated.")
            tab_to(player, "[data-next]")
        elif card.locator("[data-next]").count():
            expect(card.locator("[data-next]")).to_be_focused()
            player.keys("Space")
        else:
            rows = player.rows.count()
            player.keys("Enter")
            expect(player.rows).to_have_count(rows + 1)
            player.keys("t")
    expect(focused(player)).to_have_text("Cracked it!")
    assert is_noted
    tab_to(player, "[data-action=review]")
    player.keys("Enter")
    expect(player.page.locator("[data-grade]")).to_have_count(player.rows.count())


def test_enter_confirms_after_clicks_but_presses_a_button_reached_by_tab(started):
    player = started(storage_with(make_play()))
    player.place("GGVV")
    player.keys("Enter")
    assert (player.rows.count(), player.draft()) == (1, "[_]___")
    player.do("dialog", "help")
    player.keys("1", "Escape", "2", "Enter")
    assert player.letters_in("[data-row='2'] .hole") == "Y___"
    player.keys(*["Tab"] * 6, "Enter", "Enter")
    assert (player.rows.count(), player.draft()) == (2, "YY[_]_")
    player.control("dialog", "settings").focus()
    player.keys("Enter")
    expect(player.dialog).to_contain_text("Settings")
    player.keys("Escape")
    expect(focused(player)).to_have_accessible_name("Settings")
    player.keys("3", "Enter")
    assert (player.rows.count(), player.dialog.count()) == (3, 0)


def test_closing_a_dialog_returns_the_focus_to_what_opened_it(started):
    player = started(storage_with(make_play()))
    ways = ("levels", "today", "calendar")
    for name in ways:
        player.control("dialog", name).press("Enter")
    for name in reversed(ways):
        player.control("close").press("Enter")
        expect(player.control("dialog", name)).to_be_focused()
    player.keys("Enter")
    player.control("level", "hard").press("Enter")
    expect(player.page.locator("#current")).to_be_focused()


def test_other_layouts_and_the_browsers_shortcuts(started):
    player = started()

    def is_taken(**key):
        return player.page.evaluate(
            """key => !document.body.dispatchEvent(
                new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ...key}))""",
            key,
        )

    assert is_taken(key="&", code="Digit1")
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        assert not is_taken(key="2", code="Digit2", **{modifier: True})
        assert not is_taken(key="ArrowLeft", code="ArrowLeft", **{modifier: True})
    assert not is_taken(key="F5", code="F5")
    player.page.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}))")
    player.choose(digits=False)
    assert not is_taken(key="2", code="Digit2")
    assert player.draft() == "R[_]__"


def test_one_announcement_for_a_row_and_one_tab_stop_for_all_rows(started):
    player = started(storage_with(make_play("extreme", "GGGGGG " * 17)))
    player.place("YYRRRR")
    player.status.evaluate("""region => {
        window.said = [];
        new MutationObserver(() => said.push(region.textContent))
            .observe(region, {childList: true, characterData: true, subtree: true});
    }""")
    player.do("confirm")
    assert player.page.evaluate("said") == [
        "Row 18: yellow, yellow, red, red, red and red. 1 exact, 4 misplaced. 2 rows left."
    ]
    expect(player.page.locator("[role=status], [role=alert], [aria-live]")).to_have_count(1)
    expect(player.page.locator("#played button:not([tabindex='-1'])")).to_have_count(1)
    expect(player.slots.first).to_have_accessible_name("Place 1: blank")
    player.do("dialog", "stats")
    expect(player.dialog.locator("[role=status]")).to_have_count(1)
