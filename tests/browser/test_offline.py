"""Offline play, installing, and updates."""

import json
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from game.host.runtime import CDN, PACKAGES
from game.host.sources import PAGE
from tests.browser.network import site_of, with_edit
from tests.games import make_play, storage_with

SAMPLES = PAGE / "tests/samples"
CACHES = "caches.keys()"
OUTCOME_OF_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise(resolve => { registration.onupdatefound = resolve; });
    dispatchEvent(new Event("online"));
    await found;
    const worker = registration.installing;
    await new Promise(resolve => { worker.onstatechange = resolve; });
    return worker.state;
}"""
# The worker and the offer do not involve Python, which is most of what a visit costs.
START_WITHOUT_PYTHON = b"""import {keepOffline} from "./offline.js"; boot.ready(); keepOffline();"""
TEXTS = """async () => {
    const url = boot.data.bundle ?? "static/text/en.json";
    return (await fetch(url)).text();
}"""
END_ANY_LOOK = "navigator.serviceWorker.ready.then(found => found.update()).then(() => 0, () => 0)"
WORKER_URL = "navigator.serviceWorker.controller.scriptURL"
NEXT_WORKER_URL = """new Promise(resolve => {
    navigator.serviceWorker.register = async url => resolve(new URL(url, location.href).href);
    dispatchEvent(new Event("online"));
})"""
FIRST, SECOND = ("Code Breaker", False), ("Second", True)


@pytest.fixture
def shell(sources, form):
    """The site with no start of Python.

    The checkout's worker fetches each file by itself, again and again, so there most of those that
    only Python reads are left out. The first test has them all.
    """
    unread = ("game/app/", "game/solver/", "game/web/", "static/views/") if form == "plain" else ()
    kept = {name: data for name, data in sources.items() if not name.startswith(unread)}
    return kept | {"static/boot/start.js": START_WITHOUT_PYTHON}


@pytest.fixture
def visit(new_tab, network, form):
    """Publishes these sources, and opens them until they are stored."""

    def visit(sources, storage=None):
        url = network.publish("code-breaker", site_of(sources, form))
        return new_tab(url, storage, service_workers="allow").open().ready_offline()

    return visit


def second(sources):
    """A release that differs in its title, and in a text that no generated file holds."""
    sources = with_edit(sources, "static/text/en.json", "{\n", '{\n"new": "Second release",')
    return with_edit(sources, "index.html", "<title>Code Breaker", "<title>Second")


def release_of(player):
    """By the page, and by the texts."""
    return player.page.evaluate("document.title"), "Second release" in player.page.evaluate(TEXTS)


def look_for_update(player):
    player.page.evaluate("dispatchEvent(new Event('online'))")


def accept_update(player):
    with player.page.expect_event("domcontentloaded"):
        player.page.locator("#update-now").click()
    return player.ready()


@pytest.mark.parametrize("form", ["plain", "built", "self-hosted"])
def test_one_visit_is_enough_and_fetches_only_the_site_and_the_pinned_files(
    open_profile, url, network, tmp_path, form
):
    player, requests = open_profile(url, locale="en"), []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.open().ready_offline()
    runtime = {CDN + each.folder + path for each in PACKAGES for path in each.files}
    elsewhere = {request for request in requests if not request.startswith(url)}
    assert elsewhere <= (set() if form == "self-hosted" else runtime)
    policy = player.page.locator("[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'none'")
    assert "'unsafe-" not in policy

    player.play("RR")
    player.do("dialog", "settings")
    expect(player.dialog.get_by_text("Ready to play offline")).to_be_visible()
    browser = player.page.context.new_cdp_session(player.page)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    player.page.context.close()

    shutil.rmtree(tmp_path / "Default/Cache")
    network.faults["https:"] = "refused"
    player = open_profile(url + "index.html?from=home", locale="sv").open().ready_offline()
    expect(player.rows).to_have_count(1)
    player.do("tip")
    expect(player.page.locator("[data-coach]:not([aria-busy]) [data-next]")).to_have_text("Nästa")
    player.choose(language="en")
    player.play(player.secret())
    player.do("review")
    expect(player.page.locator("[data-grade]")).to_have_count(2)


@pytest.mark.parametrize("form", ["plain", "built"])
def test_a_release_is_taken_whole_or_not_at_all(visit, shell, network, form):
    player = visit(shell)
    old_caches = player.page.evaluate(CACHES)
    player.page.evaluate("caches.open('a neighbour').then(() => {})")
    # The checkout's worker changes with its list of files, and is then found like a build's.
    release = second(shell) | {"static/icons/new.svg": b""}
    network.publish("code-breaker", site_of(release, form))
    network.faults["static/text/en.json" if form == "plain" else "files.json"] = "missing"
    assert player.page.evaluate(OUTCOME_OF_UPDATE) == "redundant"
    network.faults["https:"] = "refused"
    assert release_of(player.reload()) == FIRST
    player.expects_errors = True  # The browser logs its failed look for an update.

    network.mend()
    network.requests.clear()
    player.page.evaluate(END_ANY_LOOK)  # One may have begun while the network was down.
    look_for_update(player)
    expect(player.page.locator("#update")).to_contain_text("A new version is ready")
    assert release_of(player) == FIRST
    assert player.axe_violations() == []
    assert release_of(accept_update(player)) == SECOND
    caches = player.ready_offline().page.evaluate(CACHES)
    assert "a neighbour" in caches
    assert (len(caches), len(set(old_caches) - set(caches))) == (3 + 1, 1)
    assert all(request.startswith(player.url) for request in network.requests)


@pytest.mark.parametrize("form", ["plain"])
def test_the_checkout_offers_an_edit_once_and_never_a_mix_of_two(visit, shell, network):
    class ChangingSite(dict):
        """Each reading of one file finds another release of it."""

        def get(self, url):
            return super().get(url) + (b" " * len(network.requests) * url.endswith("steps.py"))

    player = visit(shell)
    before, after = site_of(shell, "plain"), site_of(second(shell), "plain")
    assert before["sw.js"] == after["sw.js"]
    network.publish("code-breaker", after)
    network.files = ChangingSite(steady := network.files)
    try:
        assert player.page.evaluate(OUTCOME_OF_UPDATE) == "redundant"
    finally:
        network.files = steady
    expect(player.page.locator("#update")).to_be_hidden()

    expect(player.reload().page.locator("#update")).to_be_visible()
    assert release_of(player) == FIRST
    assert release_of(accept_update(player)) == SECOND
    assert player.page.evaluate(NEXT_WORKER_URL) == player.page.evaluate(WORKER_URL)
    network.faults["https:"] = "refused"
    player.expects_errors = True
    assert release_of(player.reload()) == SECOND


@pytest.mark.parametrize("form", ["plain"])
def test_a_checkout_whose_worker_has_changed_too_is_one_update(visit, shell, network):
    player = visit(shell)
    release = with_edit(second(shell), "sw.js", "STALL_MS = 10_000", "STALL_MS = 20_000")
    network.publish("code-breaker", site_of(release, "plain"))
    look_for_update(player)
    assert release_of(accept_update(player)) == SECOND
    assert player.page.evaluate(WORKER_URL) == player.url + "sw.js"


@pytest.mark.parametrize("form", ["plain"])
def test_an_update_from_the_checkout_to_a_build_keeps_the_stored_games(
    new_tab, network, shell, sites
):
    """The games are a sample in older formats, so the update has to migrate them too."""
    stored = json.loads((SAMPLES / "storage-2.json").read_bytes())
    url = network.publish("upgraded", site_of(shell, "plain"))
    player = new_tab(url, stored, service_workers="allow").open().ready_offline()
    [old_site] = (name for name in player.page.evaluate(CACHES) if " site " in name)

    network.publish("upgraded", sites["built"])
    look_for_update(player)
    assert accept_update(player).ready_offline().page.evaluate("boot.data.bundle")
    assert old_site not in player.page.evaluate(CACHES)
    assert (player.letters_in("[data-row] .hole"), player.draft()) == ("NNYY_", "RY[_]__")
    player.keys("Backspace", "Backspace")
    player.play("NVBNB")
    assert player.has_outcome("won")
    expect(player.page.locator("#banner")).to_be_hidden()
    assert {key for key in stored if ":result:" in key} < set(player.storage())


def test_an_update_gives_up_on_a_file_that_hangs_but_not_on_one_that_moves(visit, shell, network):
    player = visit(shell)
    slow, hangs = "static/icons/large.png", "static/icons/hangs.png"
    release = with_edit(shell, "sw.js", "STALL_MS = 10_000", "STALL_MS = 2_000")
    release |= {slow: Random(0).randbytes(400_000), hangs: b""}
    network.publish("code-breaker", site_of(release, "built"))
    network.hold(hangs)
    network.bits_per_second = 800_000  # The large file takes twice the worker's patience.
    look_for_update(player)
    while player.url + hangs not in network.requests:
        player.page.evaluate("0")
    hanging = network.faults.pop(hangs)  # New requests get through; this one never does.
    player.reload().ready_offline()
    expect(player.page.locator("#update")).to_be_visible()
    assert network.requests.count(player.url + slow) == 1
    hanging.set()


def test_a_copy_inside_another_is_no_update(visit, shell, sites, network):
    player = visit(shell, storage_with(make_play(rows="GGVV")))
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


@pytest.mark.parametrize("form", ["plain", "built"])
def test_an_emptied_cache_is_filled_again(visit, shell):
    player = visit(shell)
    names = player.page.evaluate(CACHES)
    player.page.evaluate("names => Promise.all(names.map(name => caches.delete(name)))", names)
    assert sorted(player.reload().ready_offline().page.evaluate(CACHES)) == sorted(names)


def test_an_update_is_offered_when_the_stored_release_fails(visit, sources, shell, network):
    player = visit(sources)
    spoil = """async () => {
        const name = (await caches.keys()).find(name => name.includes(" site "));
        await (await caches.open(name)).put("python.pack", new Response("spoilt"));
    }"""
    player.page.evaluate(spoil)
    network.publish("code-breaker", site_of(second(shell), "built"))
    player.page.reload()
    assert "python.pack is incomplete or damaged" in player.failed()
    look_for_update(player)
    assert release_of(accept_update(player)) == SECOND
