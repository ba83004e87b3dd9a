"""The lesson, practice and the coach as guesser, in the page."""

from playwright.sync_api import expect

from game.rules import score
from tests.browser.activity_screens import give
from tests.browser.screens import ask
from tests.games import make_play, storage_with
from tests.pegs import pegs


def test_a_newcomer_takes_the_lesson_by_keyboard_and_keeps_the_legend(started):
    player = started()
    legend, card = player.page.locator("#welcome"), player.page.locator("#card")
    player.control("begin", "lesson").press("Enter")
    expect(player.status).to_contain_text("Tap yellow.")
    code_stands = player.page.locator("#secret").bounding_box()
    player.keys("2", "5", "3")
    credits = "all => all.map(slot => slot.dataset.credit)"
    assert player.slots.evaluate_all(credits) == ["misplaced", "none", "exact"]
    read_on = "Shift", "Enter"  # Another key between, or it would be a double Enter.
    player.keys("Enter", *read_on * 2, "1", "1", "Enter", *read_on * 4)
    expect(card).to_contain_text("Is it violet that is in the right place?")
    assert player.page.locator("#secret").bounding_box() == code_stands
    expect(player.page.locator(":focus")).to_have_text("Yes")
    player.keys("Tab", "Space")
    expect(player.status).to_contain_text("Right, the hints never say which!")
    player.keys("Enter")
    expect(player.page.locator("#chip")).to_have_text("Easy")
    player.play("R")
    started(player.storage())
    expect(legend).to_contain_text("The order of the hints means nothing.", use_inner_text=True)
    expect(legend.get_by_role("button")).to_have_count(0)
    player.play(player.secret())
    player.do("new-game")
    expect(legend).to_have_text("Play today’s code", use_inner_text=True)


def test_a_puzzle_is_made_answered_and_shared(started):
    player = started(storage_with(make_play(rows="GGGG")), touch=True)
    page = player.page
    page.evaluate("() => { navigator.share = async ({text}) => { window.sent = text; }; }")
    player.follow("#practice")
    for choice in ("unfold endless", "endless-level hard", "difficulty 2", "new-puzzle"):
        player.do(*choice.split())
    expect(player.slots).to_have_count(5)
    given, secret = player.rows.count(), player.secret()
    player.rows.first.locator("[data-action=copy-row]").tap()
    ask(player, "confirm")
    expect(page.locator("#card")).to_contain_text("Row 1 would have earned 5 black")
    assert (player.rows.count(), player.rows.first.get_attribute("data-fits")) == (given, "false")
    for _ in secret:
        player.keys("Backspace")
    player.play(secret)
    ask(player, "open-line", "1")
    player.do("share")
    player.follow(page.evaluate("sent").split()[-1].removeprefix(player.url))
    expect(page.locator("#result h2")).to_have_text("Solved!")
    player.do("leave")
    player.do("leave")
    assert player.letters_in("[data-row] .hole") == "GGGG"


def test_the_coach_guesses_a_code(started):
    player = started(storage_with(make_play(rows="GGGG")), touch=True)
    player.menu("begin", "riddle")
    player.do("by-hand")
    player.do("begin", "guesser")
    expect(player.status).to_contain_text("My row is red, yellow, blue and orange.")
    give(player, 0, 2)
    expect(player.page.locator("#card")).to_contain_text("84 codes are left")
    while player.slots.count():
        give(player, *score(pegs("GVRY"), pegs(player.draft())))
    expect(player.page.locator("#card h3")).to_contain_text("I got it in")
    player.do("leave")
    assert player.letters_in("[data-row] .hole") == "GGGG"
