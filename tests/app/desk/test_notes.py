import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from game.app.desk.marking import as_marks, with_marks
from game.app.playing.notes import Note, Notes
from game.rules import LEVELS, Colour
from tests.app.driver import Tab, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs

RED, YELLOW, BLUE, ORANGE, VIOLET, GREEN, BROWN = Colour
CROSSES = [
    f"{kind} {name} {n}" for kind in ("out", "count") for name in ("red", "blue") for n in (1, 2)
]
taps = st.lists(st.sampled_from([*CROSSES, "count red 0", "absent red 0"]), max_size=8)


def marking(*crosses):
    tab = Tab(storage_with(make_play("hard", "RRYYB", "YBNGO"))).do("notes")
    for cross in crosses:
        tab.do("note", cross)
    return tab


def test_one_tap_crosses_out_two_say_it_is_here_and_three_take_that_back():
    tab = marking()
    assert [tab.do("note", "out red 2").line for _ in range(3)] == [
        "Red in place 2: not here.",
        "Red in place 2: it is here.",
        "Red in place 2: possible.",
    ]
    assert tab.desk.notes.is_empty


def test_a_row_with_no_black_takes_one_drag_and_leaves_its_colours_in_the_code():
    row = "out red 1,out red 2,out yellow 3,out yellow 4,out blue 5"
    tab = marking().do("stroke", row)
    notes = tab.board.rows.notes
    assert [notes.look(at, peg) for at, peg in enumerate(pegs("RRYYB"), 1)] == ["out"] * 5
    assert tab.do("stroke", row).desk.notes.is_empty
    assert (tab.do("undo").desk.notes, tab.line) == (notes, "Undone. 5 marks have changed.")


def test_each_mark_is_taken_back_alone():
    tab = marking("count red 2", "out red 1", "out blue 3", "out green 3")
    before = tab.desk.notes
    assert before.counts(RED) == [0, 1]
    assert tab.do("colour", "red").desk.notes.look(2, RED) == "absent"
    assert tab.do("colour", "red").desk.notes == before
    for _ in range(3):
        tab.do("note", "out violet 3")
    assert tab.desk.notes == before


def test_clear_can_be_undone_and_an_undone_note_is_shown_outside_the_notes():
    tab = marking("out red 1")
    assert tab.do("clear-notes").desk.notes.is_empty
    assert tab.do("notes").do("undo").line == "Undone. Red in place 1: not here."
    assert tab.do("redo").line == "Redone. Red in place 1: possible."


def test_while_the_notes_are_open_nothing_is_placed_or_played():
    tab = tab_with().place("RY").do("notes").place("B")
    assert (tab.frame.controls.palette, tab.board.rows.taps) == ((), "mark")
    assert (tab.do("confirm").desk.is_marking, tab.game.rows) == (False, ())
    assert (tab.desk.editor.pegs, tab.desk.notes.is_absent(BLUE)) == (pegs("RY__"), True)


def test_marks_never_block_a_move_and_the_game_marks_nothing():
    tab = tab_with().do("note", "absent green 0").play("GGGG")
    assert (len(tab.game.rows), tab.desk.notes.marks) == (1, {Note("absent", GREEN)})
    assert not tab.on_board.assisted


@given(taps)
def test_any_notes_survive_a_reload_with_the_grid_open(crosses):
    tab = marking(*crosses)
    assert (tab.reload().frame.grid, tab.frame.banners) == (tab.frame.grid, ())


@given(taps)
def test_notes_mean_the_same_after_a_trip_through_the_coach(crosses):
    notes = marking(*crosses).desk.notes
    again = with_marks(Notes(notes.level), as_marks(notes))
    for colour in (RED, BLUE):
        assert again.counts(colour) == notes.counts(colour)
        for at in (1, 2):
            assert (again.look(at, colour) in ("open", "sure")) == (
                notes.look(at, colour) in ("open", "sure")
            )


def test_the_sample_with_a_gap_in_its_counts_opens_whole():
    sample = Path(__file__).parents[2] / "samples/storage-notes-2.json"
    marks = {
        Note("count", RED, 1),
        Note("count", BLUE, 2),
        Note("absent", BLUE),
        Note("out", RED, 1),
    }
    assert Tab(json.loads(sample.read_bytes())).desk.notes == Notes(
        LEVELS["hard"], frozenset(marks)
    )
