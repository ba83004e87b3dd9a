"""Lasting storage, the one offer to keep the games, and backups as text."""

from datetime import timedelta

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.shell.browser import Browser
from game.app.shell.effects import AskToKeep, Copy, Download, Install
from tests import user_agents as agent
from tests.app.driver import Tab, language
from tests.app.frames import all_in
from tests.games import TODAY, make_play, storage_with

IPHONE = Browser(agent.IPHONE, has_touch=True, is_lasting=False)
HOME_SCREEN = IPHONE._replace(is_apple_app=True, is_lasting=None)
ANDROID = Browser(agent.ANDROID, has_touch=True, can_install=True, is_lasting=False)
WON = [make_play(rows="GGGG RYBO", tag=tag) for tag in "ab"]


def regular(browser=IPHONE):
    """A player whose third game is under way."""
    return Tab(storage_with(*WON, make_play(rows="GGVV")), browser=browser)


def offered(tab):
    return tab.frame.offer and language("en").say(tab.frame.offer.button.label)


def asks_to_keep(tab):
    return any(isinstance(effect, AskToKeep) for effect in tab.effects)


def copied(tab):
    [copy] = all_in(tab.do("copy-backup").wait().effects, Copy)
    return copy.text


def notice(tab):
    return language("en").say(*tab.state.shared.notice[:2])


def paste(tab, text):
    return notice(tab.do("dialog", "paste").do("import-text", text).wait())


def test_lasting_storage_is_asked_for_once_a_visit_when_anything_is_worth_keeping():
    tab = Tab()
    assert not asks_to_keep(tab)
    assert not asks_to_keep(tab.do("colour", "red"))
    assert asks_to_keep(tab.do("confirm"))
    assert not asks_to_keep(tab.play("YY"))
    assert asks_to_keep(tab.reload())
    assert asks_to_keep(Tab().do("link", "#board=4-6-1/1234.12"))
    assert asks_to_keep(Tab().do("link", challenge_link(make_play())))
    assert asks_to_keep(Tab().do("import-text", copied(regular())).wait())


def test_firefox_is_not_asked_as_it_would_interrupt_the_game():
    assert not asks_to_keep(regular(Browser(agent.MAC_FIREFOX)))


@pytest.mark.parametrize(
    ("browser", "way"),
    [
        (IPHONE, "home-screen"),
        (IPHONE._replace(is_lasting=None), "home-screen"),
        (IPHONE._replace(user_agent=agent.IPHONE_CHROME), "home-screen"),
        (IPHONE._replace(user_agent=agent.MAC_SAFARI), "home-screen"),
        (Browser(agent.MAC_SAFARI, is_lasting=False), "dock"),
        (ANDROID, "install"),
        (ANDROID._replace(is_lasting=True), None),
        (ANDROID._replace(is_lasting=None), None),
        (ANDROID._replace(can_install=False), None),
        (IPHONE._replace(is_lasting=True), None),
        (IPHONE._replace(user_agent=agent.IPHONE_IN_APP), None),
        (HOME_SCREEN, None),
        (Browser(agent.MAC_CHROME, is_lasting=False), None),
        (Browser(agent.MAC_FIREFOX), None),
    ],
)
def test_a_way_to_keep_is_offered_only_where_games_are_at_risk(browser, way):
    assert browser.way_to_keep == way
    tab = regular(browser).win()
    assert offered(tab) == (way and ("Install" if way == "install" else "Keep them"))
    assert bool(tab.do("dialog", "settings").frame.dialog.parts["keep"]) == bool(way)


def test_the_offer_comes_once_as_a_game_ends_and_goes_with_that_ending():
    tab = regular()
    assert not offered(tab.play("YY"))
    assert "games may be deleted" in tab.win().spoken
    assert (offered(tab.wait().refresh()), tab.frame.dialog) == ("Keep them", None)
    assert tab.press(tab.frame.offer.button).screens == ["game", "keep"]
    assert not offered(tab.do("close").do("new-game"))
    assert not offered(tab.win())
    assert not offered(tab.reload().do("new-game").win())


