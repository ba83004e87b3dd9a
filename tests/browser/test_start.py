"""What is fetched while Python starts, and every way in which the start can fail."""

import json

import pytest
from playwright.sync_api import expect

from game.host.folder import write_site
from game.host.runtime import CDN, PACKAGES
from game.host.site import built_site, plain_site
from tests.games import make_play, storage_with

SAVE = storage_with(make_play(rows="GGVV"))
# As in Safari 16, which neither preloads modules nor checks their hashes.
NO_PRELOAD = """const {createElement} = document;
    document.createElement = tag => createElement.call(document, tag === "link" ? "meta" : tag)"""


def with_edit(sources, name, old, new):
    assert old.encode() in sources[name]
    return sources | {name: sources[name].replace(old.encode(), new.encode())}


def is_untouched(player):
    return SAVE.items() <= player.storage().items()


def test_the_language_and_the_browsers_bar_follow_the_player(new_tab, url, network):
    def bar_colour():
        return player.page.locator("[name=theme-color]").evaluate_all(
            "all => all.find(bar => matchMedia(bar.media).matches).content"
        )

    network.hold(".wasm")
    script = "Object.defineProperty(navigator, 'languages', {value: ['fi-FI', 'sv-FI', 'en']})"
    player = new_tab(url, storage_with(theme="dark"), locale="fi-FI", script=script)
    expect(player.open(wait=False).control("confirm")).to_have_text("Bekräfta")
    dark = bar_colour()
    network.mend()
    expect(player.ready().control("confirm")).to_have_text("Bekräfta")
    assert bar_colour() == dark
    player.choose(theme="system")
    assert bar_colour() != dark
    player.page.emulate_media(color_scheme="dark")
    assert bar_colour() == dark
    player.choose(theme="light")
    assert bar_colour() != dark
    expect(player.page.locator("meta[name=darkreader-lock]")).to_have_count(1)


@pytest.mark.parametrize("form", ["plain", "built", "self-hosted"])
def test_nothing_is_fetched_but_the_site_and_the_pinned_files(new_tab, url, form):
    player, requests = new_tab(url, service_workers="allow"), []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.open().ready_offline()
    pinned = {CDN + each.folder + path for each in PACKAGES for path in each.files}
    elsewhere = {request for request in requests if not request.startswith(url)}
    assert elsewhere <= (set() if form == "self-hosted" else pinned)
    policy = player.page.locator("[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'none'")
    assert "'unsafe-" not in policy


@pytest.mark.parametrize(
    ("form", "part", "fault", "cause"),
    [
        ("plain", CDN, "refused", "gick inte att hämta från cdn.jsdelivr.net"),
        ("plain", "editor.py", "missing", "Filen editor.py gick inte att hämta"),
        ("plain", "python_stdlib.zip", "altered", "python_stdlib.zip är ofullständig"),
        ("plain", "download.js", "altered", "skript är ofullständigt"),
        ("built", ".wasm", "missing", "gick inte att hämta från cdn.jsdelivr.net"),
        ("built", ".wasm", "cut", "pyodide.asm.wasm är ofullständig"),
        ("built", "toml-", "missing", "gick inte att hämta från cdn.jsdelivr.net"),
        ("built", "pyodide.mjs", "altered", "pyodide.mjs är ofullständig"),
        ("built", "start.js", "missing", "Filen start.js gick inte att hämta"),
        ("built", "interpreter.js", "altered", "skript är ofullständigt"),
        ("built", "python.pack", "altered", "python.pack är ofullständig"),
    ],
)
def test_a_failed_download_names_its_cause_and_retry_mends_it(
    new_tab, url, network, part, fault, cause
):
    network.faults[part] = fault
    player = new_tab(url, SAVE, locale="sv").open(wait=False)
    assert cause in player.failed()
    assert is_untouched(player)
    network.mend()
    with player.page.expect_event("domcontentloaded"):
        player.page.get_by_role("button", name="Försök igen").click()
    expect(player.ready().rows).to_have_count(1)


@pytest.mark.parametrize(
    ("part", "fault", "cause"),
    [
        ("pyodide.asm.mjs", "altered", "pyodide.asm.mjs is incomplete or damaged"),
        ("offline.js", "missing", "offline.js could not be fetched"),
        (None, None, None),
    ],
)
def test_a_browser_that_checks_no_script(new_tab, sites, network, part, fault, cause):
    page = sites["built"]["index.html"].replace(b'"importmap"', b'"text/plain"')
    network.faults |= {part: fault} if part else {}
    url = network.publish("unchecked", sites["built"] | {"index.html": page})
    player = new_tab(url, script=NO_PRELOAD).open(wait=not cause)
    assert player.page.locator("link[rel=modulepreload]").count() == 0
    assert not cause or cause in player.failed()


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError(); }",
    ],
    ids=["absent", "too old"],
)
def test_without_webassembly(new_tab, url, script):
    player = new_tab(url, storage_with(language="sv"), script=script).open(wait=False)
    assert player.failed().startswith("Spelet behöver WebAssembly")
    assert player.axe_violations() == []


