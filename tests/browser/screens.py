"""A walk through every screen and dialog of the game."""

from playwright.sync_api import expect

from tests.games import make_play, storage_with

LONG_GAME = make_play("extreme", "RRYYBO GGGG__ OOVVNN " + "RVBNYV N_G_V_ " * 7 + "VVRBNO")
STORAGE = storage_with(
    make_play(rows="RRYB YBVO GGGG YGBO YBOG", secret="YBOG"),
    make_play("hard", "RRYYB", kind="daily", tag="2026-03-10"),
    LONG_GAME,
)


def walk(player):
    """Yields the name of each screen while it is showing. Starts from STORAGE."""
    player.place("RY")
    yield "board"
    player.do("tip")
    expect(player.page.locator("[data-lit]").first).to_be_visible()
    yield "fact"
    player.do("tip")
    expect(player.control("use-tip")).to_be_visible()
    yield "suggestion"
    player.do("panel", "notes")
    for cell in ("0 6", "3 1", "3 1"):
        player.do("note", cell)
    yield "notes"
    player.do("panel", "notes")
    for dialog in ("levels", "help", "settings"):
        player.do("dialog", dialog)
        yield dialog
        player.do("close")
    player.menu("give-up")
    yield "question"
    player.do("close")
    player.follow("#code=medium-1")
    yield "banner"
    player.do("dismiss")
    player.menu("compose")
    player.place("RYBO")
    yield "composing"
    player.play("VG")
    yield "composed"
    player.page.evaluate("Object.defineProperty(navigator, 'clipboard', {})")
    player.page.evaluate("navigator.share = undefined")
    player.do("challenge")
    expect(player.dialog.locator("textarea")).to_be_visible()
    yield "copy"
    player.follow("#level=medium")
    expect(player.page.locator("#review:visible[data-busy]")).to_have_count(0)
    yield "won"
    if player.control("panel", "review").count():
        player.do("panel", "review")
    player.page.locator("#review [data-action=explain]").nth(1).click()
    expect(player.page.locator("#review[data-busy]")).to_have_count(0)
    yield "review"
    player.figures()
    yield "stats"
