"""The wait for Python, what is fetched, and every way in which the start can fail."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.host.folder import write_site
from game.host.runtime import CDN, PYODIDE, PYSCRIPT
from game.host.site import built_site, plain_site
from tests.games import make_play, storage_with

SAVE = storage_with(make_play(rows="GGVV"))
BOXES = """() => [...document.querySelectorAll("#app :is(button, .row, .hole, #board)")]
    .map(part => part.getBoundingClientRect()).filter(box => box.width).map(box => box.toJSON())"""


def with_edit(sources, name, old, new):
    assert old.encode() in sources[name]
    return sources | {name: sources[name].replace(old.encode(), new.encode())}


def is_untouched(player):
    return SAVE.items() <= player.storage().items()


@pytest.mark.parametrize("form", ["plain", "built"])
def test_a_new_player_sees_the_board_progress_and_rules_and_nothing_jumps(new_tab, url, network):
    network.hold(".wasm")
    player = new_tab(url, locale="sv").open("#level=hard", wait=False)
    expect(player.page.locator("#welcome p")).to_have_count(3)
    expect(player.page.locator("#welcome")).to_contain_text("Knäck koden", use_inner_text=True)
    expect(player.page.locator("#loading")).to_have_text(re.compile(r"Laddar spelet … \d+\s%"))
    assert player.axe_violations() == []
    before = player.page.evaluate(BOXES)
    network.mend()
    assert player.ready().page.evaluate(BOXES) == before
    assert player.draft() == "[_]____"


@pytest.mark.parametrize("form", ["plain", "built"])
def test_a_returning_player_sees_their_board_and_early_input_is_kept(start, network):
    long_game = make_play("extreme", "GGVVNN " * 16)
    player = start(storage_with(long_game, language="sv", theme="dark"))
    player.place("B")
    player.still()
    before = player.page.evaluate(BOXES)
    network.hold("pyscript.toml")
    player.page.route("**/pyscript.toml", lambda route: route.continue_())  # Turns the cache off.
    player.page.reload(wait_until="domcontentloaded")
    assert (player.page.evaluate(BOXES), player.draft()) == (before, "B[_]____")
    expect(player.control("confirm")).to_have_text("Bekräfta")
    expect(player.html).to_have_css("background-color", "rgb(21, 23, 28)")
    player.place("RY")
    player.keys("Enter")
    player.do("dialog", "help")
    player.keys("4")
    player.rows.last.locator("[data-action=copy-peg]").first.click()
    player.keys("5")
    expect(player.html).to_have_attribute("data-state", "loading")
    network.mend()
    assert player.ready().letters_in("[data-row='17'] .hole") == "BRY___"
    assert (player.rows.count(), player.draft()) == (17, "OGV[_]__")


def test_a_cached_picture_is_only_a_picture_and_only_of_these_views(new_tab, url, network):
    network.hold(".wasm")
    player = new_tab(url).open(wait=False)
    markup = "<img src=x>"
    parts = {"h1": {"text": markup, "set": {"onclick": "1"}}, "script": {"text": markup}}
    for version, heading in (
        (player.page.evaluate("boot.pictureVersion()"), markup),
        ("another", "Code Breaker"),
    ):
        picture = json.dumps({"version": version, "parts": parts})
        player.page.evaluate(
            "text => { localStorage['code-breaker:picture:last'] = text }", picture
        )
        player.page.reload(wait_until="domcontentloaded")
        expect(player.page.locator("#app h1")).to_have_text(heading)
        assert player.page.locator("[onclick], img[src=x]").count() == 0
        assert markup not in player.page.locator("script[type=py]").text_content()


def test_early_input_is_not_played_on_a_board_that_the_player_did_not_see(new_tab, url, network):
    network.hold(".wasm")
    player = new_tab(url, SAVE).open(wait=False)  # There is a save, but no picture of it.
    player.play("BBB")
    network.mend()
    expect(player.ready().line).to_contain_text("your first taps were not used")
    assert is_untouched(player)


@pytest.mark.parametrize("form", ["plain", "built", "self-hosted"])
def test_nothing_is_fetched_but_the_site_and_the_pinned_files(new_tab, url, form):
    player, requests = new_tab(url, service_workers="allow"), []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.open().ready_offline()
    pinned = {CDN + each.folder + path for each in (PYSCRIPT, PYODIDE) for path in each.files}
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


def test_a_browser_too_old_for_the_styles(new_tab, url, network):
    script = "CSS.supports = style => !style.includes('light-dark')"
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
    broken = with_edit(sources, "game/app/play/editor.py", "% size)", "% sise)")
    player = new_tab(network.publish("broken", built_site(broken, False)), SAVE).open()
    player.keys("ArrowRight", "1", "Enter")
    assert "error in the game’s Python code" in player.failed()
    expect(player.page.locator("#failure")).to_contain_text("The game has stopped")
    expect(player.page.locator("#failure pre")).to_contain_text("NameError: name 'sise'")
    assert is_untouched(player)


def test_plain_http_has_no_service_worker_but_plays(new_tab, sites, network):
    url = network.publish("intranet", sites["self-hosted"], scheme="http")
    player = new_tab(url, service_workers="allow").open()
    assert (
        json.dumps(player.page.evaluate("[navigator.serviceWorker, crypto.subtle]"))
        == "[null, null]"
    )
    player.play(player.secret())
    assert (player.has_outcome("won"), player.html.get_attribute("data-offline")) == (True, None)
