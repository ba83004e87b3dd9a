"""A walk through every screen of the board, and through the small dialogs."""

from playwright.sync_api import expect

from tests.games import make_play, storage_with
from tests.user_agents import IPHONE

LONG_GAME = make_play("extreme", "RRYYBO GGGG__ OOVVNN " + "RVBNYV N_G_V_ " * 7 + "VVRBNO")
EARLIER = (
    make_play(rows="GGGG " * 6 + "RYBO", tag="earlier", ms=1000),
    make_play(rows="RRYB YBVO GGGG YGBO YBOG", secret="YBOG"),
    make_play("hard", "RRYYB NRBVO YOVBR", "RYBVO"),
    make_play("hard", "RRYYB", kind="daily", tag="2026-03-10"),
)
STORAGE = storage_with(*EARLIER, LONG_GAME)


def ask(player, action, value=None):
    """Press a button that makes the coach think, and wait for the card."""
    player.do(action, value)
    expect(player.page.locator("[data-coach]:not([aria-busy])")).to_be_visible()


def walk(player):
    """Yields the name of each screen while it is showing. Starts from STORAGE."""
    player.place("RY")
    yield "board"
    player.do("slot")
    yield "peg"
    player.do("hold")
    ask(player, "tip")
    yield "tip"
    ask(player, "show-row")
    player.do("slot", "5")
    player.place("R")
    expect(player.page.locator("[data-row][data-fits=false]").first).to_be_attached()
    yield "check"
    player.do("close-card")
    player.do("notes")
    player.place("G")
    for cross in ("out red 1", "out blue 5", "out blue 5", "count red 3"):
        player.do("note", cross)
    expect(player.page.locator("#played [data-mark]").first).to_be_attached()
    yield "notes"
    player.keys("Escape")
    player.do("dialog", "help")
    yield "help"
    player.do("close")
    player.menu("give-up")
    yield "question"
    player.do("agree")
    expect(player.page.locator("#result [data-action=verdict]")).to_be_visible()
    yield "lost"
    player.page.locator("[data-row] [data-action=explain]").last.click()
    yield "hints"
    player.follow("#code=medium-1")
    yield "banner"
    player.follow("#level=medium")
    expect(player.page.locator("#result[data-record] .next-steps button")).to_be_visible()
    yield "won"
    ask(player, "coachs-game")
    yield "the coach's game"
    player.do("leave")
    player.do("review")
    expect(player.page.locator("[data-grade]")).to_have_count(5)
    yield "review"
    player.follow("#level=hard")
    ask(player, "tip")
    while not player.page.locator("#cases [data-fit]").count():
        ask(player, "turn", "1")
    yield "cases"
    player.friends("begin", "compose")
    player.place("RY")
    yield "composing"
    as_iphone = (
        "value => void Object.defineProperty(navigator, 'userAgent', {configurable: true, value})"
    )
    player.page.evaluate(as_iphone, IPHONE)
    player.do("dialog", "settings")
    player.do("dialog", "keep")
    yield "steps to keep the games"
    player.do("close")
    player.do("dialog", "paste")
    yield "paste a backup"
