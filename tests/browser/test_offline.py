"""Offline play, installing, and updates."""

import shutil
import tarfile
from random import Random

import pytest
from playwright.sync_api import expect

from game.host.runtime import PYODIDE, PYSCRIPT, pinned
from game.host.site import built_site, plain_site
from game.host.sources import PAGE
from tests.browser.network import cdn_files
from tests.games import make_play, storage_with

CACHES = "caches.keys()"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise(resolve => { worker.onstatechange = resolve; });
    }
    return worker?.state ?? "redundant";
}"""


@pytest.fixture
def next_release(sources, form):
    """A release that differs in two files: Confirm reads "Submit", and the heading "Second"."""
    changed = sources | {
        "static/text/en.json": sources["static/text/en.json"].replace(b'"Confirm"', b'"Submit"'),
        "index.html": sources["index.html"].replace(b"<h1>Code Breaker", b"<h1>Second"),
    }
    return plain_site(changed) if form == "plain" else built_site(changed, self_host=False)


def release_of(player):
    return player.page.locator("header h1").inner_text(), player.control("confirm").inner_text()


@pytest.mark.parametrize("form", ["plain", "built", "self-hosted"])
def test_one_visit_is_enough(open_profile, url, network, tmp_path):
    player = open_profile(url, locale="en").open().ready_offline()
    player.play("RR")
    player.do("dialog", "levels")
    expect(player.dialog.get_by_text("Ready to play offline")).to_be_visible()
    browser = player.page.context.new_cdp_session(player.page)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    player.page.context.close()

    shutil.rmtree(tmp_path / "Default/Cache")
    network.faults["https:"] = "refused"
    player = open_profile(url + "index.html?from=home", locale="sv").open().ready_offline()
    expect(player.rows).to_have_count(1)
    player.do("tip")
    expect(player.control("suggest")).to_have_text("Föreslå en rad")
    player.choose(language="en")
    player.play(player.secret())
    player.do("review")
    expect(player.page.locator("[data-grade]")).to_have_count(2)


@pytest.mark.parametrize("form", ["plain", "built"])
def test_a_release_is_taken_whole_or_not_at_all(start, url, network, next_release, form):
    player = start(storage_with(make_play(rows="GGVV")), service_workers="allow").ready_offline()
    old_caches = player.page.evaluate(CACHES)
    player.page.evaluate("caches.open('a neighbour').then(() => {})")
    network.publish("code-breaker", next_release)
    network.faults["static/text/en.json" if form == "plain" else "files.json"] = "missing"
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    network.faults["https:"] = "refused"
    assert release_of(player.reload()) == ("Code Breaker", "Confirm")
    player.expects_errors = True  # The browser logs its failed look for an update.

    network.mend()
    network.requests.clear()
    player.place("B")
    player.page.evaluate(CHECK_FOR_UPDATE)  # Ends any look begun while the network was down.
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    expect(player.page.locator("#update")).to_contain_text("A new version is ready")
    assert player.axe_violations() == []
    with player.page.expect_event("domcontentloaded"):
        player.page.get_by_role("button", name="Update").click()
    assert release_of(player.ready()) == ("Second", "Submit")
    assert (player.rows.count(), player.draft()) == (1, "B[_]__")
    caches = player.page.evaluate(CACHES)
    assert (len(caches), len(set(old_caches) - set(caches))) == (
        4,
        1,
    )  # Our three, and the neighbour's.
    assert "a neighbour" in caches
    assert all(request.startswith(url) for request in network.requests)


def test_players_of_the_first_release_are_offered_this_one_and_keep_their_game(
    new_tab, network, sites
):
    with tarfile.open(PAGE / "tests/samples/site-1.tar.gz") as tar:
        first = {file.name: tar.extractfile(file).read() for file in tar if file.isfile()}
    runtime = (pinned(each.name, first["game/host/runtime.json"]) for each in (PYSCRIPT, PYODIDE))
    network.files |= cdn_files(*runtime)
    player = new_tab(network.publish("upgraded", first), service_workers="allow")
    player.open("#level=hard").ready_offline().play("RR")
    player.place("B")
    old_caches, secret = player.page.evaluate(CACHES), player.secret()

    network.publish("upgraded", sites["built"])
    player.reload()
    with player.page.expect_event("domcontentloaded"):
        player.page.get_by_role("button", name="Update").click()
    assert player.ready().ready_offline().page.evaluate("boot.data.bundle")
    assert (player.letters_in("[data-row] .hole"), player.draft()) == ("RR___", "B[_]___")
    assert player.secret() == secret
    assert not set(old_caches) & set(player.page.evaluate(CACHES))


def test_an_update_gives_up_on_a_file_that_hangs_but_not_on_one_that_moves(
    start, sources, url, network
):
    player = start(service_workers="allow").ready_offline()
    slow = "static/icons/large.png"
    changed = {slow: Random(0).randbytes(200_000), "static/icons/hangs.png": b""}
    network.publish("code-breaker", built_site(sources | changed, self_host=False))
    network.hold("hangs.png")
    network.bits_per_second = 130_000  # The large file takes longer than the worker's patience.
    player.page.evaluate(
        "navigator.serviceWorker.ready.then(found => found.update()).then(() => 0)"
    )
    while url + "static/icons/hangs.png" not in network.requests:
        assert player.page.evaluate(
            "navigator.serviceWorker.ready.then(found => !!found.installing)"
        )
    hanging = network.faults.pop("hangs.png")  # New requests get through; this one never does.
    player.reload().ready_offline()
    expect(player.page.locator("#update")).to_be_visible(timeout=60_000)
    assert network.requests.count(url + slow) == 1
    hanging.set()


def test_a_copy_inside_another_is_no_update(start, sites, network):
    player = start(service_workers="allow").ready_offline()
    player.play("RR")
    player.url = network.publish("code-breaker/beta", sites["built"])
    player.open().ready_offline()
    player.page.evaluate("""async () => {
        const workers = navigator.serviceWorker;
        if (workers.controller.scriptURL.includes("/beta/")) return;
        await new Promise(resolve => workers.addEventListener("controllerchange", resolve));
    }""")
    expect(player.page.locator("#update")).to_be_hidden()
    assert sum(player.url in name for name in player.page.evaluate(CACHES)) == 3
    expect(player.rows).to_have_count(1)


def test_an_emptied_cache_is_filled_again(start):
    player = start(service_workers="allow").ready_offline()
    names = player.page.evaluate(CACHES)
    player.page.evaluate("names => Promise.all(names.map(name => caches.delete(name)))", names)
    assert sorted(player.reload().ready_offline().page.evaluate(CACHES)) == sorted(names)


def test_an_update_is_offered_when_the_stored_release_fails(start, network, next_release):
    player = start(service_workers="allow").ready_offline()
    spoil = """async () => {
        const name = (await caches.keys()).find(name => name.includes(" site "));
        await (await caches.open(name)).put("python.pack", new Response("spoilt"));
    }"""
    player.page.evaluate(spoil)
    network.publish("code-breaker", next_release)
    player.page.reload()
    assert "python.pack is incomplete or damaged" in player.failed()
    player.page.evaluate(CHECK_FOR_UPDATE)
    with player.page.expect_event("domcontentloaded"):
        player.page.get_by_role("button", name="Update").click()
    assert release_of(player.ready()) == ("Second", "Submit")
