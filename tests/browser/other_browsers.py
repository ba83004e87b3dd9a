"""The main paths in Firefox and WebKit: `python3 -m tests browsers`.

Needs firefox or firefox-esr, geckodriver, and WebKitWebDriver; and xvfb-run if there is no display.
"""

import json
import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from game.app.activities.practice import course
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from game.app.storage.store import Store
from game.app.text.language import colour_name
from game.host.site import built_site, plain_site

os.environ["SE_OFFLINE"] = "true"


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {names[0]}.")


def firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.proxy = webdriver.Proxy({"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy})
    options.accept_insecure_certs = True
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(proxy):
    """It takes a proxy only as a flag, and flags only if the binary is named."""
    options, usr = webdriver.WebKitGTKOptions(), Path("/usr")
    found = [*usr.glob("lib*/webkit*/MiniBrowser"), *usr.glob("lib/*/webkit*/MiniBrowser")]
    options.binary_location = program("MiniBrowser", *map(str, found))
    for flag in ("--automation", f"--proxy=http://{proxy}", "--ignore-tls-errors"):
        options.add_argument(flag)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, network):
    with request.param(f"127.0.0.1:{network.server_port}") as driver:
        yield driver


def find(driver, selector):
    return WebDriverWait(driver, 45).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def reload(driver):
    """Firefox's driver.refresh() is a hard reload, which bypasses the service worker."""
    old_page = find(driver, "html")
    driver.execute_script("location.reload()")
    WebDriverWait(driver, 45).until(staleness_of(old_page))


def play_the_secret(driver):
    store = Store(json.loads(driver.execute_script("return JSON.stringify(localStorage)")))
    for peg in store.find(store.last_address()).game.secret:
        find(driver, f"[data-action=colour][data-colour={colour_name(peg)}]").click()
    find(driver, "[data-action=confirm]").click()
    find(driver, "[data-outcome=won]")


@pytest.mark.parametrize("form", ["plain", "built", "self-hosted"])
def test_a_game_a_reload_and_an_offline_start(driver, url, network):
    network.is_cacheable = False  # So that afterwards only the offline copy can answer.
    driver.get(url)
    find(driver, "[data-state=ready][data-offline=ready]")
    webdriver.ActionChains(driver).send_keys("1122", Keys.ENTER).perform()
    find(driver, "[data-row='1']")
    reload(driver)
    find(driver, "[data-state=ready] [data-row='1']")
    play_the_secret(driver)

    network.faults["https:"] = "refused"
    driver.get("about:blank")
    driver.get(url + "#level=extreme")
    find(driver, "[data-state=ready] [data-action=tip]").click()
    find(driver, "#card:not([hidden]) [data-action=suggest]").click()
    # By key, since a quick click on the same spot would be taken for a double tap.
    find(driver, "[data-action=use-tip]").send_keys(Keys.ENTER)
    find(driver, "[data-action=slot]:last-child[data-colour]")
    slots = driver.find_elements(By.CSS_SELECTOR, "[data-action=slot]")
    last = slots[-1].get_attribute("data-colour")
    webdriver.ActionChains(driver).drag_and_drop(slots[-1], slots[0]).perform()
    find(driver, f"[data-action=slot]:first-child[data-colour={last}]")
    find(driver, "[data-action=confirm]").click()
    play_the_secret(driver)
    find(driver, "#result [data-action=review]").click()
    assert find(driver, "[data-row='2'][data-grade]").get_attribute("data-grade") == "win"


def test_a_tip_and_the_answer_to_a_puzzle(driver, url):
    puzzle = course()["reading"][1]
    driver.get(url + puzzle.kind.link(puzzle))
    find(driver, "[data-state=ready] [data-action=tip]").click()
    find(driver, "[data-card] [data-row][data-lit]")
    play_the_secret(driver)
    find(driver, "[data-action=next-puzzle]")


def test_a_row_built_during_the_start_is_played(driver, url, network):
    network.hold(".wasm")
    driver.get(url)
    find(driver, "[data-action=colour][data-colour=green]").click()
    webdriver.ActionChains(driver).send_keys("12", Keys.ENTER).perform()
    find(driver, "[data-state=loading] [data-action=slot][data-colour=yellow]")
    network.mend()
    find(driver, "[data-state=ready] [data-row='1'] [data-colour=yellow]")


def test_a_damaged_script_of_the_runtime_is_named(driver, url, network):
    network.faults["pyodide.asm.mjs"] = "altered"
    driver.get(url)
    cause = find(driver, "[data-state=failed] #failure-cause").text
    assert "pyodide.asm.mjs is incomplete or damaged" in cause


@pytest.mark.parametrize("part", ["start.js", "pyodide.mjs"])
def test_retry_mends_a_failed_download(driver, url, network, part):
    network.faults[part] = "missing"
    driver.get(url)
    assert "could not be fetched" in find(driver, "[data-state=failed] #failure-cause").text
    network.mend()
    find(driver, "#retry").click()
    find(driver, "[data-state=ready]")


@pytest.mark.parametrize("form", ["plain", "built"])
def test_an_update_is_offered_and_taken(driver, url, network, sources, form):
    network.is_cacheable = False
    driver.get(url)
    find(driver, "[data-state=ready][data-offline=ready]")
    page = sources["index.html"].replace(b"<h1>", b"<h1 id=second>")
    make_site = plain_site if form == "plain" else partial(built_site, self_host=False)
    network.publish("code-breaker", make_site(sources | {"index.html": page}))
    reload(driver)
    find(driver, "#update:not([hidden]) #update-now").click()
    find(driver, "[data-state=ready] #second")
