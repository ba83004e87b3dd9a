"""A session with a clock that can be set, driven by the same actions that the page sends."""

import json
from datetime import timedelta
from functools import cache
from itertools import chain, islice
from pathlib import Path
from random import Random

from game.app.commands import read_command
from game.app.playing.clock import Now
from game.app.playing.stats import statistics
from game.app.session import Session
from game.app.shell.browser import Browser
from game.app.shell.effects import Download, Say, Share
from game.app.shell.screen import World
from game.app.storage.store import Store
from game.app.text.language import Language, colour_name
from game.steps import finish
from tests.games import NOON_MS, TODAY, make_play, storage_with
from tests.pegs import pegs

TEXTS = Path(__file__).parents[2] / "static/text"
SITE = "https://example.org/game/"
seeds = Random()  # Seeded anew for each test, so that no test depends on those before it.


@cache
def language(code):
    return Language.read(TEXTS, code)


def in_words(lines, code="en"):
    return "\n".join(line if isinstance(line, str) else language(code).say(line) for line in lines)


class FussyStorage(dict):
    """Storage that takes only so many characters. As in a browser, the keys count too."""

    room = 10**9

    def __setitem__(self, key, text):
        if sum(map(len, chain(*(self | {key: text}).items()))) > self.room:
            raise OSError("full")
        super().__setitem__(key, text)

    def leave_room(self, characters):
        self.room = sum(map(len, chain(*self.items()))) + characters


class Tab:
    """It keeps a history as a browser does: an entry for each layer, and those ahead of it."""

    def __init__(
        self, storage=None, today=TODAY, own_storage=None, entries=([],), entry=0, browser=None
    ):
        self.browser = browser or Browser()
        self.storage = {} if storage is None else storage
        self.today, self.ticks = today, 0
        self.own_storage = {} if own_storage is None else own_storage
        self.store = Store(self.storage, self.own_storage)
        self.entries, self.entry, self.effects = list(entries), entry, []
        world = World(
            self.store,
            self.now,
            Random(seeds.random()),
            SITE,
            browser=lambda: self.browser,
            texts=TEXTS,
        )
        self.session = Session(world, self.entries[entry])
        self._drawn()

    def _drawn(self):
        self.effects += self.session.take_effects()
        layers = json.loads(json.dumps(self.session.state.layers))
        self.entry = min(self.entry, len(layers) - 1)
        self.entries[self.entry] = layers[: self.entry + 1]
        while self.entry < len(layers) - 1:
            self.entry += 1
            self.entries[self.entry :] = [layers[: self.entry + 1]]
        return self

    def now(self):
        self.ticks += 1
        noon = NOON_MS + (self.today - TODAY) // timedelta(milliseconds=1)
        return Now(noon + self.ticks, self.today, noon + 12 * 3_600_000)

    @property
    def state(self):
        return self.session.state

    @property
    def frame(self):
        return self.session.frame

    @property
    def screens(self):
        """Their names, from the bottom up."""
        return [screen.name for screen in self.state.stack]

    @property
    def top(self):
        return self.state.stack[-1]

    @property
    def dialog(self):
        return self.top if self.frame.dialog else None

    @property
    def asks(self):
        """The topic of the question that is open."""
        return self.top.topic if self.top.name == "ask" else None

    @property
    def desk(self):
        return self.top.desk

    @property
    def on_board(self):
        """The uppermost stored game."""
        return next(play for each in self.state.stack[::-1] if (play := each.stored_game()))

    @property
    def game(self):
        return self.on_board.game

    @property
    def line(self):
        line = self.frame.controls.line
        return language("en").say(line.lead, line.detail) if line else ""

    @property
    def chip(self):
        return language("en").say(self.frame.chip.name)

    @property
    def card(self):
        return self.frame.card

    @property
    def board(self):
        return self.frame.board

    @property
    def said(self):
        """What the card says."""
        return language("en").say(self.card.heading, *self.card.sentences)

    @property
    def spoken(self):
        """What a screen reader has heard since the last action."""
        said = (text for effect in self.effects if isinstance(effect, Say) for text in effect)
        return language("en").say(*said)

    @property
    def remark(self):
        """What the ending says under its heading."""
        return language("en").say(self.board.ending.remark, self.board.ending.afterword)

    @property
    def shared_text(self):
        return in_words(next(each.lines for each in self.effects if isinstance(each, Share)))

    @property
    def banner(self):
        return language("en").say(*self.frame.banners)

    def do(self, action, value=""):
        self.effects = []
        self.session.act(read_command(action, value))
        return self._drawn()

    def refresh(self, stored_elsewhere=False):
        self.session.refresh(stored_elsewhere)
        return self._drawn()

    def wait(self, most_steps=None):
        for _ in islice(iter(lambda: self.session.busy, False), most_steps):
            if self.session.work():
                self._drawn()
        return self

    def back(self):
        return self._go(-1)

    def forward(self):
        return self._go(1)

    def _go(self, step):
        assert 0 <= self.entry + step < len(self.entries), "That would leave the site."
        self.entry, self.effects = self.entry + step, []
        self.session.go_to(self.entries[self.entry])
        return self._drawn()

    def press(self, button):
        return self.do(*button.command)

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
        return Tab(
            self.storage, self.today, dict(self.own_storage), self.entries, self.entry, self.browser
        )

    def totals(self, group="own"):
        return statistics(
            finish(self.store.summaries(self.game.level)), group, self.state.shared.now.ms
        )

    def clear_statistics(self):
        return self.do("dialog", "settings").do("clear-stats").do("agree").wait().do("close")

    def export(self):
        effects = self.wait().do("export").wait().effects
        return next(each.text for each in effects if isinstance(each, Download)).encode()

    def restore(self, data):
        self.wait().effects = []
        self.session.import_file(data)
        return language("en").say(*self._drawn().wait().state.shared.notice[:2])


def tab_with(rows="", **settings):
    return Tab(storage_with(make_play(rows=rows), **settings))
