"""Playing, as far as it goes without a browser."""

from random import Random

import pytest

from game.app.dialogs import Question, StatsPage
from game.app.play.notation import letters_of
from game.app.words.language import colour_name
from game.app.words.status import shown_tip, status_line
from game.rules import LEVELS, Colour
from game.solver import suggest
from tests.app.driver import Tab, language
from tests.games import make_play, storage_with
from tests.pegs import pegs


def tab_with(rows="", **settings):
    return Tab(storage_with(make_play(rows=rows), **settings))


def test_a_first_visit_opens_on_medium_with_a_welcome():
    tab = Tab()
    assert (tab.game.level.name, tab.state.welcome) == ("medium", True)
    again = tab.reload()
    assert (again.state.play, again.state.welcome) == (tab.state.play, False)


def test_a_confirmed_row_is_announced_in_full():
    assert tab_with().play("RBV").spoken == (
        "Row 1: red, blue, violet and blank. 1 exact, 1 misplaced. 7 rows left."
    )


def test_refusals_say_why_and_play_nothing():
    tab = tab_with("G___ " * 7)
    assert tab.line == "Final row! Fill every slot."
    assert tab.do("confirm").line == "Place at least one peg before you confirm."
    assert tab.play("RYB").line == "The final row must be full."
    assert tab.place("OG").line == "The row is full. Pick a slot to change, or confirm."
    assert (len(tab.game.rows), tab.state.editor.pegs) == (7, pegs("RYBO"))


def test_a_finished_game_takes_no_input():
    tab = tab_with("GGGG").win()
    ended = tab.state.play
    for action in [("colour", "red"), ("slot", "0"), ("copy-row", "1"), ("note", "1 1")]:
        tab.do(*action)
    assert tab.do("confirm").do("tip").do("give-up").wait().state.play == ended


def test_taps_meant_for_a_larger_board_do_nothing():
    tab = Tab(storage_with(make_play("easy")))
    before = tab.state.play
    tab.do("slot", "3").do("colour", "green").do("copy-row", "1").do("explain", "1")
    assert tab.do("note", "4 1").do("note", "1 6").state.play == before


def test_each_level_keeps_its_game_and_the_last_one_opens():
    tab = tab_with("RRYY").place("GB")
    medium = tab.state.play
    hard = tab.do("level", "hard").play("N").state.play
    assert tab.reload().state.play == hard
    assert tab.reload().do("level", "medium").state.play == medium


@pytest.mark.parametrize("action", ["new-game", "give-up"])
def test_ending_a_game_asks_once_a_row_is_played_and_counts_as_a_loss(action):
    tab = tab_with("RRYY")
    before = tab.state.play
    assert tab.do(action).state.dialog == Question(action)
    assert tab.do("close").do("agree").state.play == before
    tab.do(action).do("agree")
    assert (tab.state.dialog, tab.state.play.over) == (None, action == "give-up")
    assert tab.totals()[:2] == (1, 0)


def test_an_unplayed_game_ends_without_a_question():
    tab = tab_with()
    assert tab.do("new-game").state.play.tag != "test"
    assert tab.totals().played == 0
    assert tab.do("give-up").state.play.outcome == "lost"


def test_statistics():
    tab = Tab()
    for misses in (2, 0, 2, None, 4):
        tab.play(*["R"] * (misses or 0))
        tab.do("give-up") if misses is None else tab.win()
        tab.do("new-game")
    assert tab.reload().totals()[:7] == (5, 4, 1, 3, 3.0, 1, {1: 1, 3: 2, 5: 1})


def test_a_recent_game_opens_without_disturbing_the_one_in_progress():
    tab = tab_with().win()
    won = tab.state.play
    going = tab.do("new-game").play("RY").state.play
    assert tab.do("dialog", "stats").wait().state.dialog.recent == (won,)
    assert tab.do("open-game", won.id).reload().state.play == won
    assert tab.do("new-game").state.play == going
    assert tab.totals().played == 1


def test_clearing_statistics_asks_and_keeps_games_and_todays_try():
    tab = tab_with().win().do("daily", "medium").win().do("level", "easy").play("R")
    tab.do("dialog", "stats").do("clear-stats").do("close").wait()
    assert (type(tab.state.dialog), len(tab.store.result_ids())) == (StatsPage, 2)
    tab = tab.do("clear-stats").do("agree").wait().reload()
    assert tab.game.rows == (pegs("R__"),)
    assert tab.do("daily", "medium").state.play.over
    assert tab.do("level", "medium").store.result_ids() == []


def test_notes_cycle_are_saved_and_never_block():
    tab = tab_with().do("note", "0 1").do("note", "2 1").do("note", "2 1").reload()
    assert [tab.state.play.notes.mark(at, Colour.RED) for at in range(3)] == ["out", "out", "sure"]
    assert tab.do("note", "2 1").state.play.notes.is_inherited(2, Colour.RED)
    assert tab.do("note", "0 1").spoken == "Whole code, red: in the code"
    assert tab.play("RRRR").game.rows == (pegs("RRRR"),)


def test_setting_a_code_keeps_to_the_level_and_leaves_the_game_alone():
    tab = tab_with("RRYY").place("G")
    own = tab.state.play
    assert tab.do("compose").play("RR").line == "A code has no blanks. Fill every slot."
    assert tab.play("YB").line == "On this level, a code can use each colour at most once."
    assert tab.do("slot", "1").play("G").spoken == "Your code is set"
    tab.do("hand-over")
    assert tab.game.secret == pegs("RGYB")
    assert (tab.win().totals("challenge").won, tab.totals().played) == (1, 0)
    assert tab.do("new-game").state.play == own


