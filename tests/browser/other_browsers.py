"""The main paths in Firefox and WebKit: `python3 -m tests browsers`.

Needs firefox or firefox-esr, geckodriver, WebKitWebDriver and xdotool; and xvfb-run if there is
no display.
"""

import json
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from game.app.practice.course import chapter
from game.app.storage.store import Store
from game.app.text.language import colour_name
from game.host.site import built_site, plain_site
from tests.app.own.test_riddle import TEXT as RIDDLE

os.environ["SE_OFFLINE"] = "true"
CARD = "#card:not([hidden])"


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


def press(driver, action):
    """By key, since a control that cannot be undone ignores clicks while it arrives."""
    find(driver, f"[data-action={action}]").send_keys(Keys.ENTER)


def reload(driver):
    """Firefox's driver.refresh() is a hard reload, which bypasses the service worker."""
    old_page = find(driver, "html")
    driver.execute_script("location.reload()")
    WebDriverWait(driver, 45).until(staleness_of(old_page))


def shortcut(driver, key):
    webdriver.ActionChains(driver).key_down(Keys.CONTROL).send_keys(key).key_up(
        Keys.CONTROL
    ).perform()


def copy(driver, text):
    """Put the text on the real clipboard, as a player does on another page."""
    driver.get("data:text/html,<textarea></textarea>")
    driver.execute_script("arguments[0].value = arguments[1]", find(driver, "textarea"), text)
    find(driver, "textarea").click()
    shortcut(driver, "a")
    shortcut(driver, "c")


def saved_game(driver):
    store = Store(json.loads(driver.execute_script("return JSON.stringify(localStorage)")))
    return store.find(store.last_address()).game


def play(driver, row):
    for peg in row:
        find(driver, f"[data-action=colour][data-colour='{colour_name(peg)}']").click()
    press(driver, "confirm")


def play_the_secret(driver):
    play(driver, saved_game(driver).secret)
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
    find(driver, "[data-state=ready] [data-action=tip]")
    webdriver.ActionChains(driver).send_keys("123456").perform()
    find(driver, "[data-action=slot]:last-child[data-colour]")
    slots = driver.find_elements(By.CSS_SELECTOR, "[data-action=slot]")
    last = slots[-1].get_attribute("data-colour")
    webdriver.ActionChains(driver).drag_and_drop(slots[-1], slots[0]).perform()
    find(driver, f"[data-action=slot]:first-child[data-colour={last}]")
    press(driver, "confirm")
    play_the_secret(driver)
    press(driver, "review")
    find(driver, CARD)


def test_a_link_is_followed_in_an_open_tab_even_as_a_dialog_closes(driver, url):
    driver.get(url)
    find(driver, "[data-state=ready]")
    driver.get(url + "#level=hard")
    find(driver, "[data-action=slot]:nth-child(5):last-child")
    press(driver, "dialog")
    close = find(driver, "dialog[open] [data-action=close]")
    driver.execute_script("arguments[0].click(); location.hash = '#level=extreme'", close)
    find(driver, "[data-action=slot]:nth-child(6)")
    play_the_secret(driver)
    assert saved_game(driver).level.name == "extreme"


def test_a_tip_and_the_answer_to_a_puzzle(driver, url):
    puzzle = chapter("reading")[1].play
    driver.get(url + puzzle.kind.link(puzzle))
    find(driver, "[data-state=ready] [data-action=tip]").click()
    find(driver, CARD)
    play_the_secret(driver)
    find(driver, "[data-action=next-puzzle]")


def test_the_daily_puzzle_begins_a_streak(driver, url):
    driver.get(url + "#daily=puzzle")
    find(driver, "[data-state=ready] [data-stars]")
    play(driver, saved_game(driver).rows[0])
    find(driver, "[data-row='1'][data-fits=false]")
    webdriver.ActionChains(driver).send_keys(Keys.BACKSPACE * 6).perform()
    play_the_secret(driver)
    find(driver, "[data-streak='1']")
    find(driver, "#controls [data-value=today]").click()
    find(driver, "#today[open] [data-streak='1']")


def test_a_pasted_riddle_is_answered(driver, url):
    copy(driver, RIDDLE)
    driver.get(url + "#board=3-10-3/841.00")
    find(driver, "[data-state=ready] [data-row='1']")
    shortcut(driver, "v")
    find(driver, "#riddle [data-row='5'][data-exact='0'][data-misplaced='1']")
    press(driver, "confirm")
    find(driver, "[data-stars]")
    press(driver, "codes")
    find(driver, "#card .codes .hole")
    answer = driver.find_elements(By.CSS_SELECTOR, "#card .codes .hole")
    assert [each.get_attribute("data-colour") for each in answer] == ["3", "9", "4"]


@pytest.mark.parametrize("driver", [webkit], indirect=True)
def test_the_layout_holds_under_page_zoom(driver, url):
    def box(selector):
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        return driver.execute_script(script, find(driver, selector))

    def check():
        peg, confirm = box("[data-action=colour] .peg"), box("[data-action=confirm]")
        height = driver.execute_script("return innerHeight")
        assert round(peg["width"]) == 50
        assert peg["bottom"] <= confirm["top"] < confirm["bottom"] <= height

    driver.set_window_size(1280, 800)
    driver.get(url)
    find(driver, "[data-state=ready]")
    driver.execute_script("onresize = () => document.body.dataset.width = innerWidth")
    # WebDriver's keys reach only the page, and zoom belongs to the browser. Each step is 20%.
    keys = ["mousemove", "300", "300", "key", "ctrl+plus", "ctrl+plus"]
    subprocess.run([program("xdotool"), *keys], check=True)
    find(driver, "[data-width^='88']")
    check()
    reload(driver)
    find(driver, "[data-state=ready]")
    check()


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


def test_a_busy_first_visit_is_offered_no_update(driver, url):
    """A busy page hears of its first worker late, when that already controls it."""
    driver.get(url)
    find(driver, "[data-state=ready]")
    driver.execute_script("""const busy = setInterval(() => {
        if (document.documentElement.dataset.offline) clearInterval(busy);
        for (const end = Date.now() + 1000; Date.now() < end; );
    })""")
    find(driver, "[data-offline=ready]")
    assert not find(driver, "#update").is_displayed()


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