def test_with_too_little_memory(new_tab, url):
    script = """const {instantiate} = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
            imports?.env ? Promise.reject(new RangeError("Out of memory")) : instantiate(module)"""
    assert "not have enough memory" in new_tab(url, script=script).open(wait=False).failed()


@pytest.mark.parametrize(
    "script", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old(new_tab, url, network, script):
    player = new_tab(url, script=script).open(wait=False)
    assert "too old" in player.failed()
    assert not any(request.endswith(".wasm") for request in network.requests)


def test_a_stalled_download_is_no_endless_spinner(new_tab, url, network):
    network.hold("pyscript.toml")
    player = new_tab(url)
    player.page.clock.install()
    expect(player.open(wait=False).page.locator("#loading")).to_contain_text("99%")
    for _ in range(20):  # Each file that is still arriving starts the wait anew.
        player.page.clock.fast_forward("01:00")
    assert "stalled" in player.failed()
    network.mend()
    expect(player.html).to_have_attribute("data-state", "ready")


@pytest.mark.parametrize("form", ["plain", "built"])
def test_without_javascript(new_tab, url):
    page = new_tab(url, java_script_enabled=False).open(wait=False).page
    expect(page.get_by_text("JavaScript är avstängt")).to_be_visible()
    expect(page.get_by_text("JavaScript is turned off")).to_be_visible()


@pytest.mark.parametrize("form", ["plain"])
def test_a_missing_first_script(new_tab, url, network):
    network.faults["picture.js"] = "missing"
    player = new_tab(url).open(wait=False)
    player.expects_errors = True
    expect(player.page.get_by_text("scripts is missing")).to_be_visible()


@pytest.mark.parametrize("form", ["plain", "built"])
def test_opened_as_a_file(new_tab, sites, form, tmp_path):
    write_site(sites[form], tmp_path)
    player = new_tab((tmp_path / "index.html").as_uri()).open(wait=False)
    assert "python3 -m game" in player.failed()
    expect(player.page.locator("#retry")).to_be_hidden()


def test_a_python_error_at_start(new_tab, sources, network):
    broken = with_edit(sources, "game/app/actions/keys.py", "_NAMED = {", "_NAMED = 1 / 0, {")
    player = new_tab(network.publish("broken", plain_site(broken)), SAVE).open(wait=False)
    assert "error in the game’s Python code" in player.failed()
    expect(player.page.locator("#failure pre")).to_contain_text("ZeroDivisionError")
    assert is_untouched(player)


def test_a_python_error_during_play(new_tab, sources, network):
    broken = with_edit(sources, "game/app/games/editor.py", "% size)", "% sise)")
    player = new_tab(network.publish("broken", built_site(broken, False)), SAVE).open()
    player.keys("ArrowRight", "1", "Enter")
    assert "error in the game’s Python code" in player.failed()
    expect(player.page.locator("#failure")).to_contain_text("The game has stopped")
    expect(player.page.locator("#failure pre")).to_contain_text("NameError: name 'sise'")
    assert is_untouched(player)


def test_plain_http_checks_its_files_shows_progress_on_a_slow_line_and_plays(
    new_tab, sites, network
):
    url = network.publish("intranet", sites["self-hosted"], scheme="http")
    network.faults[".wasm"] = "altered"
    assert "pyodide.asm.wasm is incomplete or damaged" in new_tab(url).open(wait=False).failed()
    network.mend()

    network.bits_per_second = 1.4e6
    player = new_tab(url, service_workers="allow")
    player.page.clock.install()
    bar = player.open(wait=False).page.locator("#loading progress")
    for share in (0.12, 0.16, 0.2):  # The interpreter is on its way all this time.
        while bar.evaluate("bar => bar.value") < share:
            assert player.html.get_attribute("data-state") == "loading"
        player.page.clock.fast_forward("00:30")
    assert bar.evaluate("bar => bar.value") < 0.5
    network.mend()
    player.ready()
    assert (
        json.dumps(player.page.evaluate("[navigator.serviceWorker, crypto.subtle]"))
        == "[null, null]"
    )
    player.play(player.secret())
    assert (player.has_outcome("won"), player.html.get_attribute("data-offline")) == (True, None)
