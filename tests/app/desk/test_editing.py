from hypothesis import given
from hypothesis import strategies as st

from tests.app.driver import tab_with
from tests.pegs import pegs


def test_pegs_are_swapped_put_and_removed():
    tab = tab_with().place("RYB")
    assert tab.do("swap", "0 3").spoken == "The row is now blank, yellow, blue and red."
    assert tab.do("put", "1 green").desk.editor == (pegs("_GBR"), 0)
    assert tab.do("remove", "2").desk.editor == (pegs("_G_R"), 2)
    assert tab.do("nudge", "1").line == "First pick a peg in your row."
    assert tab.do("slot", "1").do("nudge", "1").do("nudge", "1").desk.editor == (pegs("__RG"), 3)


def test_a_held_peg_stays_for_the_next_row_until_it_is_changed():
    tab = tab_with().place("RYVG").do("slot", "0").do("hold").do("slot", "1").do("hold")
    tab = tab.do("confirm").reload()
    assert (tab.desk.editor, tab.on_board.held) == ((pegs("RY__"), 2), {0, 1})
    assert tab.do("slot", "1").place("B").do("confirm").desk.editor.pegs == pegs("R___")
    assert tab.do("slot", "0").do("hold").do("confirm").desk.editor.pegs == pegs("____")


MOVES = [("colour", "red"), ("colour", "blue"), ("slot", "0"), ("slot", "1"), ("step-back", "")]
MOVES += [
    ("hold", ""),
    ("swap", "0 2"),
    ("nudge", "-1"),
    ("copy-row", "1"),
    ("note", "out yellow 1"),
]
MOVES += [("notes", ""), ("stroke", "out red 1,out red 2"), ("clear-notes", "")]


@given(st.lists(st.sampled_from(MOVES), max_size=12))
def test_undo_goes_back_and_redo_forward_through_every_change_but_never_a_confirmed_row(moves):
    def look():
        return tab.on_board.editor.pegs, tab.on_board.held, tab.on_board.notes

    tab = tab_with().play("GV")
    looks = [look()]
    for move in moves:
        tab.do(*move)
        looks += [look()] * (look() != looks[-1])
    for earlier in reversed(looks[:-1]):
        tab.do("undo")
        assert look() == earlier
    assert tab.do("undo").line.startswith("There is nothing to undo.")
    assert len(tab.game.rows) == 1
    for later in looks[1:]:
        tab.do("redo")
        assert look() == later


def test_a_held_peg_that_is_copied_over_is_said_to_be_let_go():
    tab = tab_with("GGVV").place("R").do("slot", "0").do("hold")
    assert (tab.do("copy-row", "1").line, tab.on_board.held) == ("Red is no longer held.", set())


def test_undo_speaks_of_a_confirmed_row_only_after_one():
    assert tab_with().place("RY").reload().do("undo").line == "There is nothing to undo."
    assert tab_with().play("RY").do("undo").line.endswith("A confirmed row stays.")
