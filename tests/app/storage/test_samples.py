"""Real samples of what each release stored, with its links and short codes, still open."""

import json
from pathlib import Path

import pytest

from game.app.kinds.links import read_link
from game.app.kinds.short_codes import read_short_code
from game.app.playing.notes import Note, Notes
from game.app.playing.play import Answer, Score
from game.rules import Colour
from game.steps import finish
from tests.app.driver import Tab
from tests.games import game_in
from tests.pegs import pegs

SAMPLES = Path(__file__).parents[2] / "samples"


def opened(name):
    """A tab on a sample of storage, or one that has imported a sample of a backup."""
    sample = (SAMPLES / name).read_bytes()
    if name.startswith("storage"):
        return Tab(json.loads(sample))
    tab = Tab()
    assert "added." in tab.restore(sample)
    return tab


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_2_opens_whole(source):
    sample = (SAMPLES / f"{source}-2.json").read_bytes()
    tab = Tab(json.loads(sample) if source == "storage" else {})
    if source == "backup":
        assert tab.restore(sample).startswith("6 games were added.")
    hard = tab.do("level", "hard").on_board
    notes = Notes(hard.level).changed([Note("out", Colour.YELLOW, 1), Note("absent", Colour.BROWN)])
    assert (hard.game.rows, hard.editor.pegs) == ((pegs("NNYY_"),), pegs("RY___"))
    assert (hard.held, hard.notes, tab.frame.settings.language) == ({0}, notes, "sv")
    assert tab.do("link", "#size=5-3-12-2").game.rows == (pegs("RRYYB"),)
    assert tab.do("link", "#code=5-3-12-2-1cq2ekd0m0r2").top.play.is_mine
    assert tab.do("level", "classic").totals().wins_by_rows == {2: 1}
    assert tab.do("link", "#daily=easy-430").on_board.is_late
    assert tab.do("link", "#code=medium-10ghwtb3h40w").on_board.answers == (
        Answer(Score(5, assisted=True)),
    )
    assert tab.banner == ""


def test_links_and_their_short_codes():
    for line in (SAMPLES / "links-2.txt").read_text().splitlines():
        fragment, secret, short = line.split()
        assert game_in(fragment).game.secret == pegs(secret)
        assert read_short_code(short) == read_link(fragment)


@pytest.mark.parametrize("name", ["storage-traces-1.json", "backup-traces-2.json"])
def test_traces_and_dates_open_whole(name):
    tab = opened(name)
    flags = sorted(trace[1:4] for trace in finish(tab.store.all_traces()))
    assert flags == [(False, False, True), (False, True, False), (True, False, False)]
    assert [play.added_ms // 1000 for play in finish(tab.store.unfinished())] == [1_804_680_000]


@pytest.mark.parametrize("name", ["storage-3.json", "backup-sizes-2.json"])
def test_eight_colours_and_digits_open_whole(name):
    sample = (SAMPLES / name).read_bytes()
    tab = Tab(json.loads(sample) if "storage" in name else {})
    if "backup" in name:
        assert tab.restore(sample).startswith("5 games were added.")
    digits, (zero, seven) = tab.do("link", "#size=4-10-10-1").on_board, pegs("07")
    assert (digits.game.secret, digits.game.rows) == (pegs("4038"), (pegs("0123"),))
    assert digits.editor.pegs == pegs("90__")
    assert digits.notes.marks == {Note("out", zero, 1), Note("absent", seven)}
    assert tab.do("link", "#size=5-8-12-5").game.rows == (pegs("RYBOT"),)
    assert (tab.totals().wins_by_rows, tab.banner) == ({2: 1}, "")


def test_links_of_eight_colours_and_digits():
    for line in (SAMPLES / "links-3.txt").read_text().splitlines():
        fragment, short, *rows = line.split()
        game = game_in(fragment).game
        assert (game.secret, *game.rows) == tuple(map(pegs, rows))
        assert read_short_code(short) == read_link(fragment)


@pytest.mark.parametrize("name", ["storage-counts-3.json", "backup-counts-2.json"])
def test_counts_in_notes_and_a_friends_score_open_whole(name):
    tab = opened(name)
    red, yellow, blue, green, brown, turquoise = pegs("RYBGNT")
    assert tab.do("level", "hard").on_board.notes.marks == {
        *(Note("count", red, 0), Note("count", yellow, 2)),
        *(Note("absent", brown), Note("out", blue, 1)),
    }
    assert tab.do("link", "#size=5-8-12-5").on_board.notes.marks == {
        *(Note("count", red, 0), Note("count", red, 5), Note("count", turquoise, 2))
    }
    [board] = finish(tab.store.boards())
    assert board.notes.marks == {
        *(Note("count", red, 1), Note("count", blue, 2)),
        Note("absent", green),
    }
    assert tab.do("link", "#code=medium-10ghwtb3h40w").on_board.answers == (
        Answer(Score(5, assisted=True)),
    )
    assert (tab.frame.settings.hints, tab.banner) == ("numbers", "")


def test_the_bookmark_of_the_course_opens():
    assert opened("storage-counts-3.json").store.bookmark().startswith("easy.puzzle.")


@pytest.mark.parametrize("name", ["storage-4.json", "backup-3.json"])
def test_answers_unsaved_rows_and_cleared_games_open_whole(name):
    tab, (red, yellow, blue, green) = opened(name), pegs("RYBG")
    [code], [board] = finish(tab.store.answered_codes()), finish(tab.store.boards())
    assert [answer.score for answer in code.answers] == [(2, False), (None, True)]
    assert board.notes.marks == {Note("count", red, 1), Note("absent", green)}
    hard = tab.do("level", "hard").on_board
    assert hard.notes.marks == {Note("count", yellow, 2), Note("out", blue, 1)}
    assert (hard.game.rows, hard.assisted, tab.store.trace(hard.id).rows) == (
        (pegs("RRYYB"),),
        False,
        1,
    )
    tab.restore((SAMPLES / "backup-before-clearing-3.json").read_bytes())
    cleared = tab.do("level", "medium").on_board
    assert (cleared.game.rows, cleared.assisted, tab.banner) == ((pegs("RRYY"),), True, "")


def test_links_with_a_check():
    answer, daily, board = (SAMPLES / "links-checked-1.txt").read_text().split()
    tab = Tab().do("link", answer)
    assert (tab.game.secret, tab.on_board.answers[0].score) == (pegs("GVOB"), (2, False))
    assert tab.do("link", daily).on_board.id == "easy.daily.2027-03-10"
    assert tab.do("link", board).desk.history == ((pegs("RRYYB"), (1, 1)),)


def test_the_offer_to_keep_the_games_is_remembered():
    tab = opened("storage-keeping-1.json")
    assert (tab.store.has_offered(), tab.banner) == (True, "")
