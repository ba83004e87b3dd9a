import pytest

from tests.app.driver import Tab, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs


def test_a_first_visit_opens_on_medium_with_a_welcome():
    tab = Tab()
    assert (tab.game.level.name, tab.state.shared.welcome) == ("medium", "offer")
    again = tab.do("decline-lesson").play("R").reload()
    assert (again.on_board, again.state.shared.welcome) == (tab.on_board, "legend")
    assert (again.win().state.shared.welcome, again.reload().state.shared.welcome) == (None, None)


def test_a_player_with_stored_games_is_not_new():
    games = {key: text for key, text in storage_with(make_play()).items() if "game:" in key}
    assert (Tab(games).state.shared.welcome, tab_with().state.shared.welcome) == (None, None)
    newcomer = Tab()
    newcomer.restore(Tab().win().export())
    assert newcomer.reload().state.shared.welcome is None


def test_a_confirmed_row_is_announced_in_full():
    assert tab_with().play("RBV").spoken == (
        "Row 1: red, blue, violet and blank. 1 exact, 1 misplaced. 7 rows left."
    )


def test_refusals_say_why_and_play_nothing():
    tab = tab_with("G___ " * 7)
    assert tab.line == "Final row! Fill every slot."
    assert tab.do("confirm").line == "The final row must be full."
    assert tab_with().do("confirm").line == "Place at least one peg before you confirm."
    assert tab.play("RYB").line == "The final row must be full."
    assert tab.place("OG").line == "The row is full. Pick a slot to change, or confirm."
    assert (len(tab.game.rows), tab.desk.editor.pegs) == (7, pegs("RYBO"))


def test_a_finished_game_takes_no_input():
    tab = tab_with("GGGG").win()
    ended = tab.on_board
    for action in [("colour", "red"), ("slot", "0"), ("copy-row", "1"), ("note", "out green 1")]:
        tab.do(*action)
    assert tab.do("confirm").do("tip").do("give-up").wait().on_board == ended


def test_taps_meant_for_a_larger_board_do_nothing():
    tab = Tab(storage_with(make_play("easy")))
    before = tab.on_board
    tab.do("slot", "3").do("colour", "green").do("copy-row", "1").do("explain", "1")
    assert (
        tab.do("note", "out red 4")
        .do("note", "out green 1")
        .do("swap", "0 3")
        .do("put", "3 red")
        .do("remove", "4")
        .on_board
        == before
    )


def test_each_level_keeps_its_game_and_the_last_one_opens():
    tab = tab_with("RRYY").place("GB")
    medium = tab.on_board
    hard = tab.do("level", "hard").play("N").on_board
    assert tab.reload().on_board == hard
    assert tab.reload().do("level", "medium").on_board == medium


@pytest.mark.parametrize("action", ["new-game", "give-up"])
def test_ending_a_game_asks_once_a_row_is_played_and_counts_as_a_loss(action):
    tab = tab_with("RRYY")
    before = tab.on_board
    assert tab.do(action).asks == action
    assert tab.do("close").do("agree").on_board == before
    tab.do(action).do("agree")
    assert (tab.dialog, tab.on_board.over) == (None, action == "give-up")
    assert tab.totals()[:2] == (1, 0)


def test_an_unplayed_game_ends_without_a_question():
    tab = tab_with()
    assert tab.do("new-game").on_board.tag != "test"
    assert tab.totals().played == 0
    assert tab.do("give-up").asks is None
    assert (tab.on_board.outcome, tab.totals().played) == ("playing", 0)


def test_setting_a_code_keeps_to_the_level_and_leaves_the_game_alone():
    tab = tab_with("RRYY").place("G")
    own = tab.on_board
    assert tab.do("begin", "compose").play("RR").line == "A code has no blanks. Fill every slot."
    assert tab.play("YB").line == "On this level, a code can use each colour at most once."
    assert tab.do("slot", "1").play("G").spoken == "Your code is set"
    tab.do("hand-over")
    assert tab.game.secret == pegs("RGYB")
    assert (tab.win().totals("challenge").played, tab.totals().played) == (0, 0)
    assert tab.do("new-game").on_board == own


def test_a_repeated_row_gets_a_quiet_word_that_neither_blocks_nor_helps():
    tab = tab_with("GGVV R___").do("copy-row", "1")
    assert (tab.line, "Same as row 1." in tab.spoken) == ("Same as row 1.", True)
    assert (len(tab.do("confirm").game.rows), tab.on_board.assisted) == (3, False)
