"""A walk through the menu and the dialogs that it leads to, the statistics and the settings."""

from datetime import timedelta
from random import Random

from playwright.sync_api import expect

from game.app.kinds.daily import daily_play
from game.app.kinds.ordinary import ORDINARY
from game.app.playing.editor import Editor
from game.app.playing.sizes import CLASSIC, Size
from game.rules import LEVELS
from tests.app.players import improving_games, played
from tests.games import NOON_MS, TODAY, make_play, storage_with

MEDIUM = LEVELS["medium"]
REFUSE_TO_SEND = """() => {
    const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.assign(navigator, {share: refuse, standalone: true});
    Object.defineProperty(navigator, "clipboard", {configurable: true, value: undefined});
    Object.defineProperty(navigator, "maxTouchPoints", {configurable: true, value: 5});
}"""


def _dailies(rng):
    """A run up to yesterday, and before it one lost, one caught up and one begun."""
    for ago in (1, 2, 3, 4, 6, 7, 9):
        daily = daily_play(MEDIUM, TODAY - timedelta(ago))._replace(is_late=ago == 7)
        if ago == 9:
            yield daily._replace(editor=Editor.holding(MEDIUM.palette[:1] * 4)).confirm(0)
        else:
            yield daily.give_up(NOON_MS) if ago == 6 else played(daily, rng, ms=NOON_MS + ago)


def storage():
    """A player who has improved on Medium, and has tried a little of everything."""
    rng = Random(3)
    games = improving_games(MEDIUM, 50, rng)
    games[20], games[33] = (games[at]._replace(assisted=True) for at in (20, 33))
    classic, large = (
        ORDINARY.begin(at, "", TODAY, rng) for at in (CLASSIC, Size(5, 6, 12, 2).level())
    )
    challenge = make_play(
        rows="GGVV RBYO RYBO", kind="challenge", tag="10ghwtb3h40w", ms=NOON_MS - 10**9
    )
    begun = large._replace(editor=Editor.holding(large.level.palette[:5])).confirm(0)
    others = [played(classic, rng), challenge, begun, make_play(rows="GGVV")]
    return storage_with(*games, *_dailies(rng), *others)


def walk(player):
    """Yields the name of each screen while it is showing. storage() fills them."""
    player.follow("#level=medium")
    player.do("dialog", "levels")
    yield "menu"
    player.do("daily")
    player.play("R", player.secret())
    expect(player.page.locator("[data-grade]").first).to_be_visible()
    yield "a daily's ending"
    player.do("dialog", "today")
    player.do("dialog", "calendar")
    expect(player.dialog.locator("[aria-busy]")).to_have_count(0)
    yield "calendar"
    player.do("close")
    player.do("close")
    player.menu("dialog", "size")
    yield "size"
    for _ in range(2):
        player.do("step-size", "pegs 1")
        player.do("step-size", "colours -1")
    yield "impossible size"
    player.do("level", "4-10-10-1")
    player.keys("0", "9")
    yield "digits"
    player.do("notes")
    yield "notes on digits"
    player.follow("#level=medium")
    player.menu("dialog", "friends")
    player.dialog.locator("input").fill("7kd2 mx94")
    player.keys("Enter")
    yield "wrong code"
    player.do("draw-code")
    yield "random code"
    player.do("show-qr")
    expect(player.dialog.locator("svg[role=img]")).to_be_visible()
    yield "QR code"
    player.do("close")
    player.do("hand-over")
    player.do("dialog", "levels")
    yield "menu in a challenge"
    player.do("dialog", "unfinished")
    yield "games to finish"
    player.do("close")
    player.do("put-away")
    player.do("agree")
    player.figures()
    yield "progress"
    player.do("dialog", "figures")
    expect(player.dialog.locator(".totals:not([data-busy]) dl").first).to_be_visible()
    yield "all figures"
    player.do("close")
    player.do("close")
    player.do("dialog", "settings")
    yield "settings with backup"
    player.page.evaluate(REFUSE_TO_SEND)
    player.do("export")
    expect(player.control("save-file")).to_be_visible()
    yield "file ready"
    player.do("close")
    player.do("close")
    player.friends("draw-code")
    player.do("challenge")
    expect(player.dialog.locator("textarea")).to_be_visible()
    yield "text to copy"


STORAGE = storage()
