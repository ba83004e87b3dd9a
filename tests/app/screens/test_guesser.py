"""I think of a code."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.games.sizes import Size
from game.rules import random_secret, score
from game.solver import candidates
from tests.app.driver import Tab, tab_with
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
    assert give(tab.do("give", "misplaced 4"), 0, 9).desk.history[-1][1] == (0, 4)


def test_a_slip_is_found_once_the_player_shows_the_code():
    tab = Tab().do("begin", "guesser").wait()
    assert score(CODE, tab.board.current.editor.pegs) == (1, 1)
    play_out(give(tab, 0, 2))
    assert tab.said.startswith("No code fits those hints")
    assert tab.play("GGBR").line.endswith("each colour at most once.")
    tab.do("slot", "1").play("V")
    assert tab.said.endswith("Row 1 should have had 1 black and 1 white, not 2 white.")
    assert tab.board.rows.light.rows == (1,)
    assert play_out(tab.do("confirm").wait()).board.secret == CODE


def test_a_hint_can_be_corrected_and_the_later_rows_stay():
    tab = answer(give(Tab().do("begin", "guesser").wait(), 0, 2))
    assert tab.do("explain", "1").top.hint == (0, 2)
    assert all(score(CODE, row) == hint for row, hint in give(tab, 1, 1).desk.history)
    assert len(tab.desk.history) == 2


def test_it_is_saved_follows_another_tab_and_moves_with_a_backup():
    tab = tab_with("GGGG")
    own = tab.on_board
    other = answer(tab.do("begin", "guesser").wait()).reload().wait()
    assert other.board == tab.board
    answer(other)
    assert len(give(tab, 0, 0).desk.history) == 2
    assert tab.do("leave").reload().screens == ["game"]
    fresh = Tab()
    fresh.restore(tab.export())
    assert (fresh.do("begin", "guesser").desk.history, fresh.on_board) == (other.desk.history, own)


def test_undo_has_nothing_to_bring_back_once_the_hints_are_mended():
    tab = give(Tab().do("level", "easy").do("begin", "guesser").wait(), 0, 0)
    assert tab.play("VOR").do("confirm").wait().do("undo").desk.editor.pegs == pegs("___")


def test_another_tab_is_followed_and_the_next_action_still_counts():
    tab = Tab().do("begin", "guesser").wait()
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
    assert tab.do("explain", "1").wait().top.correcting == 1
