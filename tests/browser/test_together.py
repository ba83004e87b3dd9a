"""The calendar, own sizes, progress, and a class that joins by QR code or short code."""

import re
from base64 import b64decode, b64encode
from datetime import timedelta

import pytest
import zxingcpp
from playwright.sync_api import expect

from game.app.kinds.daily import daily_link, day_of
from game.host.runtime import CDN, QR
from game.rules import LEVELS
from tests.browser import dialog_screens
from tests.games import TODAY, game_in

GREY_PIXELS = """async png => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const {width, height} = image, canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const grey = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return [btoa(Array.from(grey, byte => String.fromCharCode(byte)).join("")), height, width];
}"""


def scan(player):
    """What a camera would read from the screen."""
    expect(player.dialog.locator("svg[role=img]")).to_be_visible()
    player.still()
    grey, *shape = player.page.evaluate(GREY_PIXELS, b64encode(player.page.screenshot()).decode())
    [found] = zxingcpp.read_barcodes(memoryview(b64decode(grey)).cast("B", shape))
    return found.text


@pytest.mark.parametrize("form", ["built", "self-hosted"])
def test_a_random_code_is_scanned_or_typed_with_no_network(start, url, network):
    teacher = start(service_workers="allow", color_scheme="dark", size=(320, 568)).ready_offline()
    teacher.page.context.new_cdp_session(teacher.page).send("Network.clearBrowserCache")
    teacher.page.context.set_offline(True)
    network.requests.clear()
    teacher.follow("#size=3-4-6-2")
    teacher.friends("draw-code")
    teacher.do("show-qr")
    link, code = scan(teacher), teacher.dialog.locator(".short-code").inner_text()
    assert link.startswith(f"{url}#code=3-4-6-2-")
    assert not [request for request in network.requests if QR.folder in str(request)]

    teacher.follow("#level=easy")
    teacher.menu("dialog", "friends")
    teacher.dialog.locator("input").press_sequentially(f"{code}7\n")
    expect(teacher.dialog).to_contain_text("No game has that code.")
    teacher.dialog.locator("input").fill(code.lower().replace("0", "o").replace("1", "l"))
    teacher.keys("Enter")
    assert teacher.saved().game == game_in(link.removeprefix(url)).game
    teacher.friends("show-qr")
    assert scan(teacher) == link


def test_the_qr_library_waits_until_it_is_wanted_and_must_be_the_pinned_one(start, network):
    player = start(fragment="#daily=easy-3")
    [library] = (CDN + QR.folder + path for path in QR.files)
    assert library not in player.requests
    sound = network.files[library]
    network.files[library] = sound + b"window.tampered = true;"
    player.expects_errors = True
    try:
        player.friends("show-qr")
        expect(player.dialog.locator(".failed")).to_be_visible()
    finally:
        network.files[library] = sound
    assert library in player.requests
    assert not player.page.evaluate("window.tampered")
    player.do("close")
    player.do("show-qr")
    assert scan(player).endswith("#daily=easy-3")


def test_the_calendar_sizes_and_progress_by_touch(started):
    player = started(dialog_screens.STORAGE, touch=True)

    def day(ago):
        if not player.control("day", TODAY - timedelta(ago)).count():
            player.do("month", "-1")
        return player.control("day", TODAY - timedelta(ago))

    player.menu("dialog", "today")
    expect(player.dialog).to_contain_text("4 days in a row")
    player.do("dialog", "calendar")
    expect(player.dialog.locator("[aria-current] ~ :enabled")).to_have_count(0)
    player.do("month", "-1")
    player.dialog.locator(".day").first.focus()
    player.keys("ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp")
    expect(player.dialog.locator(":focus")).to_have_text("9")
    player.do("month", "1")
    expect(day(6)).to_have_accessible_name(re.compile("code not cracked, puzzle not played$"))
    expect(day(7)).to_have_accessible_name(re.compile("code cracked afterwards"))
    player.press(day(8))
    player.do("link", daily_link(LEVELS["medium"], TODAY - timedelta(8)))
    assert (day_of(player.saved()), player.saved().is_late) == (TODAY - timedelta(8), True)

    player.menu("dialog", "size")
    for step in ("pegs -1", "pegs -1", *["colours -1"] * 4):
        player.do("step-size", step)
    expect(player.dialog).to_contain_text("There are 2 possible codes.")
    player.do("play-size")
    started(player.storage(), touch=True).play("RR", player.secret())
    assert (player.has_outcome("won"), player.figures()["best"]) == (True, "2")
    player.do("dialog", "figures")
    player.dialog.locator("select").select_option(label="Classic")
    assert player.figures_shown()["played"] == "1"
    player.dialog.get_by_label("Medium", exact=True).check()
    played = [player.figures_shown(group)["played"] for group in ("assisted", "challenge")]
    assert played == ["2", "1"]
    expect(player.dialog).to_contain_text("The coach needs 4.0 rows on average.")