def test_tips_come_in_steps_and_mark_the_game():
    tab = tab_with("GG__")
    assert tab.do("tip").line == "Thinking…"
    assert tab.wait().line == "Green is not in the code. Row 1 has green, and got no hints at all."
    assert tab.state.coach.tip.proof == (1,)
    assert "of the 120 possible codes" in tab.do("tip").wait().line
    assert tab.do("use-tip").state.editor.pegs == tab.state.coach.tip.row
    assert "Green is not" not in tab.do("tip").wait().line
    assert (tab.do("confirm").win().totals("assisted").won, tab.totals().played) == (1, 0)


def test_a_row_with_no_exact_pegs_is_told_of_once():
    tab = tab_with("YRVV")
    lines = [tab.do("another-fact").wait().line for _ in range(12)]
    assert sum("none of its pegs was exact" in line for line in lines) == 1
    assert lines[-1].startswith("No more facts for now.")


def test_near_the_end_a_tip_is_about_what_the_last_row_got_wrong():
    tab = tab_with("GGVV __B_ RYOB").do("tip").wait()
    assert tab.line.startswith(
        ("The peg in place 3 must be blue.", "The peg in place 4 must be orange.")
    )


def test_thinking_is_dropped_when_the_game_moves_on():
    tab = tab_with("GG__").do("tip")
    tab.session.work()
    assert not tab.play("R").session.busy
    assert (tab.state.coach.tip, tab.state.play.assisted) == (None, False)


def test_the_count_of_codes():
    tab = tab_with(remaining=True)
    assert tab.line.endswith("360 codes remain.")
    assert not tab.state.play.assisted
    assert tab.play("GG").spoken.endswith("7 rows left. 120 codes remain.")
    assert tab.do("setting", "remaining off").reload().state.play.assisted


def test_the_warning_names_the_row_and_never_blocks():
    tab = tab_with("GG__ RYVV", warn=True).place("YRBO")
    assert tab.line == (
        "This cannot be the code. If it were, row 2 would have got 0 exact and 2 misplaced instead."
    )
    assert len(tab.do("confirm").game.rows) == 3
    assert tab.do("copy-row", "2").line.endswith("It is the same as row 2.")
    tab.do("copy-row", "1").do("step-back").do("step-back")
    assert tab.place("RYBO").line.startswith("Row 3")


def test_a_warning_counts_a_colour_that_is_overused():
    assert (
        tab_with(warn=True)
        .place("RRYB")
        .spoken.endswith("It has red twice, but the code uses each colour at most once.")
    )


def test_the_latest_of_a_tip_and_a_warning_is_shown_with_its_own_rows():
    tab = tab_with("RYVV GG__", warn=True).place("RYVV").do("tip").wait()
    assert (tab.line[:25], shown_tip(tab.state).proof) == ("Green is not in the code.", (2,))
    tab.do("slot", "3").place("B")
    assert (tab.line[:24], shown_tip(tab.state).proof) == ("This cannot be the code.", (1,))


def remarks(play, row):
    comment = Tab(storage_with(play)).wait().state.coach.review.rows[row - 1]
    return language("en").say(*comment.remarks)


def test_the_review_claims_no_more_rows_saved_than_were_left():
    lost = make_play(rows="RYBO RRYY RYBO GGVV BBOO VVVV OOOR RYRY", secret="BYGV")
    assert remarks(lost, 7).startswith("The coach’s row had a better chance of cracking the code")


def test_the_review_knows_the_coachs_own_row():
    opening = letters_of(suggest(LEVELS["hard"], []))
    game = make_play("hard", f"{opening} OYYON")
    assert remarks(game, 1).startswith("The coach would not have done better.")
    assert remarks(game, 2).startswith("A lucky hit: it cracked the code!")


def test_a_hint_is_explained_only_when_the_secret_is_out():
    tab = tab_with("RBVO")
    assert tab.do("explain", "1").line == "Row 1: 2 exact, 1 misplaced"
    assert tab.state.coach.credits == ((), ())
    assert tab.win().do("explain", "1").state.coach.credits == (
        ("exact", "misplaced", "none", "exact"),
        ("exact", "none", "misplaced", "exact"),
    )


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_all_that_the_coach_says_can_be_said_in_both_languages(level):
    rng, said = Random(5), []
    for _ in range(3):
        tab = Tab(storage_with(warn=True, remaining=True)).do("level", level.name)
        for _ in range(4):
            for _ in range(3):
                said += status_line(tab.do("tip").wait().state)
            for _ in range(rng.randint(1, level.pegs + 2)):
                tab.do("colour", colour_name(rng.choice(level.palette)))
            said += [*status_line(tab.state), *tab.do("confirm").state.spoken]
        review = tab.do("give-up").do("agree").wait().state.coach.review
        said += [review.par, review.certain, review.shortlist]
        said += [each for row in review.rows for each in (row.badge, row.codes, *row.remarks)]
    for code in ("en", "sv"):
        text = language(code).say(*said)
        assert len(text) > 2000
        assert not any(leak in text for leak in ("{", "None", "Message", "Colour.", "  ", ".."))
