"""A session with a clock that can be set, driven by the same actions that the page sends."""

from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random

from game.app.games.clock import Now
from game.app.games.stats import statistics
from game.app.screen.board import board_of
from game.app.screen.cards import card_of
from game.app.screen.status import status_line
from game.app.session import Session
from game.app.state import World
from game.app.storage.store import Store
from game.app.text.language import Language, colour_name
from game.steps import finish
from tests.games import NOON_MS, TODAY, make_play, storage_with
from tests.pegs import pegs

TEXTS = Path(__file__).parents[2] / "static/text"
seeds = Random()  # Seeded anew for each test, so that no test depends on those before it.


@cache
def language(code):
    return Language.read(TEXTS, code)


class FussyStorage(dict):
    """Storage that takes only so many characters."""

    room = 10**9

    def __setitem__(self, key, text):
        if sum(len(each) for name, each in self.items() if name != key) + len(text) > self.room:
            raise OSError("full")
        super().__setitem__(key, text)

    def leave_room(self, characters):
        self.room = sum(map(len, self.values())) + characters


class Tab:
    def __init__(self, storage=None, today=TODAY, own_storage=None):
        self.storage = {} if storage is None else storage
        self.today, self.ticks = today, 0
        self.own_storage = {} if own_storage is None else own_storage
        self.store = Store(self.storage, self.own_storage)
        self.session = Session(World(self.store, self.now, Random(seeds.random())))

    def now(self):
        self.ticks += 1
        noon = NOON_MS + (self.today - TODAY) // timedelta(milliseconds=1)
        return Now(noon + self.ticks, self.today, noon + 12 * 3_600_000)

    @property
    def state(self):
        return self.session.state

    @property
    def game(self):
        return self.state.play.game

    @property
    def line(self):
        line = status_line(self.state)
        return language("en").say(*line.sentences) if line else ""

    @property
    def card(self):
        return card_of(self.state)

    @property
    def board(self):
        return board_of(self.state, self.card)

    @property
    def said(self):
        """What the card says."""
        return language("en").say(self.card.heading, *self.card.sentences)

    def read_tip(self):
        """A new tip, to its conclusion."""
        self.do("tip").wait()
        while not self.state.reading.is_at_conclusion:
            self.do("tip")
        return self

    @property
    def spoken(self):
        return language("en").say(*self.state.spoken)

    @property
    def banner(self):
        return language("en").say(*self.state.banners)

    def do(self, action, value=""):
        self.session.act(action, value)
        return self

    def wait(self):
        while self.session.busy:
            self.session.work()
        return self

    def place(self, row):
        for peg in pegs(row) if isinstance(row, str) else row:
            self.do("colour", colour_name(peg))
        return self

    def play(self, *rows):
        for row in rows:
            self.place(row).do("confirm")
        return self

    def win(self):
        return self.play(self.game.secret)

    def reload(self):
        return Tab(self.storage, self.today, dict(self.own_storage))

    def totals(self, group="own"):
        return statistics(finish(self.store.summaries(self.game.level)), group, self.state.now.ms)

    def export(self):
        self.wait().do("export")
        while not self.state.effect:
            self.session.work()
        return self.state.effect.text.encode()

    def restore(self, data):
        self.wait().session.import_file(data)
        while self.state.storage_tasks:
            self.session.work()
        return self.spoken


def tab_with(rows="", **settings):
    return Tab(storage_with(make_play(rows=rows), **settings))
