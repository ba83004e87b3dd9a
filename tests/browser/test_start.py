"""What is fetched while Python starts, and every way in which the start can fail."""

import pytest
from playwright.sync_api import expect

from game.host.folder import write_site
from game.host.runtime import CDN
from game.host.site import built_site
from tests.browser.network import with_edit
from tests.browser.probe import probed_site, run_python
from tests.games import make_play, storage_with

SAVE = storage_with(make_play(rows="GGVV"))
# As in Safari 16, which neither preloads modules nor checks their hashes.
NO_PRELOAD = """const {createElement} = document;
    document.createElement = tag => createElement.call(document, tag === "link" ? "meta" : tag)"""
NEXT_BYTE = """() => ({arrival: new Promise(resolve => {
    const {progress} = boot;
    boot.progress = share => resolve((boot.progress = progress)(share));
})})"""

# In each list, those that need none of the interpreter come first.
FAULTS = {
    "plain": [
        (CDN, "refused", "gick inte att hämta från cdn.jsdelivr.net"),
        ("steps.py", "missing", "Filen steps.py gick inte att hämta"),
        ("download.js", "altered", "skript är ofullständigt"),
        ("python_stdlib.zip", "altered", "python_stdlib.zip är ofullständig"),
    ],
    "built": [
        ("start.js", "missing", "Filen start.js gick inte att hämta"),
        ("interpreter.js", "altered", "skript är ofullständigt"),
        ("toml-", "missing", "gick inte att hämta från cdn.jsdelivr.net"),
        ("pyodide.mjs", "altered", "pyodide.mjs är ofullständig"),
        (".wasm", "missing", "gick inte att hämta från cdn.jsdelivr.net"),
        (".wasm", "cut", "pyodide.asm.wasm är ofullständig"),
        ("python.pack", "altered", "python.pack är ofullständig"),
    ],
}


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


def meet_faults(player, network, faults):
    """One after the other, each at the Retry after the last. The last Retry meets none."""

    def retry():
        with player.page.expect_event("domcontentloaded"):
            player.page.get_by_role("button", name="Försök igen").click()

    network.is_cacheable = False  # Or a sound copy would hide the next fault.
    network.hold(".wasm")  # Python need not start meanwhile.
    held = network.faults
    for number, (part, fault, cause) in enumerate(faults):
        needs_interpreter = part.endswith((".wasm", ".zip", ".pack"))
        network.faults = {part: fault} | ({} if needs_interpreter else held)
        retry() if number else player.open(wait=False)
        assert cause in player.failed()
        assert is_untouched(player)
    network.faults = held
    network.mend()
    retry()
    expect(player.ready().rows).to_have_count(1)


@pytest.mark.parametrize("form", FAULTS)
def test_a_failed_download_names_its_cause_and_retry_mends_it(new_tab, url, network, form):
    meet_faults(new_tab(url, SAVE, locale="sv"), network, FAULTS[form])


def test_a_browser_that_checks_no_script(new_tab, sites, network):
    site = with_edit(sites["built"], "index.html", '"importmap"', '"text/plain"')
    player = new_tab(network.publish("unchecked", site), SAVE, locale="sv", script=NO_PRELOAD)
    faults = [
        ("pyodide.asm.mjs", "altered", "pyodide.asm.mjs är ofullständig"),
        ("offline.js", "missing", "Filen offline.js gick inte att hämta"),
    ]
    meet_faults(player, network, faults)
    assert player.page.locator("link[rel=modulepreload]").count() == 0


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError(); }",
    ],
    ids=["absent", "too old"],
)
def test_without_webassembly(new_tab, url, script):
    player = new_tab(url, storage_with(language="sv"), (320, 568), script=script).open(wait=False)
    assert player.failed().startswith("Spelet behöver WebAssembly")
    expect(player.page.locator("#retry")).to_be_in_viewport(ratio=1)
    assert player.axe_violations() == []


def test_with_too_little_memory(new_tab, url):
    script = """const {instantiate} = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
            imports?.env ? Promise.reject(new RangeError("Out of memory")) : instantiate(module)"""
    assert "not have enough memory" in new_tab(url, script=script).open(wait=False).failed()


@pytest.mark.parametrize(
    "script", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old(new_tab, url, script):
    player = new_tab(url, script=script).open(wait=False)
    assert "too old" in player.failed()
    assert not any(request.endswith(".wasm") for request in player.requests)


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
    broken = with_edit(sources, "index.html", "\nstart()", "\n1 / 0")
    player = new_tab(network.publish("broken", built_site(broken, False)), SAVE).open(wait=False)
    assert "error in the game’s Python code" in player.failed()
    expect(player.page.locator("#failure pre")).to_contain_text("ZeroDivisionError")
    assert is_untouched(player)


def test_a_python_error_during_play(new_tab, sources, network):
    player = new_tab(network.publish("broken", probed_site(sources, built=True)), SAVE).open()
    player.place("R")
    before = player.storage()
    run_python(player, "from game.rules import Level; del Level.score")
    player.do("confirm")
    assert "error in the game’s Python code" in player.failed()
    player.keys("ArrowRight", "1", "Enter")
    expect(player.page.locator("#failure")).to_contain_text("The game has stopped")
    expect(player.page.locator("#failure pre")).to_contain_text("has no attribute 'score'")
    assert player.storage() == before


def test_plain_http_checks_its_files_shows_progress_on_a_slow_line_and_plays(
    new_tab, sites, network
):
    url = network.publish("intranet", sites["self-hosted"], scheme="http")
    network.faults[".wasm"] = "altered"
    assert "pyodide.asm.wasm is incomplete or damaged" in new_tab(url).open(wait=False).failed()

    line = network.drip(".wasm")
    player = new_tab(url, service_workers="allow")
    page = player.page
    page.clock.install()
    bar = player.open(wait=False).page.locator("#loading progress")
    shown = []
    for _ in range(3):  # Longer than its patience in all, but with bytes before each wait.
        next_byte = page.evaluate_handle(NEXT_BYTE)
        line.release(20)
        next_byte.evaluate("next => next.arrival")
        page.clock.fast_forward("00:30")
        assert player.html.get_attribute("data-state") == "loading"
        shown.append(bar.evaluate("bar => bar.value"))
    assert 0 < shown[0] < shown[-1] < 0.5

    while not page.locator("#failure").is_visible():  # A byte on its way starts the wait anew.
        page.clock.fast_forward("01:00")
    assert "stalled" in page.locator("#failure-cause").text_content()
    network.mend()
    expect(player.html).to_have_attribute("data-state", "ready")
    assert page.evaluate("[navigator.serviceWorker, crypto.subtle]") == [None, None]
    player.play(player.secret())
    assert (player.has_outcome("won"), player.html.get_attribute("data-offline")) == (True, None)


COUNT_SWITCHES = """window.switches = 0;
const {promising} = WebAssembly;
WebAssembly.promising = exported => (...values) => (switches++, promising(exported)(...values));"""


def test_the_start_switches_no_stacks(new_tab, url):
    player = new_tab(url)
    player.page.add_init_script(COUNT_SWITCHES)
    assert player.open().page.evaluate("switches") == 0
