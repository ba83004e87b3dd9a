"""A game, a reload and an offline start in Firefox and WebKit: `python3 -m tests browsers`.

Needs firefox or firefox-esr, geckodriver, and WebKitWebDriver; and xvfb-run if there is no display.
"""

import json
import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from game.app.storage.store import Store
from game.app.text import colour_name
from game.host.server import SiteServer
from game.host.site import built_site

os.environ["SE_OFFLINE"] = "true"


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {names[0]}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for feature in ("network.captive-portal-service", "network.connectivity-service"):
        options.set_preference(f"{feature}.enabled", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@contextmanager
def online():
    """It forbids reuse of the HTTP cache, so afterwards only the offline copy can answer."""
    with SiteServer(0, partial(built_site, self_host=True)) as server:
        server.site(refresh=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_a_reload_and_an_offline_start(start):
    with start() as browser:

        def find(selector):
            return WebDriverWait(browser, 90).until(
                lambda _: browser.find_element(By.CSS_SELECTOR, selector)
            )

        def play_the_secret():
            store = Store(json.loads(browser.execute_script("return JSON.stringify(localStorage)")))
            for peg in store.find(store.current()).game.secret:
                find(f"[data-action=colour][data-colour={colour_name(peg)}]").click()
            find("[data-action=confirm]").click()
            find("[data-outcome=won]")

        with online() as url:
            browser.get(url)
            find("[data-state=ready][data-offline=ready]")
            webdriver.ActionChains(browser).send_keys("1122", Keys.ENTER).perform()
            find("[data-row='1']")
            browser.refresh()
            find("[data-state=ready] [data-row='1']")
            play_the_secret()
        browser.get("about:blank")
        browser.get(url + "#level=extreme")
        find("[data-state=ready] [data-action=tip]").click()
        find("#tip:not([data-busy])").click()
        find("#suggestion:not([hidden])").click()
        find("[data-action=confirm]").click()
        play_the_secret()
        assert find("#review li:nth-child(2) .badge").get_attribute("data-grade")
