"""Renews docs/screenshot.png: five phones side by side."""

import base64

from playwright.sync_api import expect

from game.host.site import built_site
from game.host.sources import PAGE, read_sources
from tests.browser.player import Player, seeded
from tests.browser.screens import ask
from tests.chromium import launch_options
from tests.games import make_play, storage_with
from tools.benchmarks.lab import PHONE, open_lab

STYLE = "body{display:flex;gap:20px;margin:20px;background:#8a8e97} img{border-radius:26px}"


def main():
    with open_lab() as lab:
        url = lab.network.publish("game", built_site(read_sources(), self_host=False))
        browser = lab.playwright.chromium.launch(**launch_options(lab.network.chromium_flags))

        def phone(*plays, **options):
            storage = seeded(url, storage_with(*plays))
            return Player(
                browser.new_page(viewport=PHONE, storage_state=storage, **options), url
            ).open()

        rows, secret = "RRYYB OOVVG YBNVR", "OBNGR"
        check = phone(make_play("hard", rows, secret))
        check.place("YBNGG")
        ask(check, "tip")
        notes = phone(make_play("hard", rows, secret), color_scheme="dark", locale="sv")
        notes.do("notes")
        notes.place("V")
        for cross in ("red 1", "red 2", "yellow 3", "yellow 4", "blue 5", "brown 3", "brown 3"):
            notes.do("note", f"out {cross}")
        tip = phone(make_play("medium", "YRGO RYBO BRYV", "GRYO"))
        for action in (["tip"], ["turn", "1"], ["turn", "1"]):
            ask(tip, *action)
        earlier = make_play("medium", "RYBO RYBV", "RYBV", tag="earlier", ms=1)
        ending = phone(earlier, make_play("medium", "RYBO RGOB RGVY YRGO GRYO", "GRYO"))
        expect(ending.page.locator("[data-grade]")).to_have_count(5)
        board = phone()
        board.follow("#board=3-10-1/682.10/614.01/206.02/738.00")

        players = (check, notes, tip, ending, board)
        for player in players:
            player.page.mouse.move(0, 0)
        shots = (each.page.screenshot(animations="disabled") for each in players)
        images = (
            f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots
        )
        sheet = browser.new_page(viewport={"width": 2070, "height": 884})
        sheet.set_content(f"<style>{STYLE}</style>{''.join(images)}")
        sheet.screenshot(path=PAGE / "docs/screenshot.png")


if __name__ == "__main__":
    main()
