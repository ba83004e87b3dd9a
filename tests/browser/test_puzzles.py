"""The daily puzzle, challenges and sharing."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from game.app.kinds.challenge import challenge_link, challenge_token
from game.app.kinds.daily import daily_number, daily_secret, day_of
from game.rules import LEVELS
from tests.games import game_in, make_play, storage_with
from tests.pegs import pegs

MEDIUM = LEVELS["medium"]
STOCKHOLM = "Europe/Stockholm"


def traveller(player):
    """Gives a function that moves the player to a time zone and a moment there."""
    device = player.page.context.new_cdp_session(player.page)

    def be_in(zone, moment):
        device.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        there = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone))
        player.page.clock.set_fixed_time(there)

    return be_in


def test_clock_changes_do_not_shift_the_daily(start):
    player = start()
    be_in = traveller(player)
    for zone, hours_left in [(STOCKHOLM, 22), ("America/New_York", 23)]:
        for change in (date(2027, 3, 14), date(2027, 3, 28), date(2027, 10, 31)):
            for day, hour in [(change, "00"), (change, "23"), (change + timedelta(1), "00")]:
                be_in(zone, f"{day} {hour}:30")
                player.follow("#daily=medium")
                assert player.saved().game.secret == daily_secret(MEDIUM, day)
                expect(player.page.locator("#chip")).to_have_text(f"Daily {daily_number(day)}")
        be_in(zone, "2027-03-28 01:00")  # That day is an hour short in Stockholm.
        for which in ("medium", "puzzle"):
            player.follow(f"#daily={which}")
            if player.has_outcome("playing"):
                player.play(player.secret())
        expect(player.page.locator("#result")).to_contain_text(f"in about {hours_left} hours")


def test_midnight_and_travel_keep_the_streak(start):
    player = start()
    be_in = traveller(player)
    be_in(STOCKHOLM, "2027-03-10 23:59")
    player.menu("daily")
    player.play("R")
    be_in(STOCKHOLM, "2027-03-11 00:01")
    player.play(player.secret())
    assert (player.has_outcome("won"), day_of(player.saved())) == (True, date(2027, 3, 10))
    player.do("dialog", "levels")
    expect(player.control("dialog", "today")).to_contain_text("1 day in a row")

    be_in("America/Los_Angeles", "2027-03-11 23:00")
    player.follow("#daily=medium")
    player.play(player.secret())
    player.menu("dialog", "today")
    expect(player.dialog.locator("[data-streak='2']")).to_contain_text("2 days in a row")
    expect(player.control("daily")).to_contain_text("Cracked in 1 row")
    player.do("close")
    expect(player.page.locator("[data-streak]")).to_have_count(1)  # The ending's own.


def test_a_code_is_set_sent_and_cracked(started, start):
    player = started(storage_with(make_play(rows="GGGG")))
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.friends("begin", "compose")
    player.play("VVOR")
    expect(player.line).to_contain_text("each colour at most once")
    player.slots.first.click()
    player.play("B")
    player.keys("Escape")
    started(player.storage()).menu("send-again")
    player.do("challenge")
    expect(player.dialog).to_contain_text("Copied.")
    link = player.page.evaluate("navigator.clipboard.readText()").split()[-1]
    player.do("hand-over")
    assert (player.rows.count(), player.draft()) == (0, "[_]___")
    player.play("BVOR")
    player.do("new-game")
    assert player.letters_in("[data-row] .hole") == "GGGG"

    friend = start(fragment="?utm=chat" + link.removeprefix(player.url).upper() + ").")
    friend.play("BVOR")
    assert friend.has_outcome("won")
    assert (friend.figures("challenge")["won"], friend.figures("own")) == ("1", {})


def test_links_pasted_into_an_open_tab(started):
    player = started(storage_with(make_play(rows="GGGG")))
    good = challenge_link(make_play("hard"))
    illegal = [f"#code=medium-{challenge_token(MEDIUM, pegs(code), 1)}" for code in ("RY", "RRRR")]
    causes = dict.fromkeys(illegal, "breaks the rules")
    causes |= dict.fromkeys([good[:-3], "#code=medium-1239", "#code=<img src=x>"], "damaged")
    for link, cause in causes.items():
        player.follow(link)
        expect(player.page.locator("#banner")).to_contain_text(cause)
        player.do("dismiss")
        assert player.letters_in("[data-row] .hole") == "GGGG"
    player.follow(good)
    player.play("OYYON")
    assert player.has_outcome("won")


def test_sharing_falls_back_from_sheet_to_clipboard_to_text(started):
    player = started(storage_with(make_play(rows="RBVO RYBO")))

    def share_with(sheet, clipboard):
        player.page.evaluate(f"""() => {{
            const refuse = name => () => Promise.reject(new DOMException("", name));
            const keep = async what => {{ window.kept = what.text ?? what; }};
            navigator.share = {sheet};
            const value = {clipboard};
            Object.defineProperty(navigator, "clipboard", {{configurable: true, value}});
        }}""")
        player.do("share")

    share_with("keep", "undefined")
    text = player.page.evaluate("kept")
    heading, *hints, link = text.splitlines()
    assert (heading, hints) == ("Code Breaker · Medium · 2/8", ["⚫⚫⚪▫️ ✓", "⚫⚫⚫⚫ ★"])
    assert game_in(link.removeprefix(player.url)).game.secret == pegs("RYBO")
    for cause in ("AbortError", "InvalidStateError"):  # Closed by the player, and already open.
        share_with(f"refuse('{cause}')", "{writeText: async () => { window.unasked = true; }}")
    for sheet, clipboard in [
        ("undefined", "undefined"),
        ("refuse('NotAllowedError')", "{writeText: refuse('NotAllowedError')}"),
    ]:
        share_with(sheet, clipboard)
        expect(player.dialog.locator("textarea")).to_have_value(text)
        assert "Copied" not in player.page.locator("body").inner_text()
        player.do("close")
    share_with("undefined", "{writeText: keep}")
    expect(player.line).to_contain_text("Copied.")
    assert not player.page.evaluate("window.unasked")
