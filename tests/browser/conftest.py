from datetime import datetime, time
from functools import cache
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.network import Network, site_of
from tests.browser.player import PATIENCE_MS, Player, seeded
from tests.browser.probe import begin_anew, probed_site
from tests.chromium import THRIFTY, launch_options
from tests.games import TODAY

expect.set_options(timeout=PATIENCE_MS)

# The browser's clock runs from noon on the tests' own day, so no test meets a midnight or depends
# on the date. Playwright's clock would do that too, but it also replaces the page's timers.
_SHIFT = datetime.combine(TODAY, time(12)).timestamp() - datetime.now().timestamp()
SET_THE_DATE = f"""{{
    const {{now}} = Date;
    Date.now = () => now() + {round(_SHIFT * 1000)};
    const construct = (Real, parts) => new Real(...(parts.length ? parts : [Real.now()]));
    window.Date = new Proxy(Date, {{construct}});
}}"""


class Sites(dict):
    """By form. Each is made when it is first asked for."""

    def __init__(self, sources):
        self.sources = sources

    def __missing__(self, form):
        return self.setdefault(form, site_of(self.sources, form))


@pytest.fixture(scope="session")
def sites(sources):
    return Sites(sources)


@pytest.fixture(scope="session")
def _network():
    with Network() as network:
        yield network
        network.shutdown()


@pytest.fixture
def network(_network):
    yield _network
    _network.mend()
    _network.requests.clear()
    _network.is_cacheable = True


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright, _network):
    browser = playwright.chromium.launch(**launch_options([*_network.chromium_flags, *THRIFTY]))
    yield browser
    browser.close()


@pytest.fixture
def form():
    """Every feature is tested on a build, where a module could be missing.

    The plain checkout runs the same files but is slow to start, so only some tests ask for it.
    """
    return "built"


@pytest.fixture
def url(form, sites, network):
    return network.publish("code-breaker", sites[form])


def new_profile(browser, **options):
    context = browser.new_context(**{"service_workers": "block", "locale": "en-GB", **options})
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(SET_THE_DATE)
    return context


def close(players):
    """A console error fails the test."""
    for player in players:
        player.page.context.close()
    assert [error for p in players if not p.expects_errors for error in p.errors] == []


@pytest.fixture
def new_tab(browser):
    """Makes a tab in a new profile, or `beside` another."""
    players = []

    def new_tab(url, storage=None, size=(390, 844), beside=None, script=None, **options):
        if beside:
            context = beside.page.context
        else:
            context = new_profile(
                browser,
                viewport={"width": size[0], "height": size[1]},
                storage_state=seeded(url, storage) if storage else None,
                **options,
            )
        if script:
            context.add_init_script(script)
        players.append(Player(context.new_page(), url, touch=options.get("has_touch", False)))
        return players[-1]

    yield new_tab
    close(players)


@pytest.fixture
def start(new_tab, url):
    """Opens the game, and waits until it takes input."""
    return lambda *args, fragment="", **options: new_tab(url, *args, **options).open(fragment)


@pytest.fixture(scope="session")
def _started_tabs(browser, _network, sources):
    url = _network.publish("shared", probed_site(sources, built=True))

    @cache
    def tab(touch):
        return Player(new_profile(browser, has_touch=touch).new_page(), url, touch).open()

    return tab


@pytest.fixture
def started(_started_tabs, request):
    """Like `start`, in a tab that tests share. For those whose traces `begin_anew` removes."""
    players, failures, visits = set(), request.session.testsfailed, count()

    def started(storage=None, size=(390, 844), touch=False, **media):
        players.add(player := _started_tabs(touch))
        player.resize(*size)
        usual = {"color_scheme": "light", "forced_colors": "none", "reduced_motion": "reduce"}
        player.page.emulate_media(media="screen", **usual | media)
        return begin_anew(player, storage or {}, seed=f"visit {next(visits)}")

    yield started
    for player in players:
        player.page.context.clear_permissions()
    if request.session.testsfailed > failures or any(player.errors for player in players):
        _started_tabs.cache_clear()
        close(players)


@pytest.fixture
def open_profile(playwright, network, tmp_path):
    """Starts a browser of its own, on a profile that lasts for the test."""
    players = []

    def open_profile(url, **options):
        launch = launch_options([*network.chromium_flags, *THRIFTY])
        context = playwright.chromium.launch_persistent_context(tmp_path, **launch, **options)
        context.add_init_script(SET_THE_DATE)
        players.append(Player(context.pages[0], url))
        return players[-1]

    yield open_profile
    close(players)
