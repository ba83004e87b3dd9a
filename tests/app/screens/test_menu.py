"""The menu is short, and each line of it means something."""

from datetime import timedelta

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.practice.course import chapter
from tests.app.driver import Tab, language, tab_with
from tests.app.frames import offers
from tests.games import TODAY, make_play

LEVELS = {("level", name) for name in ("easy", "medium", "hard", "extreme")}
WAYS = {("practice", ""), ("dialog", "friends"), ("begin", "board"), ("dialog", "size")}
ON_A_NEW_GAME = {("close", ""), ("daily", "medium"), *LEVELS, *WAYS}


def controls(tab):
    return set(offers(tab.do("dialog", "levels").wait().frame))


def today(tab):
    texts, attributes = tab.do("dialog", "levels").wait().frame.dialog.parts["today"]
    return language("en").say(texts["detail"]), attributes["data_value"]


def test_a_new_game_has_ten_controls_in_the_menu():
    assert (controls(Tab()), len(ON_A_NEW_GAME)) == (ON_A_NEW_GAME, 10)


def test_new_game_and_give_up_come_with_the_first_row():
    assert controls(tab_with("GGVV")) - ON_A_NEW_GAME == {("new-game", ""), ("give-up", "")}
    assert controls(Tab().win()) - ON_A_NEW_GAME == {("new-game", "")}
    assert ("new-game", "") in controls(Tab().do("daily", "medium").play("R"))


def test_unfinished_games_take_one_line():
    first = Tab().do("link", challenge_link(make_play(tag="a")))
    waiting = first.on_board
    assert controls(first.do("level", "medium")) - ON_A_NEW_GAME == {("open-game", waiting.id)}
    tab = first.do("link", challenge_link(make_play(tag="b"))).do("level", "classic").play("R")
    assert controls(tab.do("level", "medium")) - ON_A_NEW_GAME == {("dialog", "unfinished")}
    assert len(tab.do("dialog", "unfinished").frame.dialog.parts["games"]) == 3


def test_today_leads_to_its_code_and_from_there_to_the_calendar():
    tab = Tab()
    assert today(tab) == ("Medium · the same for everyone", "medium")
    assert today(tab.do("daily", "medium"))[1] == "calendar"
    assert today(tab.do("close").win().do("new-game")) == (
        "Cracked in 1 row · 1 day in a row",
        "calendar",
    )
    assert today(Tab(tab.storage, TODAY + timedelta(1))) == ("Medium · 1 day in a row", "medium")


@pytest.mark.parametrize(
    ("steps", "marked"),
    [
        ([], ["medium"]),
        (["review"], ["medium"]),
        (["daily medium", "colour red", "confirm", "give-up", "agree", "review"], []),
        (["begin compose", "level hard"], ["hard"]),
        (["begin guesser", "level easy"], ["easy"]),
        (["begin lesson"], []),
        (["practice", f"exercise {chapter('fit')[1].play.id}"], []),
    ],
)
def test_a_level_is_marked_only_where_the_player_has_chosen_it(steps, marked):
    tab = tab_with("GGVV").win()
    for step in (*steps, "dialog levels"):
        tab.do(*step.split()).wait()
    tiles = [each.attributes for each in tab.frame.dialog.parts["levels"]]
    assert [each["data_value"] for each in tiles if each["aria_current"]] == marked
