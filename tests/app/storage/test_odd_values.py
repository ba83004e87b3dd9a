"""No stored or imported value stops the game, however odd it is."""

import json

import pytest

from game.app.storage.safe_storage import PREFIX
from tests.app.driver import Tab, language
from tests.app.frames import messages_in

WON = {"version": 1, "secret": "RYBO", "rows": "GG__ RYBO", "ended_ms": 1}
IDS = [
    *(f"medium.daily.{day}" for day in ("0001-01-01", "1970-01-01", "6000-01-02", "9999-12-31")),
    *(f"medium.challenge.{token}" for token in ("a", "1", "9" * 12, "z" * 32)),
    *("medium.puzzle.a", "medium.free.-"),
]
ODD_GAMES = [
    *({"id": each} for each in IDS),
    *({"id": f"odd.{kind}", "size": "4-6-10-4"} for kind in ("free.a", "daily.2027-03-10")),
    *({"id": f"medium.{kind}.a", "given": 1} for kind in ("free", "puzzle")),
    {"id": "medium.free.a", "given": 2, "ended_ms": 2**47 - 1},
    {"id": "medium.daily.2027-03-10", "mine": True, "late": True, "added_ms": 2**47 - 1},
]


def look_around(tab):
    """Open the screens that read the stored games, and put all that they show into words."""
    for dialog in ("", "levels", "calendar", "stats", "unfinished", "friends"):
        tab = tab.do("dialog", dialog).wait() if dialog else tab.wait()
        assert language("sv").say(*messages_in(tab.frame))
        tab = tab.do("close") if dialog else tab


@pytest.mark.parametrize("odd", ODD_GAMES, ids=lambda odd: odd["id"])
@pytest.mark.parametrize("rows", ["GG__", "GG__ RYBO"])
def test_an_odd_game_is_refused_or_opens_now_and_at_the_next_start(odd, rows):
    game = WON | odd | {"rows": rows}
    backup = {"format": "code-breaker-backup", "version": 1, "games": [game]}
    importing = Tab()
    importing.restore(json.dumps(backup).encode())
    level, kind, _ = game["id"].split(".")
    address = level if kind == "free" and "RYBO" not in rows else game["id"]
    stored = {
        f"{PREFIX}{'result' if 'RYBO' in rows else 'game'}:{address}": json.dumps(game),
        f"{PREFIX}current": json.dumps({"version": 1, "game": address}),
    }
    for tab in (importing.do("open-game", address), Tab(stored)):
        look_around(tab)
        look_around(Tab(tab.storage))


@pytest.mark.parametrize("key", ["current", "own", "course"])
@pytest.mark.parametrize("address", ["", ".", "0-0-0-0", "4-6-4", "9" * 999, "medium.daily.x"])
def test_the_game_starts_whatever_was_last_on_the_board(key, address):
    look_around(Tab({PREFIX + key: json.dumps({"version": 1, "game": address})}))


@pytest.mark.parametrize("prefix", ["game", "result", "trace", "board"])
@pytest.mark.parametrize(
    "name", ["", "4-6-4.free.a", "²-6-10-4.free.a", "9" * 5000 + "-1-1-1.x"], ids=len
)
def test_the_game_starts_whatever_a_key_is_called(prefix, name):
    look_around(Tab({f"{PREFIX}{prefix}:{name}": "{}"}))


def test_damaged_marks_of_cleared_games_are_refused_in_a_backup_and_mended_in_storage():
    cleared = {"version": 1, "marks": "cnontx8f\xa0gnwgss0g gnw?"}
    backup = json.loads(Tab().export()) | {"cleared": cleared}
    assert Tab().restore(json.dumps(backup).encode()).endswith("“marks” is missing or wrong.")
    tab = Tab({f"{PREFIX}cleared": json.dumps(cleared)})
    assert tab.store.cleared().marks == {"cnontx8f", "gnwgss0g"}
