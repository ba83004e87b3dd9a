"""The lesson, practice and the coach as guesser, in the page."""

from playwright.sync_api import expect

from game.rules import score
from tests.browser.activity_screens import give
from tests.browser.screens import ask
from tests.games import make_play, storage_with
from tests.pegs import pegs


def test_a_newcomer_takes_the_lesson_by_keyboard_and_keeps_the_legend(start):
    player = start()
    legend, card = player.page.locator("#welcome"), player.page.locator("#card")
    player.control("lesson").press("Enter")
    expect(player.status).to_contain_text("Tap yellow.")
    code_stands = player.page.locator("#secret").bounding_box()
    player.keys("2", "5", "3")
    credits = "all => all.map(slot => slot.dataset.credit)"
    assert player.slots.evaluate_all(credits) == ["misplaced", "none", "exact"]
    for keys in (
        ["Enter"],
        ["Shift", "Enter"],
        ["Shift", "Enter"],
        ["1", "1", "Enter"],
        ["Shift", "Enter"],
    ):
        player.keys(*keys)
    expect(card).to_contain_text("Is it violet that is in the right place?")
    assert player.page.locator("#secret").bounding_box() == code_stands
    expect(player.page.locator(":focus")).to_have_text("Yes")
    player.keys("Tab", "Space")
    expect(player.status).to_contain_text("Right, the hints never say which!")
    player.keys("Enter")
    expect(player.page.locator("#chip")).to_have_text("Easy")
    player.play("R")
    player.reload()
    expect(legend).to_contain_text("The order of the hints means nothing.", use_inner_text=True)
    expect(legend.get_by_role("button")).to_have_count(0)
    player.play(player.secret())
    player.do("new-game")
    expect(legend).to_be_hidden()


def test_a_puzzle_is_made_answered_shared_and_printed(start, url):
    script = """navigator.share = async ({text}) => { window.sent = text; };
        print = () => { window.printed = 1; }"""
    player = start(
        storage_with(make_play(rows="GGGG")), fragment="#practice", script=script, has_touch=True
    )
    page = player.page
    for choice in ("open endless", "level hard", "difficulty 2", "puzzle"):
        player.do("activity", choice)
    expect(player.slots).to_have_count(5)
    given, secret = player.rows.count(), player.secret()
    player.rows.first.locator("[data-action=copy-row]").tap()
    ask(player, "confirm")
    expect(page.locator("#card")).to_contain_text("object")
    assert (player.rows.count(), page.locator("#played [data-lit]").count() > 0) == (given, True)
    for _ in secret:
        player.keys("Backspace")
    player.play(secret)
    ask(player, "way")
    player.do("share")
    player.follow(page.evaluate("sent").split()[-1].removeprefix(url))
    expect(page.locator("#result h2")).to_have_text("Solved!")

    player.do("practice")
    player.do("activity", "sheet")
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    expect(page.locator("#app")).to_be_hidden()
    expect(
        page.locator("#sheet .puzzles section:visible, #sheet .answers section:visible")
    ).to_have_count(12)
    expect(page.locator("#sheet .at-a-glance .peg:visible")).to_have_count(6 * 5)
    expect(page.locator("#sheet .of-answers")).to_have_css("break-before", "page")
    page.emulate_media(media="screen")
    player.do("new-game")
    assert player.letters_in("[data-row] .hole") == "GGGG"


def test_back_leads_from_a_puzzle_to_the_list_after_a_reload_too(start):
    player = start(storage_with(make_play(rows="GGGG")), fragment="#practice")
    player.do("activity", "open reading")
    player.do("activity", "course reading 1")
    player.reload().page.go_back()
    expect(player.page.locator("#practice")).to_be_visible()
    player.page.go_back()
    expect(player.rows).to_have_count(1)


def test_the_coach_guesses_a_code_across_a_reload(start):
    player = start(storage_with(make_play(rows="GGGG")), has_touch=True)
    player.menu("guesser")
    expect(player.status).to_contain_text("My row is red, red, yellow and blue.")
    give(player, 0, 2)
    player.reload()
    expect(player.page.locator("#card")).to_contain_text("102 codes are left")
    while player.slots.count():
        give(player, *score(pegs("GVBR"), pegs(player.draft())))
    expect(player.page.locator("#card h3")).to_contain_text("I got it in")
    player.do("leave")
    assert player.letters_in("[data-row] .hole") == "GGGG"
