"""A walk through the lesson, practice and the coach as guesser."""

from playwright.sync_api import expect

from game.app.storage.safe_storage import PREFIX
from tests.browser.screens import ask
from tests.games import make_play, storage_with

STORAGE = {f"{PREFIX}welcome": '{"version":1,"offer":true}'} | storage_with(
    make_play(secret="YBOG")
)


def give(player, exact, misplaced):
    player.do("give", f"exact {exact}")
    player.do("give", f"misplaced {misplaced}")
    player.do("confirm")
    expect(player.page.locator("#card")).not_to_contain_text("…")


def walk(player):
    """Yields the name of each screen while it is showing. Starts from STORAGE."""
    yield "welcome"
    player.do("dialog", "stats")
    expect(player.dialog.locator(".invitation:visible")).to_be_visible()
    yield "a newcomer's progress"
    player.do("close")
    player.do("dialog", "help")
    player.do("begin", "lesson")
    player.place("YV")
    yield "lesson"
    player.place("B")
    for _ in range(3):
        player.do("confirm")
    for _ in range(2):
        player.do("colour", "red")
    for _ in range(2):
        player.do("confirm")
    expect(player.page.locator("[data-fits=false]")).to_have_count(1)
    yield "check in the lesson"
    for _ in range(3):
        player.do("confirm")
    expect(player.control("answer")).to_be_visible()
    yield "question"
    player.do("leave")
    player.play("RRYB", "YBVO", "YGBO", "YGBO")
    yield "legend"
    player.play("YBOG")
    player.do("review")
    player.do("retry")
    player.play("GBOY")
    expect(player.page.locator("[data-grade]")).to_have_count(1)
    yield "retry"
    player.follow("#practice")
    player.do("unfold", "endless")
    expect(player.page.locator(".mistakes")).to_contain_text("1")
    yield "practice"
    player.do("sheet")
    expect(player.control("print")).to_be_visible()
    yield "sheet"
    player.do("leave")
    player.do("unfold", "compare")
    ask(player, "exercise")
    yield "example"
    player.do("try-it")
    player.play(player.secret())
    yield "solved"
    player.do("leave")
    player.do("unfold", "fit")
    yield "chapter"
    player.page.locator("[data-action=exercise]").nth(3).click()
    ask(player, "answer", "no")
    yield "exercise"
    player.follow("#daily=puzzle-7")
    player.do("copy-row", "1")
    player.do("confirm")
    yield "daily-puzzle"
    player.menu("give-up")
    player.do("agree")
    expect(player.page.locator("[data-streak] .solution")).to_be_visible()
    yield "a daily puzzle's ending"
    player.do("dialog", "today")
    expect(player.dialog.locator("[data-streak]")).to_be_visible()
    yield "today"
    player.follow("#level=medium")
    player.menu("begin", "riddle")
    yield "no riddle yet"
    player.page.locator("#riddle textarea").fill("GRWK 2 1\nBWRR 0 3\nYKWB one hit")
    player.do("explain", "3")
    yield "riddle"
    player.do("give", "exact 2")
    player.do("give", "misplaced 1")
    player.do("close-card")
    player.do("confirm")
    expect(player.page.locator("[data-stars]")).to_be_visible()
    yield "a riddle with one answer"
    ask(player, "way")
    yield "its solution in short"
    player.do("dialog", "boards")
    player.do("dialog", "board-size")
    expect(player.control("symbol")).to_be_visible()
    yield "board-size"
    player.do("close")
    player.do("close")
    player.menu("begin", "riddle")
    player.do("by-hand")
    player.do("begin", "guesser")
    expect(player.page.locator("#card .task")).to_be_visible()
    give(player, 0, 2)
    yield "guesser"
    player.follow("#board=3-10-3/291.10/245.01/463.02/578.00")
    expect(player.page.locator("#line")).to_contain_text("2 ")
    yield "own-board"
    player.do("explain", "2")
    yield "correct"
    player.do("leave")
    player.page.keyboard.type("39410\n")
    expect(player.control("know-code")).to_be_visible()
    yield "conflict"
    player.do("know-code")
    player.page.keyboard.type("394")
    yield "slip"
    player.do("leave")
    player.do("dialog", "boards")
    yield "boards"
    player.do("show-qr")
    yield "board-qr"
    player.do("close")
    player.page.evaluate("window.print = () => {}")
    player.do("print")
    yield "handout"
    player.do("leave")