def test_a_first_visit_and_a_player_with_little_to_lose_are_left_alone():
    tab = Tab(browser=IPHONE)
    for _ in range(4):
        assert not offered(tab.win())
        tab.do("new-game")
    assert offered(tab.reload().win())
    assert not offered(Tab(storage_with(WON[0], make_play()), browser=IPHONE).win())


def test_two_dailies_are_a_streak_to_lose():
    tab = Tab(browser=IPHONE).do("daily", "medium").win()
    tab.today = TODAY + timedelta(1)
    assert offered(tab.do("daily", "medium").win())


def test_install_opens_the_browsers_prompt_and_takes_the_offer_down():
    tab = regular(ANDROID).win()
    tab.press(tab.frame.offer.button)
    assert ([type(each) for each in tab.effects], offered(tab)) == ([Install], None)


def test_an_empty_app_brings_the_games_over_with_no_file():
    old = regular().win()
    text = copied(old.press(old.frame.offer.button))
    app = Tab(browser=HOME_SCREEN)
    assert (offered(app), app.frame.dialog) == ("Bring games", None)
    app.press(app.frame.offer.button).do("import-text", text).wait()
    assert (notice(app), app.frame.dialog.parts["done"]) == ("3 games were added.", True)
    assert (app.totals(), offered(app), offered(app.reload())) == (old.totals(), None, None)


def test_the_offer_to_bring_games_stays_until_it_is_dismissed_or_a_row_is_played():
    tab = Tab(browser=HOME_SCREEN).do("link", "#level=nonsense").do("dismiss")
    assert offered(tab.reload())
    assert not offered(tab.do("dismiss").reload())
    assert not offered(Tab(browser=HOME_SCREEN).play("R"))
    assert not offered(Tab(browser=IPHONE))


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace(" ", "\r\n"),
        lambda text: f"Mina omgångar:\n```json\n{text}```\nSent from my phone",
        lambda text: text.replace('"', "\u201d").replace(" ", "\u00a0"),
        lambda text: f"\ufeff\u200b{text}\ud83d",
    ],
)
def test_pasted_text_may_have_been_through_another_app(retyped):
    assert paste(Tab(), retyped(copied(regular()))) == "3 games were added."


@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [
        (lambda _: "", "The pasted text holds no backup."),
        (lambda _: "https://example.org", "The pasted text holds no backup."),
        (lambda text: text[:40], "cut short"),
        (lambda text: text[:-30], "cut short"),
        (lambda text: text[5:], "cut short"),
        (lambda text: text + " " * 20_000_000, "larger than 20 MB"),
        (lambda text: text.replace('"games":', '"games":' + "[" * 9), "nested"),
        (lambda text: text.replace("GGVV", "GGVVV"), "is damaged"),
    ],
)
def test_pasted_text_has_the_checks_and_limits_of_a_file(spoilt, cause):
    tab = Tab()
    before = dict(tab.storage)
    assert cause in paste(tab, spoilt(copied(regular())))
    assert (tab.storage, tab.frame.dialog.parts["ways"]) == (before, True)


def test_a_small_backup_is_copied_within_the_tap_and_a_large_one_in_steps():
    assert not regular().wait().do("copy-backup").session.busy
    tab = Tab(storage_with(*(make_play(rows="RYBO", tag=str(n)) for n in range(301))))
    assert not any(all_in(tab.do("copy-backup").effects, Copy))
    assert copied(tab).encode() == tab.export()


@pytest.mark.parametrize("name", [agent.ANDROID_IN_APP, agent.IPHONE_IN_APP])
def test_export_in_a_built_in_browser_gives_the_text_and_claims_no_file(name):
    tab = regular(Browser(name)).do("dialog", "settings").do("export").wait()
    parts = tab.frame.dialog.parts
    assert (parts["no-files"], parts["notice"]) == (True, None)
    assert not any(all_in(tab.effects, Download))
    assert "GGVV" not in str(tab.entries)
    assert paste(Tab(), parts["text"]) == "3 games were added."


def test_export_says_where_to_look_and_never_that_a_file_was_saved():
    assert notice(regular(ANDROID).do("export").wait()) == (
        "Look for the file among your downloads. If you get none, copy the backup as text."
    )
