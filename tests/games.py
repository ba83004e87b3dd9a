"""Games in known positions, and the storage that holds them."""

from datetime import date
from random import Random

from game.app.kinds import KINDS
from game.app.kinds.links import read_link
from game.app.playing.play import Play
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.rules import LEVELS
from tests.pegs import pegs

SECRETS = {"easy": "RYB", "medium": "RYBO", "hard": "OYYON", "extreme": "RRRYYB"}
TODAY = date(2027, 3, 10)
NOON_MS = 1_804_680_000_000


def make_play(level="medium", rows="", secret=None, kind="free", tag="test", ms=NOON_MS):
    play = Play.begin(KINDS[kind], tag, LEVELS[level], pegs(secret or SECRETS[level]))
    for row in rows.split():
        play = play._replace(editor=play.editor.holding(pegs(row))).confirm(ms)
    return play


def game_in(fragment):
    """The game that a link opens in a new profile."""
    kind, level, token = read_link(fragment)
    return kind.begin(level, token, TODAY, Random(0))


def storage_with(*plays, **settings):
    """Storage as a player would have it after these games. The last is on the board."""
    storage = {}
    store = Store(storage)
    for play in plays:
        store.save(play)
        store.save_last_address(play.address)
    if settings:
        store.save_settings(Settings(**settings))
    return storage


# (date, number, the codes from Easy to Extreme). Released, so they may never change.
PINNED_DAILIES = [
    ("2026-01-01", 1, "RVY RBVY GOBRG BBYGBY"),
    ("2027-01-11", 376, "BVR YOBG ROVGV OBGGYV"),
    ("2027-03-28", 452, "YRB ORGV NGRGY VVOYYR"),
    ("2027-11-01", 670, "YBV OBRY GGNBY NNBGRY"),
    ("2040-02-29", 5173, "BVR ORVG RYNNY GBGVVN"),
]
