"""What the page asks of Pyodide and tells the CDN, on a desktop and as an iPhone."""

import pytest
from playwright.sync_api import expect

from game.host.runtime import CDN, QR
from tests.browser.probe import probed_site, run_python
from tests.browser.screens import ask
from tests.games import make_play, storage_with
from tests.user_agents import IPHONE

CATCH_SHARES = "navigator.share = async ({text}) => { window.shared = text; }"
ASK_IN_A_TASK = """
import asyncio
from pyodide.ffi import can_run_sync
from pyscript import window
async def ask():
    window.switchesStacks = str(can_run_sync())
asyncio.ensure_future(ask())
None
"""


@pytest.fixture
def probed_url(network, sources):
    return network.publish("probed", probed_site(sources, built=True))


def share_draw_and_import(player):
    """Use each feature that awaits the browser. It starts from an ending."""
    player.do("share")
    assert "#code=medium" in player.page.wait_for_function("() => window.shared").json_value()
    player.friends("show-qr")
    expect(player.dialog.locator("svg[role=img]")).to_be_visible()
    player.follow("#level=hard")
    player.do("dialog", "settings")
    with player.page.expect_download() as download:
        player.do("export")
    player.page.set_input_files("input[type=file]", download.value.path())
    expect(player.dialog).to_contain_text("held no games to add")


def test_no_task_switches_stacks_and_the_cdn_gets_no_referrer(new_tab, probed_url, network):
    network.is_cacheable = False  # So that the service worker's own requests reach the CDN too.
    network.told_to_cdn.clear()
    won = storage_with(make_play(rows="GGGG RYBO"))
    player = new_tab(probed_url, won, script=CATCH_SHARES, service_workers="allow")
    assert player.page.evaluate("'Suspending' in WebAssembly"), "This browser has no JSPI."
    player.open().ready_offline()
    run_python(player, ASK_IN_A_TASK)
    assert player.page.wait_for_function("() => window.switchesStacks").json_value() == "False"
    share_draw_and_import(player)
    assert any(request.startswith(CDN + QR.folder) for request in network.requests)
    assert network.told_to_cdn == set()


def test_the_main_things_work_with_the_user_agent_of_an_iphone(new_tab, probed_url):
    """There Pyodide calls C functions and checks errors through JavaScript, to avoid wasm-gc."""
    options = {"user_agent": IPHONE, "has_touch": True, "script": CATCH_SHARES}
    player = new_tab(probed_url, storage_with(make_play()), **options).open()
    player.play("GGVV")
    player.do("notes")
    player.do("note", "out red 1")
    player.do("notes")
    ask(player, "tip")
    player.do("close-card")
    expect(player.reload().rows).to_have_count(1)
    player.play("RYBO")
    player.do("review")
    expect(player.page.locator("[data-grade]").first).to_be_visible()
    player.page.go_back()
    share_draw_and_import(player)
    player.follow("#board=4-6-1/1234.12")
    ask(player, "tip")
