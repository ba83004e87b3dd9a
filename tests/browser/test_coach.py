"""The coach on the page: its hooks, its drawings, and what stays in view."""

from playwright.sync_api import expect

from game.app.kinds.links import link_to_share
from game.app.kinds.puzzle import puzzle_play
from game.app.practice.course import game_from
from tests.browser.screens import ask
from tests.games import make_play, storage_with


def attributes(player, selector, name):
    return player.page.locator(selector).evaluate_all(f"all => all.map(e => e.dataset.{name})")


def test_the_check_and_then_the_main_button_lead_to_a_win(started):
    player = started(storage_with(make_play("hard", "RRYYB OOVVG YBNVR", "YBNGO")))
    card, onward = (
        player.page.locator("[data-coach]"),
        player.page.locator("[data-coach] [data-next]"),
    )
    expect(card).to_have_count(0)
    player.place("YBNGG")
    ask(player, "tip")
    assert attributes(player, "[data-row]", "fits") == ["true", "false", "true"]
    assert attributes(player, "[data-row='2'] .hole", "credit") == [None] * 4 + ["exact"]
    expect(player.rows.nth(1).locator(".would")).to_have_accessible_name(
        "It would have earned 1 exact"
    )
    while not player.has_outcome("won"):
        while onward.count():
            onward.click()
            expect(card).not_to_have_attribute("aria-busy", "true")
        assert set(attributes(player, "[data-row]", "fits")) == {"true"}
        player.do("confirm")
        expect(card).to_have_count(0)
        if player.has_outcome("playing"):
            ask(player, "tip")
    assert player.saved().assisted


def test_what_a_tip_speaks_of_is_in_view_on_a_small_phone(started):
    rows = "RYVV " + "BBOO " * 4 + "GBYR"
    player = started(storage_with(make_play("medium", rows, "GVRY")), size=(320, 568))
    onward, seen = player.page.locator("[data-next]"), 0
    ask(player, "tip")
    place = onward.bounding_box()
    while onward.count():
        assert onward.bounding_box() == place
        for row in player.page.locator("#played [data-lit], #cases .row").all():
            expect(row).to_be_in_viewport(ratio=0.9)
        seen += player.page.locator("[data-case]").count()
        onward.click()
    assert seen == 2 * 3  # The list is laid out, and then offered as a choice.
    for part in ("#secret", "#current", "#palette", "[data-action=confirm]"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_review_opens_at_its_start_however_the_last_one_was_scrolled(started):
    games = make_play("easy", "OOO OOO RYB"), make_play(rows="RRYB YBVO YBVO YBOG", secret="YBOG")
    player = started(storage_with(*games), size=(568, 260))
    body = player.page.locator("#card .body")
    for link in ("#level=medium", "#level=easy"):
        player.follow(link)
        ask(player, "review")
        assert body.evaluate("body => body.scrollTop") == 0
        assert body.evaluate("body => { body.scrollTop = 999; return body.scrollTop; }") > 0


def test_the_review_is_the_board_and_stays_where_it_was_on_a_wide_screen(started):
    game = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")
    player = started(storage_with(game), size=(1280, 800))
    card, place = player.page.locator("#card"), player.page.locator("#secret").bounding_box()
    ask(player, "review")
    expect(card).to_contain_text("Row 4 · only one code was left")
    assert attributes(player, "[data-fits=false]", "row") == ["3"]
    assert player.page.locator("#secret").bounding_box() == place
    expect(player.page.locator("[data-chosen] .grade")).to_have_accessible_name("Mistake")
    player.rows.nth(1).click()
    expect(card).to_contain_text("Row 2 · 102 codes were left")
    player.keys("ArrowRight")
    player.do("review-codes")
    expect(card.locator(".codes > *")).to_have_count(8)


def test_a_solved_puzzle_shows_its_stars_and_its_whole_way_on_a_small_phone(started):
    player = started(size=(320, 568))
    page = player.page
    player.follow(link_to_share(puzzle_play(game_from("medium GOVY VROY VGRY VGRV OBGV"))))
    expect(page.locator("[data-stars='2'] [data-filled]")).to_have_count(2)
    player.play("GOVY")
    lines = page.locator("#result [data-action=open-line]")
    expect(lines).to_have_count(5)
    for control in (*lines.all(), player.control("next-puzzle")):
        expect(control).to_be_in_viewport(ratio=0.95)
    assert player.axe_violations() == []
    lines.nth(1).press("Enter")
    expect(page.locator("[data-coach]")).to_contain_text("So red is out.")
    player.do("in-short")
    expect(lines.nth(1)).to_have_attribute("aria-current", "step")
