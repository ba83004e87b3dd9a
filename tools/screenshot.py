"""Renews docs/screenshot.png: four phones side by side."""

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

        rows, secret = "RRYYB OOVVG OBGOY", "OBORG"
        tip = phone(make_play("hard", rows, secret))
        ask(tip, "tip")
        notes = phone(make_play("hard", rows, secret), color_scheme="dark", locale="sv")
        for _ in range(6):
            ask(notes, "tip")
            while not notes.control("note-page").count():
                notes.do("turn", "1")
            notes.do("note-page")
        notes.do("notes")
        earlier = [
            make_play("hard", "RRRRR " * misses + "OYYON", tag=f"game{ms}", ms=ms)
            for ms, misses in enumerate((10, 8, 6, 7, 6))
        ]
        finished = make_play("hard", f"{rows} OGOBR {secret}", secret)
        result, review = phone(*earlier, finished), phone(finished)
        expect(result.page.locator("#result [data-action=review]")).to_be_visible()
        review.do("review")
        expect(review.page.locator("[data-grade]")).to_have_count(5)

        players = (tip, notes, result, review)
        for player in players:
            player.page.mouse.move(0, 0)
        shots = (each.page.screenshot(animations="disabled") for each in players)
        images = (
            f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots
        )
        sheet = browser.new_page(viewport={"width": 1660, "height": 884})
        sheet.set_content(f"<style>{STYLE}</style>{''.join(images)}")
        sheet.screenshot(path=PAGE / "docs/screenshot.png")


if __name__ == "__main__":
    main()
