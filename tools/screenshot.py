"""Renews docs/screenshot.png: five phones side by side."""

import base64
from datetime import timedelta
from random import Random

from playwright.sync_api import expect

from game.app.kinds.daily import daily_play
from game.host.site import built_site
from game.host.sources import PAGE, read_sources
from game.rules import LEVELS
from tests.app.players import HOUR_MS, improving_games, played
from tests.browser.player import Player, seeded
from tests.browser.screens import ask
from tests.chromium import launch_options
from tests.games import NOON_MS, TODAY, make_play, storage_with
from tools.benchmarks.lab import PHONE, open_lab

STYLE = "body{display:flex;gap:20px;margin:20px;background:#8a8e97} img{border-radius:26px}"
MEDIUM = LEVELS["medium"]
RIDDLE = """291: one is right and well placed
245: one is right but misplaced
463: two are right but misplaced
578: nothing is right
569: one is right but misplaced"""


def streak(days, rng):
    """The daily codes of this many days, up to today's."""
    return [
        played(daily_play(MEDIUM, TODAY - timedelta(ago)), rng, ms=NOON_MS - ago * 24 * HOUR_MS)
        for ago in reversed(range(days))
    ]


def today(phone):
    player = phone(*streak(12, Random(1)), make_play("medium", "RRYY YBOV", "GBRO"))
    player.menu("dialog", "today")
    expect(player.dialog.locator("[data-streak]")).to_be_visible()
    return player


def tip(phone):
    player = phone(make_play("medium", "YRGO RYBO BRYV", "GRYO"))
    ask(player, "tip")
    ask(player, "turn", "1")
    return player


def ending(phone):
    earlier = make_play("medium", "RYBO RYBV", "RYBV", tag="earlier", ms=1)
    player = phone(earlier, make_play("medium", "RYBO RGOB RGVY YRGO GRYO", "GRYO"))
    expect(player.page.locator("#result .next-steps button")).to_be_visible()
    return player


def progress(phone):
    player = phone(*improving_games(MEDIUM, 50, Random(3)), color_scheme="dark", locale="sv")
    player.do("dialog", "stats")
    expect(player.dialog.locator("[data-good-rows]")).to_be_visible()
    expect(player.dialog.locator("[aria-busy]")).to_have_count(0)
    return player


def riddle(phone):
    player = phone()
    player.menu("begin", "riddle")
    player.page.locator("#riddle textarea").fill(RIDDLE)
    expect(player.rows).to_have_count(5)
    player.page.locator("#riddle textarea").blur()
    return player


def main():
    with open_lab() as lab:
        url = lab.network.publish("game", built_site(read_sources(), self_host=False))
        browser = lab.playwright.chromium.launch(**launch_options(lab.network.chromium_flags))

        def phone(*plays, **options):
            storage = seeded(url, storage_with(*plays))
            page = browser.new_page(viewport=PHONE, storage_state=storage, **options)
            page.clock.set_system_time(NOON_MS / 1000)
            return Player(page, url).open()

        def image_of(scene):
            page = scene(phone).page
            page.mouse.move(0, 0)
            expect(page.locator("[data-arriving]")).to_have_count(0)
            shot = base64.b64encode(page.screenshot(animations="disabled")).decode()
            return f'<img src="data:image/png;base64,{shot}">'

        images = "".join(map(image_of, (today, tip, ending, progress, riddle)))
        sheet = browser.new_page(viewport={"width": 2070, "height": 884})
        sheet.set_content(f"<style>{STYLE}</style>{images}")
        sheet.screenshot(path=PAGE / "docs/screenshot.png")


if __name__ == "__main__":
    main()
