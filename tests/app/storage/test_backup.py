import json
import tracemalloc
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.playing.notes import Note
from game.app.storage.backup import Backup, check_size, decode_backup, encode_backup
from game.app.storage.safe_storage import PREFIX
from game.app.storage.settings import Settings
from game.app.text.errors import Unreadable
from game.steps import finish
from tests.app.driver import FussyStorage, Tab, language
from tests.app.strategies import json_values, mangled_saves, plays
from tests.games import NOON_MS, game_in, make_play, storage_with
from tests.pegs import pegs

SAMPLES = Path(__file__).parents[2] / "samples"
RED, GREEN = pegs("RG")
FILE = (SAMPLES / "backup-1.json").read_bytes()
TEXT = FILE.decode()


def edited(**changes):
    return json.dumps(json.loads(FILE) | changes).encode()


@given(st.lists(plays(), max_size=4), st.none() | st.just(Settings(theme="dark")))
def test_a_backup_comes_back_the_same(games, chosen):
    backup = Backup(chosen, tuple(games))
    text = finish(encode_backup(backup, {"damaged:x": '["å' * 20}))
    assert finish(decode_backup(text.encode("ascii"))) == backup


@given(
    st.binary()
    | st.builds(edited, games=json_values | st.lists(mangled_saves(), max_size=2))
    | st.builds(edited, settings=json_values)
    | st.builds(lambda at, new: FILE[:at] + new + FILE[at + 1 :], st.integers(0, 900), st.binary())
)
def test_any_file_gives_a_backup_or_a_named_error(data):
    try:
        result = finish(decode_backup(data))
    except Unreadable as error:
        result = language("sv").say(error.cause)
    assert isinstance(result, Backup) or result.endswith(".")


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
        ),
        ("\ufeff" + TEXT).encode("utf-8-sig"),
        FILE.replace(b"\n", b"\r\n"),
        FILE.replace(b"\n", b"\r"),
        json.dumps(json.loads(FILE, parse_int=float)).encode(),
        b"\n \t" + FILE + b"\n\n\x1a\0",
        json.dumps(json.loads(FILE), indent="\t", sort_keys=True).encode(),
        TEXT.replace("{", '{"note":"från mobilen",', 1).encode("cp1252"),
    ],
    ids=lambda data: repr(data[:12]),
)
def test_a_file_that_an_editor_has_saved_still_imports(data):
    assert finish(decode_backup(data)) == finish(decode_backup(FILE))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "The file is empty."),
        (FILE[:-40], "The backup is cut short or damaged."),
        (b"\x89PNG\r\n", "The file is not a Code Breaker backup."),
        (b"[1]", "The file is not a Code Breaker backup."),
        (edited(format="other"), "The file is not a Code Breaker backup."),
        (b"[" * 100_000, "The backup is nested more than 8 levels deep."),
        (b" " * 20_000_001, "The backup is larger than 20 MB."),
        (edited(version=99), "A newer version of the game is needed"),
        (edited(games=[{"version": 99}]), "A newer version of the game is needed"),
        (edited(traces=[{"version": 1, "id": "<b>"}]), "The field “id” is missing or wrong."),
        (edited(games={}), "The field “games” is missing or wrong."),
        (edited(settings={"version": 1, "theme": "pink"}), "The field “theme”"),
        (
            edited(games=[json.loads(FILE)["games"][0], {"version": 1}]),
            "Game 2 in the backup is damaged. The field “id” is missing or wrong.",
        ),
        (None, "The file could not be opened."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing_and_says_why(data, cause):
    tab = Tab().play("R")
    before = dict(tab.storage)
    assert tab.restore(data).startswith(f"Nothing was imported. {cause}")
    assert tab.storage == before


def test_a_file_is_refused_by_its_size_alone():
    check_size(20_000_000)
    tab = Tab()
    assert not tab.session.accepts_file(20_000_001)
    assert tab.line == "Nothing was imported. The backup is larger than 20 MB."


def test_import_merges_and_is_harmless_when_repeated():
    tab = Tab().win()
    assert tab.restore(FILE) == "6 games were added. The settings in the backup were applied."
    once = dict(tab.storage)
    assert tab.restore(FILE) == "The backup held no games to add."
    assert tab.storage == once
    assert (tab.totals().played, tab.frame.settings.theme) == (3, "dark")


def test_import_keeps_settings_that_the_player_has_chosen():
    tab = Tab().do("setting", "theme light")
    tab.restore(FILE)
    assert tab.reload().frame.settings == Settings(theme="light")


def test_import_is_all_or_nothing_when_storage_fills_up():
    storage = FussyStorage()
    tab = Tab(storage)
    storage.leave_room(400)
    before = dict(storage)
    assert "Nothing was imported. The browser’s storage is full" in tab.restore(FILE)
    assert (storage, tab.totals().played, tab.banner) == (before, 0, "")


@pytest.mark.parametrize(
    ("local", "rows_after", "said"),
    [
        (make_play(tag="other"), "GG__ VV__", "1 game was added."),
        (make_play(rows="RYBO", tag="other"), "GG__ VV__", "1 game was added."),
        (make_play(rows="GG__"), "GG__ VV__", "1 game was added."),
        (make_play(rows="GG__ VV__ R___"), "GG__ VV__ R___", "no games to add."),
        (make_play(rows="RYBO"), "RYBO", "no games to add."),
        (make_play(rows="R___"), "R___", "then import again."),
        (make_play(rows="GG__", tag="other"), "GG__", "then import again."),
    ],
)
def test_an_imported_game_never_displaces_progress(local, rows_after, said):
    tab = Tab(storage_with(local))
    assert tab.restore(Tab(storage_with(make_play(rows="GG__ VV__"))).export()).endswith(said)
    assert tab.game.rows == tuple(map(pegs, rows_after.split()))


@pytest.mark.parametrize("rows", ["GG__ VV__", "GG__ RYBO"])
def test_a_later_stage_or_an_ending_keeps_the_notes_and_the_help_from_here(rows):
    here = Tab(storage_with(make_play(rows="GG__")._replace(assisted=True)))
    here.do("note", "absent green 0").do("note", "out yellow 1")
    there = (
        Tab(storage_with(make_play(rows="GG__")))
        .do("note", "absent violet 0")
        .play(rows.split()[1])
    )
    here.restore(there.export())
    play, (yellow, violet) = here.reload().on_board, pegs("YV")
    assert (len(play.game.rows), play.assisted) == (2, True)
    assert play.notes.marks == {
        Note("out", yellow, 1),
        Note("absent", GREEN),
        Note("absent", violet),
    }


def test_released_storage_and_backups_open_whole():
    stored, imported = Tab(json.loads((SAMPLES / "storage-1.json").read_bytes())), Tab()
    imported.restore(FILE)
    for tab in (stored, imported):
        assert tab.frame.settings == Settings("sv", "dark", "red", letters=False)
        play = tab.do("level", "medium").on_board
        assert (play.game.secret, play.game.rows) == (pegs("RYBO"), (pegs("RRYY"), pegs("G_B_")))
        assert (play.editor, play.assisted) == ((pegs("VO__"), 2), True)
        assert play.notes.marks == {Note("absent", GREEN), Note("sure", RED, 1)}
        assert tab.totals()[:2] == (2, 1)
        assert tab.totals("challenge").won == 1
        assert tab.do("daily", "medium").game.won
        assert tab.do("level", "hard").game.rows == (pegs("NNYY_"),)
        assert tab.do("level", "easy").totals().won == 1
        assert tab.banner == ""


def test_released_links_open():
    for line in (SAMPLES / "links-1.txt").read_text().splitlines():
        fragment, secret = line.split()
        assert game_in(fragment).game.secret == pegs(secret)


def test_a_later_stage_of_a_game_keeps_the_notes_and_help_of_the_earlier():
    tab = Tab(storage_with(make_play(rows="GG__"))).do("tip").wait().do("note", "absent green 0")
    notes = tab.on_board.notes
    tab.restore(Tab(storage_with(make_play(rows="GG__ VV__"))).export())
    assert (len(tab.game.rows), tab.on_board.assisted, tab.on_board.notes) == (2, True, notes)


def test_a_finished_daily_replaces_an_unfinished_try():
    tab = Tab().do("daily", "medium").play("R").do("level", "easy")
    tab.restore(FILE)
    assert f"{PREFIX}game:medium.daily.2027-03-10" not in tab.storage


def backup_of(*games):
    return finish(encode_backup(Backup(None, games), {})).encode()


def test_more_pegs_and_notes_in_the_same_game_are_taken_and_other_ones_reported():
    here = Tab(storage_with(make_play(rows="GG__"))).place("R")
    more = Tab(dict(here.storage)).place("Y").do("note", "absent green 0")
    other = Tab(dict(here.storage)).place("B")
    assert here.restore(more.export()) == "1 game was added."
    assert here.on_board == more.on_board
    assert "1 unfinished game was left out" in here.restore(other.export())
    assert here.on_board == more.on_board


def test_two_unfinished_games_for_one_place_are_counted_truly():
    first, second = (make_play("hard", "R____", tag=tag) for tag in "ab")
    said = Tab().restore(backup_of(first, second))
    assert said.startswith("1 game was added. 1 unfinished game was left out")


def test_a_long_import_is_done_in_short_steps_and_says_how_far_it_has_come():
    tab, percents, sizes = Tab(), [], []
    tab.session.import_file(backup_of(*(make_play(rows="RYBO", tag=str(n)) for n in range(300))))
    while tab.state.chores:
        percents.append(tab.state.shared.working.lead.values["percent"])
        sizes.append(len(tab.storage))
        tab.session.work()
    assert (percents, len(set(percents))) == (sorted(percents), 100)
    assert max(after - before for before, after in pairwise(sizes)) == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: edited(games=[json.loads(FILE)["games"][0] | {"rows": "RRR " * 10**6}]), "“rows”"),
        (lambda: b"[" + b"[]," * 6_600_000 + b"[]]", "more than 60,000 games or lists"),
        (lambda: b"[" + b"1.5," * 4_900_000 + b"1]", "more than 600,000 values"),
        (lambda: b"[" + b'"ab",' * 3_900_000 + b"1]", "more than 600,000 values"),
        (lambda: b'["' + b"a\\n" * 6_000_000 + b'"]', "not a Code Breaker backup"),
    ],
    ids=["rows", "lists", "numbers", "strings", "escapes"],
)
def test_a_large_bad_file_is_refused_before_it_is_built(make, cause):
    data, tab = make(), Tab()
    tracemalloc.start()
    said = tab.restore(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert cause in said
    assert peak < 4 * len(data)


def test_an_imported_loss_at_an_earlier_stage_does_not_end_the_game():
    tab = Tab(storage_with(make_play(rows="GG__ VV__")))
    tab.restore(Tab(storage_with(make_play(rows="GG__").give_up(NOON_MS))).export())
    assert (tab.on_board.outcome, len(tab.game.rows), tab.totals().played) == ("playing", 2, 0)


def test_a_win_on_another_device_is_imported_as_it_was():
    tab, won = Tab(storage_with(make_play(rows="GG__ VV__"))), make_play(rows="RYBO")
    tab.restore(Tab(storage_with(won)).export())
    assert tab.reload().on_board == won
