"""Tips, warnings and the review, on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import ask
from tests.games import make_play, storage_with


def lit(player):
    return player.page.locator("#played [data-lit]")


def numbers(rows):
    return rows.evaluate_all("all => all.map(row => +row.dataset.row)")


@pytest.mark.parametrize("form", ["plain", "built"])
def test_a_tip_in_three_steps_and_suggestions_lead_to_a_win_that_is_counted_apart(start):
    player = start(storage_with(make_play("extreme", "OOVVRR GGGG__")))
    card = player.page.locator("#card")
    ask(player, "tip")
    expect(card).to_contain_text("Row 2 earned")
    expect(card.locator(".steps")).to_have_accessible_name("Step 1 of 3")
    assert numbers(lit(player)) == [2]
    for _ in range(2):
        player.think()
        player.page.locator("#card-next").click()
    expect(player.status).to_contain_text(card.locator(".sentences").inner_text())
    player.do("note-tip")
    expect(player.control("colour", "green")).to_have_accessible_name("Green, crossed out")
    while not player.has_outcome("won"):
        ask(player, "tip")
        ask(player, "suggest")
        player.do("use-tip")
        assert player.draft() == player.letters_in("#card .codes .hole")
        player.do("confirm")
    player.do("review")
    grades = player.page.locator("[data-grade]")
    expect(grades).to_have_count(player.rows.count())
    assert set(grades.evaluate_all("all => all.map(row => row.dataset.grade)")[2:]) <= {
        "good",
        "win",
    }
    assert player.saved().assisted


def test_the_count_the_codes_and_the_warning(start):
    player = start(storage_with(make_play(rows="GG__ _G__")), locale="sv")
    player.choose(remaining=True, warn=True, hints="red")
    expect(player.line).to_contain_text("120 koder återstår.")
    player.place("G")
    assert numbers(lit(player)) == [1, 2]
    ask(player, "warning")
    expect(player.page.locator("#card")).to_contain_text("Rad 1")
    expect(player.page.locator("#card")).not_to_contain_text("svart")
    player.keys("Escape", "Backspace")
    player.play("RYOB")
    ask(player, "codes")
    expect(player.page.locator("#card .codes > *")).to_have_count(6)


def test_rows_that_a_tip_names_are_in_view_on_a_small_phone(start):
    rows = "NNNNN GGGGG " + "RRYYB " * 8
    player = start(storage_with(make_play("hard", rows)), size=(360, 640))
    named = set()
    for _ in range(9):
        ask(player, "tip")
        named |= set(numbers(lit(player)))
        for row in lit(player).all():
            expect(row).to_be_in_viewport(ratio=0.95)
    assert {1, 2} <= named
    for part in ("#secret", "#current", "#palette", "#confirm", "#card-next"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_review_opens_at_its_start_however_the_last_one_was_scrolled(start):
    games = make_play("easy", "OOO OOO RYB"), make_play(rows="RRYB YBVO YBVO YBOG", secret="YBOG")
    player = start(storage_with(*games), size=(568, 260))
    body = player.page.locator("#card .body")
    for link in ("#level=medium", "#level=easy"):
        player.follow(link)
        player.do("review")
        expect(player.page.locator("[data-chosen] .grade")).to_be_visible()
        assert body.evaluate("body => body.scrollTop") == 0
        assert body.evaluate("body => { body.scrollTop = 999; return body.scrollTop; }") > 0


def test_the_review_is_the_board_and_always_opens_on_the_lesson(start):
    game = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")
    player = start(storage_with(make_play("easy", "OOO OOO RYB"), game), size=(1280, 800))
    card, chosen = player.page.locator("#card"), player.page.locator("#played [data-chosen]")
    place = player.page.locator("#secret").bounding_box()
    player.page.locator("#result [data-action=review]").click()
    expect(card).to_contain_text("Row 4 · only one code was left")
    assert (
        numbers(chosen),
        numbers(lit(player)),
        player.page.locator("#secret").bounding_box(),
    ) == (
        [4],
        [3],
        place,
    )
    expect(chosen.locator(".grade")).to_have_accessible_name("Mistake")
    player.do("way")
    expect(card.locator(".steps")).to_be_visible()
    assert player.letters_in("#secret .hole") == "____"
    player.keys("Escape")
    player.rows.nth(1).click()
    expect(card).to_contain_text("Row 2 · 102 codes were left")
    player.keys("ArrowRight")
    player.do("review-codes")
    expect(card.locator(".codes > *")).to_have_count(8)
    player.follow("#level=easy")
    player.do("review")
    expect(chosen).to_have_attribute("data-row", "2")
    player.do("leave")
    player.do("explain", "3")
    credits = player.rows.last.locator(".hole").evaluate_all(
        "all => all.map(e => e.dataset.credit)"
    )
    assert credits == ["exact"] * 3
