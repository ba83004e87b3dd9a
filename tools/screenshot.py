"""Renews docs/screenshot.png: three phones side by side."""

import base64

from playwright.sync_api import expect

from game.host.site import built_site
from game.host.sources import PAGE, read_sources
from tests.browser.player import Player, seeded
from tests.chromium import launch_options
from tests.games import make_play, storage_with
from tools.benchmarks.lab import PHONE, open_lab

STYLE = "body{display:flex;gap:20px;margin:20px;background:#8a8e97} img{border-radius:26px}"


def main():
    with open_lab() as lab:
        url = lab.network.publish("game", built_site(read_sources(), self_host=False))
        browser = lab.playwright.chromium.launch(**launch_options(lab.network.chromium_flags))

        def phone(play, **options):
            storage = seeded(url, storage_with(play))
            return Player(
                browser.new_page(viewport=PHONE, storage_state=storage, **options), url
            ).open()

        board = phone(make_play(rows="RRYB YBVO", secret="YBOG"), locale="sv")
        board.place("YG")
        rows = "RRYYBO GGGG__ OOVVNN VVRBNO BVRVOY YVVRBO"
        tip = phone(make_play("extreme", rows, "NVRBYV"), color_scheme="dark")
        tip.place("NVR")
        tip.do("tip")
        expect(tip.control("tip")).to_have_text("Suggest")
        review = phone(make_play(rows="RRYB YBVO YGBO YBOG", secret="YBOG"))
        review.do("panel", "review")
        expect(review.page.locator("#review li")).to_have_count(4)

        for player in (board, tip, review):
            player.page.mouse.move(0, 0)
        shots = (each.page.screenshot(animations="disabled") for each in (board, tip, review))
        images = (
            f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots
        )
        sheet = browser.new_page(viewport={"width": 1250, "height": 884})
        sheet.set_content(f"<style>{STYLE}</style>{''.join(images)}")
        sheet.screenshot(path=PAGE / "docs/screenshot.png")


if __name__ == "__main__":
    main()
