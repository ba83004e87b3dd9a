"""The ending tells how the game went, celebrates one thing, and offers one next step."""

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


def test_a_loss_keeps_its_marks_for_the_review_and_offers_where_it_could_have_turned():
    tab = after("RYOB RBYO YRBO " + "RYVB " * 5)
    assert (say(tab.board.ending.heading), tab.remark) == ("So close!", "Only one code was left.")
    assert (tab.board.rows.grades, tab.board.rows.left[-1]) == ((), 1)
    assert (steps(tab), tab.board.ending.turn) == (["It could have turned at row 4"], None)
    rows = tab.press(tab.board.ending.next_steps[0]).wait().board.rows
    assert (tab.top.name, rows.chosen, rows.grades[3]) == ("review", 4, "mistake")


def news_after(*games):
    """Of the last of these games. Before them, the player has earned the easy milestones."""
    earlier = [("GVYB", "GVYB"), *[(FLAWLESS, "RYBO")] * 3]
    plays = [
        make_play(rows=rows, secret=secret, tag=str(n), ms=NOON_MS - 99 + n)
        for n, (rows, secret) in enumerate([*earlier, *games])
    ]
    return say(Tab(storage_with(*plays)).wait().board.ending.record)


def test_the_news_is_the_rarest_feat():
    assert news_after(("RYBO GVYB", "GVYB")) == "You beat the coach!"
    assert news_after((FLAWLESS, "RYBO")) == "Flawless: no weak row"
    assert news_after((SLOPPY, "RYBO")) == "5 wins in a row on Medium"


def test_a_record_needs_an_earlier_win_to_beat():
    assert say(after(SLOPPY).board.ending.record) == "Your best on Medium"
    assert say(after(SLOPPY, earlier=0).board.ending.record) == "Milestone: First win"


def test_a_game_with_help_says_so_kindly_and_beats_nobody():
    game = make_play(rows="GVYB", secret="GVYB")._replace(assisted=True)
    ending = Tab(storage_with(make_play(rows=SLOPPY, tag="0", ms=1), game)).wait().board.ending
    assert (ending.duel.own.assisted, ending.duel.is_won, ending.record) == (True, False, None)
    assert say(ending.aside) == "A little help is a good way to learn."


def test_the_one_next_step_is_the_lesson_or_else_a_milestone():
    assert steps(after(SLOPPY)) == ["Row 2 repeated an earlier row"]
    first = after(SLOPPY, earlier=0)
    assert steps(first) == ["Next: Crack a daily code"]
    assert first.press(first.board.ending.next_steps[0]).chip == "Daily 434"
    storage = first.play("R").win().storage
    tab = Tab(storage | storage_with(make_play(rows=FLAWLESS, tag="clean"))).wait()
    assert steps(tab) == ["Next: Three flawless games, 2 to go"]


def test_a_daily_that_is_given_up_offers_the_other_one_and_also_its_weakest_row():
    tab = Tab().do("daily", "medium").play("RRYY", "RRYY").do("give-up").do("agree").wait()
    assert steps(tab) == ["Solve today’s puzzle"]
    turn = tab.board.ending.turn
    assert say(turn.label) == "Look at row 2 with the coach"
    rows = tab.press(turn).wait().board.rows
    assert (tab.top.name, rows.chosen, rows.grades[1]) == ("review", 2, "mistake")


def test_the_coachs_game_is_shown_with_a_reason_for_each_row():
    tab = Tab(storage_with(make_play(rows="GVYB", secret="GVYB"))).wait()
    rows = tab.board.ending.duel.coachs.rows
    board = tab.do("coachs-game").wait().board
    assert (len(board.rows.history), board.rows.history[-1][0]) == (rows, tab.game.secret)
    assert tab.do("explain", "1").said.endswith(f"After it, {board.rows.left[1]} codes were left.")
    assert tab.do("explain", str(rows)).said.count("It won") == 1
    assert tab.do("new-game").screens == ["game"]


def test_the_next_game_does_not_wait_for_the_ending():
    tab = Tab(storage_with(make_play(rows="RYVG"))).win()
    assert (tab.session.busy, tab.board.ending.duel.coachs) == (True, None)
    assert (tab.do("new-game").game.rows, tab.session.busy) == ((), False)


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
    assert "day" not in steps(tab.do("new-game").win().wait())[0]  # Once a day is enough.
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
