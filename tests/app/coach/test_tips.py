"""Tips, suggestions and warnings, as the player meets them."""

from random import Random

import pytest
from game.app.screen.result import result_of
from game.app.screen.status import status_line

from game.app.games.notes import NONE
from game.app.text.language import colour_name
from game.rules import LEVELS, Colour
from tests.app.driver import Tab, language, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs


def next_step(tab):
    return tab.card.buttons[-1].action


def test_a_tip_has_three_steps_and_its_conclusion_goes_into_the_notes_on_request():
    tab = tab_with("GG__")
    assert tab.do("tip").line == "Thinking…"
    assert (tab.wait().card.page, tab.card.pages, tab.board.rows.light.rows) == (1, 3, (1,))
    assert (tab.said in tab.spoken, "cross out" in tab.said) == (True, False)
    assert "green" in tab.do("tip").do("tip").said
    assert (next_step(tab), tab.state.play.notes.is_empty) == ("note-tip", True)
    assert tab.do("note-tip").state.play.notes.times(Colour.GREEN) == NONE
    assert (next_step(tab), tab.do("undo").state.play.notes.is_empty) == ("turn", True)
    assert (tab.win().totals("assisted").won, tab.totals().played) == (1, 0)


def test_a_fact_is_used_up_only_by_showing_its_conclusion_and_can_be_read_again():
    tab = tab_with("GG__ YRVV")
    first = tab.do("tip").wait().do("tip").state.reading.tip
    assert tab.do("back").card is None
    assert tab.read_tip().state.reading.tip == first
    assert tab.do("close-card").do("tip").wait().state.reading.tip != first
    assert tab.do("turn", "-1").state.reading.tip == first


def test_a_reminder_opens_the_tip_behind_it_and_leads_back():
    tab = Tab(storage_with(make_play(rows="BOGR VOBY VYRG RGBO", secret="GVBR"))).do("tip").wait()
    while not any(each.action for each in tab.card.reminders):
        tab.do("tip").wait()
    page, reminder = tab.card, next(each for each in tab.card.reminders if each.action)
    assert tab.do("why", reminder.value).wait().state.reading.is_aside
    assert tab.do("back").card == page


def test_a_wrong_note_comes_first_and_one_tap_takes_it_away():
    tab = tab_with("RRRR GG__").do("note", "0 1").read_tip()
    assert language("en").say(tab.card.buttons[-1].label) == "Remove note"
    assert tab.do("note-tip").state.play.notes.times(Colour.RED) != NONE


@pytest.mark.parametrize(
    ("level", "secret", "rows"),
    [("medium", "YBOG", "RRYB YBVO YGBO"), ("hard", "OBORG", "RRYYB OOVVG OBGOY OGOBR")],
)
def test_tips_put_into_the_notes_lead_to_the_code(level, secret, rows):
    tab = Tab(storage_with(make_play(level, rows, secret)))
    places = range(1, len(secret) + 1)
    for _ in range(30):
        if all(map(tab.state.play.notes.certain_at, places)):
            break
        assert not tab.read_tip().state.reading.tip.erases
        tab.do("note-tip")
    assert [tab.state.play.notes.certain_at(at) for at in places] == [[peg] for peg in pegs(secret)]


def test_a_row_is_suggested_only_on_request_with_how_it_splits_the_codes():
    tab = tab_with("GG__", warn=True)
    assert not any(tab.do("tip").wait().card.row for _ in range(8))
    assert sum(codes for _, codes in tab.do("suggest").wait().state.coach.shown.split) == 120
    assert tab.do("use-tip").state.editor.pegs == tab.card.row
    assert status_line(tab.state).button is None  # The coach does not warn against its own row.


def test_thinking_is_dropped_when_the_game_moves_on():
    tab = tab_with("GG__").do("tip")
    tab.session.work()
    assert not tab.play("R").session.busy
    assert (tab.card, tab.state.play.assisted) == (None, False)


