"""I think of a code."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.playing.sizes import Size
from game.rules import random_secret, score
from game.solver import candidates
from game.steps import finish
from tests.app.driver import Tab, tab_with
from tests.app.frames import offers
from tests.pegs import pegs

CODE = pegs("GVBR")


def give(tab, exact, misplaced):
    tab.do("give", f"exact {exact}").do("give", f"misplaced {misplaced}")
    return tab.do("confirm").wait()


def answer(tab, code=CODE):
    return give(tab, *score(code, tab.board.current.editor.pegs))


def play_out(tab, code=CODE):
    while tab.frame.controls.choices:
        answer(tab, code)
    return tab


@settings(max_examples=12)
@given(st.integers(2, 4), st.integers(4, 7), st.integers(1, 4), st.randoms(use_true_random=True))
def test_the_coach_finds_any_code_on_any_size_and_nothing_is_counted(size, colours, repeats, rng):
    level = Size(size, colours, 10, repeats).level()
    tab, code = (
        Tab().do("level", level.name).do("begin", "guesser").wait(),
        random_secret(level, rng),
    )
    assert play_out(tab, code).said.startswith("I got it in")
    assert (tab.board.secret, tab.store.result_ids()) == (code, [])


def test_it_says_how_many_codes_are_left_and_why_it_chose_its_row():
    tab = answer(Tab().do("begin", "guesser").wait())
    assert tab.card.kicker.values["n"] == len(candidates(tab.desk.level, tab.desk.history))
    assert tab.said.startswith("It could be the code, and it")
    assert give(tab, 3, 1).line.endswith("the last cannot be in a wrong one.")


def test_the_allowed_colours_are_shown_first():
    tab = Tab().do("level", "easy").do("begin", "guesser").wait()
    assert tab.card.codes == (pegs("RYBOV"),)
    assert "3 pegs, 5 colours, all different" in tab.said


def test_a_slip_is_found_once_the_player_shows_the_code():
    tab = Tab().do("begin", "guesser").wait()
    exact, misplaced = score(CODE, tab.board.current.editor.pegs)
    play_out(give(tab, exact + 1, misplaced))
    assert tab.card.kicker.key == "own.none"
    tab.press(tab.card.buttons[-1]).place(CODE)
    assert tab.said.startswith("Row 1 should have had")
    assert play_out(tab.do("confirm").wait()).board.secret == CODE


def test_the_size_is_changed_on_its_own_screen_and_the_other_way_is_a_tap_off():
    tab = Tab().do("begin", "guesser").do("dialog", "boards").do("new-board", "3-10-3").wait()
    assert play_out(tab, pegs("007")).board.secret == pegs("007")
    tab.do("dialog", "boards").do("begin", "board")
    assert (tab.chip, ("begin", "guesser") in offers(tab.frame)) == ("Own board", True)


def test_a_game_that_the_coach_has_lost_is_over_and_makes_room():
    here, there = (Tab().do("level", "2-4-1-2").do("begin", "guesser").wait() for _ in "ab")
    assert give(here, 0, 0).said.startswith("You beat me!")
    give(there, 1, 0)
    assert here.restore(there.export()) == "One board was added."
    assert there.top.own in finish(here.store.boards())


def test_a_hint_can_be_corrected_and_the_later_rows_stay():
    tab = answer(give(Tab().do("begin", "guesser").wait(), 0, 2))
    assert tab.do("explain", "1").desk.counts == (0, 2)
    give(tab, *score(CODE, tab.desk.editor.pegs))
    assert all(score(CODE, row) == hint for row, hint in tab.desk.history)
    assert len(tab.desk.history) == 2


def test_it_is_saved_follows_another_tab_and_moves_with_a_backup():
    tab = tab_with("GGGG")
    own = tab.on_board
    other = answer(tab.do("begin", "guesser").wait()).reload().wait()
    assert (other.board.rows, other.card) == (tab.board.rows, tab.card)
    answer(other)
    assert len(give(tab, 0, 0).desk.history) == 2
    assert tab.do("leave").reload().screens == ["game"]
    fresh = Tab()
    fresh.restore(tab.export())
    assert (fresh.do("begin", "guesser").desk.history, fresh.on_board) == (other.desk.history, own)


def test_a_hint_can_be_taken_back():
    tab = Tab().do("begin", "guesser").wait()
    row = tab.board.current.editor.pegs
    assert give(tab, 0, 2).do("undo").wait().board.current.editor.pegs == row
    assert (tab.desk.counts, tab.desk.history) == ((0, 2), ())


def test_another_tab_is_followed_and_the_next_action_still_counts():
    tab = answer(Tab().do("begin", "guesser").wait())
    other = answer(Tab(tab.storage).do("begin", "guesser").wait())
    tab.refresh()
    assert tab.desk.history == other.desk.history
    answer(other)
    assert tab.do("leave").screens == ["game"]


def test_it_guesses_on_the_level_of_the_game_whatever_was_open():
    tab = Tab().do("level", "hard").do("begin", "lesson").do("begin", "guesser").wait()
    assert tab.board.level.name == "hard"


def test_starting_over_asks_first_in_mid_game():
    tab = answer(Tab().do("begin", "guesser").wait()).do("anew")
    assert len(tab.do("close").reload().desk.history) == 1
    assert tab.do("anew").do("agree").reload().desk.history == ()
    assert play_out(tab.wait()).do("anew").desk.history == ()


def test_a_correction_that_is_begun_while_it_thinks_goes_on():
    tab = Tab().do("begin", "guesser").wait().do("give", "exact 1").do("confirm")
    assert tab.do("explain", "1").wait().top.number == 1


def test_closing_the_card_leaves_the_game_open():
    tab = Tab().do("begin", "guesser").wait().do("close-card")
    assert (tab.top.name, tab.card, len(tab.frame.controls.choices)) == ("guesser", None, 2)
    assert tab.press(tab.frame.controls.line.button).card
    assert tab.do("close-card").do("give", "exact 1").do("confirm").wait().card
