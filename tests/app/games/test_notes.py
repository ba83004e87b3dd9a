"""Marking notes, arranging pegs, holding them, and undo."""

from hypothesis import given
from hypothesis import strategies as st

from game.app.games.notes import NONE, Count
from game.rules import Colour
from tests.app.driver import Tab, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs

RED, YELLOW, BLUE = pegs("RYB")


def test_while_marking_the_palette_marks_and_never_places_or_plays():
    tab = tab_with().place("B").do("notes")
    assert tab.place("R").spoken == "Red: not in the code"
    assert tab.do("move", "1").place("Y").spoken == "Place 1, yellow: crossed out"
    assert tab.do("slot", "1").do("pen").place("B").spoken == "Place 2, blue: certain"
    assert tab.place("Y").line.startswith("You have marked place 2 as blue.")
    assert (tab.do("confirm").state.mode, tab.game.rows) == (None, ())
    play = tab.reload().state.play
    assert (play.editor.pegs, play.notes.possible_at(2)) == (pegs("B___"), [BLUE])
    assert play.notes.possible_at(1) == list(pegs("BOVG"))


def test_marks_never_block_a_move_and_the_game_marks_nothing():
    tab = tab_with().do("note", "0 1").do("note", "2 2")
    notes = tab.state.play.notes
    assert (tab.play("RYRR", "GGGG").game.rows[0], tab.state.play.notes) == (pegs("RYRR"), notes)


def test_counts_are_none_at_least_or_exactly():
    tab = Tab(storage_with(make_play("extreme"))).do("notes").do("pen")
    assert tab.place("R").spoken == "Red: there at least once"
    assert tab.do("count", "3").place("Y").spoken == "Yellow: there exactly twice"
    assert tab.do("pen").place("B").state.play.notes.counts[:3] == (Count(1, 3), Count(2, 2), NONE)
    assert tab.place("B").spoken == "Blue: not marked"
    counts = [tab.do("next-count", "7").state.play.notes.times(Colour.BROWN) for _ in range(7)]
    assert [count.text(tab.game.level) for count in counts] == ["0", "1+", "1", "2+", "2", "3", "?"]


def test_a_new_certain_colour_replaces_the_last():
    tab = tab_with().do("place", "1").do("pen").place("R").do("pen").place("Y")
    assert tab.state.play.notes.certain_at(1) == [YELLOW]


def test_pegs_are_swapped_put_and_removed():
    tab = tab_with().place("RYB")
    assert tab.do("swap", "0 3").spoken == "The row is now blank, yellow, blue and red."
    assert tab.do("put", "1 green").state.editor == (pegs("_GBR"), 0)
    assert tab.do("remove", "2").state.editor == (pegs("_G_R"), 2)
    assert tab.do("nudge", "1").line == "First pick a peg in your row."
    assert tab.do("slot", "1").do("nudge", "1").do("nudge", "1").state.editor == (pegs("__RG"), 3)


def test_a_held_peg_stays_for_the_next_row_until_it_is_changed():
    tab = tab_with().place("RYVG").do("slot", "0").do("hold").do("slot", "1").do("hold")
    tab = tab.do("confirm").reload()
    assert (tab.state.editor, tab.state.play.held) == ((pegs("RY__"), 2), {0, 1})
    assert tab.do("slot", "1").place("B").do("confirm").state.editor.pegs == pegs("R___")
    assert tab.do("slot", "0").do("hold").do("confirm").state.editor.pegs == pegs("____")


MOVES = [("colour", "red"), ("colour", "blue"), ("slot", "0"), ("slot", "1"), ("step-back", "")]
MOVES += [("hold", ""), ("swap", "0 2"), ("nudge", "-1"), ("copy-row", "1"), ("note", "1 2")]
MOVES += [("notes", ""), ("pen", ""), ("next-count", "3")]


@given(st.lists(st.sampled_from(MOVES), max_size=12))
def test_undo_goes_back_through_every_change_but_never_a_confirmed_row(moves):
    def look():
        return tab.state.play.editor.pegs, tab.state.play.held, tab.state.play.notes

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
