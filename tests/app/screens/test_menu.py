"""The menu is short, and each line of it means something."""

from datetime import timedelta

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.practice.course import chapter
from tests.app.driver import Tab, language, tab_with
from tests.app.frames import offers
from tests.games import TODAY, make_play

LEVELS = {("level", name) for name in ("easy", "medium", "hard", "extreme")}
WAYS = {("practice", ""), ("dialog", "friends"), ("begin", "riddle"), ("dialog", "size")}
TODAYS_LINE = {("dialog", "today"), ("daily", "medium"), ("daily-puzzle", "")}
ON_A_NEW_GAME = {("close", ""), *TODAYS_LINE, *LEVELS, *WAYS}


def controls(tab):
    return set(offers(tab.do("dialog", "levels").wait().frame))


def today(tab):
    line = tab.do("dialog", "levels").wait().frame.dialog.parts["today"]
    marks = (line[name].attributes["data_went"] for name in ("code", "puzzle"))
    return language("en").say(line["detail"]), *marks


def test_on_a_new_game_the_menu_has_the_levels_and_five_lines():
    assert (controls(Tab()), len(WAYS)) == (ON_A_NEW_GAME, 4)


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
    assert len(tab.do("dialog", "unfinished").frame.dialog.parts["items"]) == 3


def test_todays_line_tells_the_streak_and_how_each_daily_stands():
    tab = Tab()
    assert today(tab) == ("10 March", "new", "new")
    assert today(tab.do("daily", "medium").play("R")) == ("10 March", "playing", "new")
    assert today(tab.do("close").win().do("new-game")) == ("1 day in a row", "won", "new")
    assert today(Tab(tab.storage, TODAY + timedelta(1))) == ("1 day in a row", "new", "new")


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
