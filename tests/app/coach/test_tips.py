from random import Random

import pytest

from game.app.words.language import colour_name
from game.app.words.status import shown_tip, status_line
from game.rules import LEVELS
from tests.app.driver import Tab, language, tab_with
from tests.games import storage_with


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


def test_a_tip_that_says_nothing_is_no_help():
    assert not tab_with().do("tip").wait().state.play.assisted


def test_a_tip_on_its_way_is_dropped_when_a_code_is_set():
    tab = tab_with("GG__").do("tip").do("compose").wait().do("back")
    assert (tab.state.coach.tip, tab.state.play.assisted) == (None, False)


def test_an_imported_aid_is_no_help_until_it_has_been_shown():
    tab = tab_with("GG__")
    tab.restore(Tab(storage_with(remaining=True)).export())
    assert (tab.state.settings.remaining, tab.place("R").state.play.assisted) == (True, False)
    assert "remain" not in tab.line
    assert ("remain" in tab.do("confirm").line, tab.state.play.assisted) == (True, True)