def test_the_count_of_codes_opens_them_when_they_are_few():
    tab = tab_with(remaining=True)
    assert (tab.line.endswith("360 codes remain."), tab.state.play.assisted) == (True, False)
    assert tab.play("GG").spoken.endswith("7 rows left. 120 codes remain.")
    assert status_line(tab.state).button is None
    assert status_line(tab.play("RYOB").state).button.action == "codes"
    codes = tab.do("codes").wait().card.codes
    assert (len(codes), pegs("RYBO") in codes) == (6, True)
    assert tab.do("setting", "remaining off").reload().state.play.assisted


def test_the_warning_lights_every_row_that_objects_as_soon_as_it_is_certain():
    tab = tab_with("GG__ RYVV _G__", warn=True)
    assert tab.place("R").board.rows.light.rows == ()
    assert "Rows 1 and 3 object." in tab.place("G").spoken
    assert (tab.line, tab.board.rows.light.rows) == ("Rows 1 and 3 object.", (1, 3))
    assert (tab.do("warning").card.pages, tab.said.startswith("Row 1 earned")) == (2, True)
    assert len(tab.do("confirm").game.rows) == 4


def test_a_tip_that_says_nothing_is_no_help():
    assert not tab_with().do("tip").wait().state.play.assisted


def test_a_tip_on_its_way_is_dropped_when_a_code_is_set():
    tab = tab_with("GG__").do("tip").do("compose").wait().do("back")
    assert (tab.card, tab.state.play.assisted) == (None, False)


def test_an_imported_aid_is_no_help_until_it_has_been_shown():
    tab = tab_with("GG__")
    tab.restore(Tab(storage_with(remaining=True)).export())
    assert (tab.state.settings.remaining, tab.place("R").state.play.assisted) == (True, False)
    assert "remain" not in tab.line
    assert ("remain" in tab.do("confirm").line, tab.state.play.assisted) == (True, True)


def test_an_imported_warning_is_no_help_until_it_has_a_row_to_judge():
    tab = tab_with("GG__")
    tab.restore(Tab(storage_with(warn=True)).export())
    tab = tab.reload().do("level", "easy").do("level", "medium")
    assert not tab.state.play.assisted
    assert tab.place("G").state.play.assisted


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_all_that_the_coach_says_can_be_said_in_both_languages(level):
    rng, said = Random(5), []
    tab = Tab(storage_with(warn=True, remaining=True)).do("level", level.name)
    for _ in range(4):
        for action in ("tip",) * 7 + ("suggest",):
            said += [*tab.do(action).wait().card.spoken, *(b.label for b in tab.card.buttons)]
        for _ in range(rng.randint(1, level.pegs + 2)):
            tab.do("colour", colour_name(rng.choice(level.palette)))
        said += [*status_line(tab.state).sentences, *tab.do("confirm").state.spoken]
        if tab.state.play.over:
            break
    result = result_of(tab.do("give-up").do("agree").wait().state)
    said += [result.heading, result.remark, *(step.label for step in result.next_steps)]
    tab.do("review").wait()
    for row in range(len(tab.game.rows)):
        said += tab.do("explain", str(row + 1)).card.spoken
    for say in (language("en"), language("sv"), language("sv").with_red_hints()):
        text = say.say(*said)
        assert len(text) > 2000
        assert not any(
            leak in text for leak in ("{", "*", "None", "Message", "Colour.", "  ", "..")
        )
    assert "svart" not in text


def test_help_on_an_empty_board_is_not_forgotten_by_leaving():
    tab = tab_with().do("daily", "medium").do("suggest").wait().do("level", "easy")
    assert tab.do("daily", "medium").state.play.assisted


def test_another_tip_is_offered_only_when_there_may_be_one():
    tab = Tab(storage_with(make_play("easy", "YRB", "ORY"))).read_tip()
    while tab.state.reading.tip.tells:
        tab.read_tip()
    assert [button.action for button in tab.card.buttons] == ["suggest"]
