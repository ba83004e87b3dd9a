"""The ending rewards good play, teaches one thing at most, and leads on."""

from datetime import timedelta

import pytest

from game.app.kinds.challenge import challenge_link
from tests.app.driver import Tab, language
from tests.games import NOON_MS, TODAY, make_play, storage_with

say = language("en").say
FLAWLESS, SLOPPY = "RYVG RBYO RYBO", "RRYY RRYY RYBO"


def after(rows, earlier=1, **changes):
    """The ending of a game on Medium, with some slow wins before it."""
    others = (make_play(rows="G___ " * 6 + "RYBO", tag=str(n), ms=n) for n in range(earlier))
    return Tab(storage_with(*others, make_play(rows=rows)._replace(**changes))).wait()


def steps(tab):
    return [say(button.label) for button in tab.board.ending.next_steps]


def main_button(tab):
    return next(each.action for each in tab.frame.controls.buttons if each.look == "primary")


def test_the_marks_stand_beside_the_rows_and_lead_to_their_verdicts():
    tab = after(SLOPPY)
    marks = tab.board.rows.grades
    assert (tab.board.secret, marks[1]) == (tab.game.secret, "mistake")
    rows = tab.do("verdict", "3").wait().board.rows
    assert (tab.top.name, rows.chosen, rows.grades) == ("review", 3, marks)


def test_only_a_game_with_no_weak_row_and_no_help_is_celebrated():
    tabs = after(FLAWLESS), after(SLOPPY), after(FLAWLESS, assisted=True), after("RYBO")
    assert [tab.board.ending.is_flawless for tab in tabs] == [True, False, False, False]
    assert (tabs[0].remark, tabs[3].remark[-10:]) == (
        "Not one weak row. Well played!",
        "What luck!",
    )


def test_a_record_needs_an_earlier_win_to_beat():
    assert say(after(SLOPPY).board.ending.record) == "Your best on Medium"
    assert after(SLOPPY, earlier=0).board.ending.record is None


def test_there_is_one_lesson_but_none_after_a_first_game():
    assert steps(after(SLOPPY)) == ["Row 2 repeated an earlier row", "Play today’s code"]
    first = after(SLOPPY, earlier=0)
    assert (steps(first), first.remark) == (["Play today’s code"], "You found the code. Well done!")
    lost = after("RRYY RRYY", gave_up=True, ended_ms=NOON_MS)
    assert steps(lost) == ["Row 2 repeated an earlier row", "Play today’s code"]


@pytest.mark.parametrize(
    ("link", "action"),
    [("#level=easy", "new-game"), ("#daily=easy", "share"), (challenge_link(make_play()), "share")],
)
def test_the_main_button_is_what_the_player_wants_next(link, action):
    assert main_button(Tab().do("link", link).win()) == action


def test_a_daily_shows_the_week_and_the_streak_from_the_first_day():
    tab = Tab().do("daily", "medium").play("R").win().wait()
    assert say(tab.board.ending.run) == "1 day in a row"
    tab = Tab(tab.storage, TODAY + timedelta(1)).do("level", "easy").win().wait()
    assert (steps(tab)[-1], tab.board.ending.streak) == ("Today’s code · 1 day in a row", None)
    ending = tab.do("daily", "medium").win().wait().board.ending
    assert [day.mark for day in ending.week] == ["", "", "won", "won", "", "", ""]
    assert (say(ending.run), ending.streak, ending.week[3].is_chosen) == (
        "2 days in a row",
        2,
        True,
    )
    assert steps(tab) == ["Solve today’s puzzle"]


def test_the_shared_text_has_the_marks_even_before_they_are_shown():
    hasty = Tab(storage_with(make_play(rows="RYVG RYVG"))).win()
    assert not hasty.board.rows.grades
    text = hasty.do("share").shared_text
    assert [line[-1] for line in text.splitlines()[1:3]] == ["✓", "!"]
    assert hasty.wait().do("share").shared_text == text


def test_todays_code_is_one_tap_away_between_games_but_not_on_a_first_visit():
    tab = Tab()
    assert "daily" not in [button.action for button in tab.board.legend.buttons]
    (offer,) = tab.win().do("new-game").reload().board.legend.buttons
    assert tab.play("R").board.legend is None
    assert tab.press(offer).chip == "Daily 434"
    assert tab.win().do("level", "medium").win().do("new-game").board.legend is None
