"""Paste a riddle: its text, how that was read, and mending the reading before it is used."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game.app import actions as act
from game.app.commands import Command
from game.app.desk.controls import CONFIRM
from game.app.desk.desk import Counts, Desk
from game.app.frame.controls import Button, Controls, Keys, Line
from game.app.frame.frame import Chip, Frame
from game.app.frame.panel import Content, Panel, Parts, Pegs, Plate, part, tile
from game.app.playing.boards import OwnBoard, tidy_name
from game.app.playing.notation import letters_of
from game.app.riddles.reading import LONGEST_TEXT, ReadRow, Riddle, read_riddle
from game.app.riddles.vocabulary import vocabularies
from game.app.routes import Route
from game.app.screens.own import entry
from game.app.screens.own.parts import board_name, size_line
from game.app.shell.effects import Close, Open, Paste, Say, Tell, apart
from game.app.shell.screen import App, Screen, Update, takes
from game.app.shell.switching import board_with, show_board
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.app.text.phrases import dotted, rows_named
from game.rules import Hint, Level

_CANCEL = Button(message("page.cancel"), act.LEAVE(), look="back")


@dataclass(frozen=True)
class RiddleScreen(Screen):
    """Nothing is stored until the rows are used. They then become a new board."""

    route = Route.RIDDLE
    text: str = ""
    read: Riddle | None = None
    fault: Message | None = None  # Why the text gives no rows.
    # The player's hints for some rows, or None for a removed row. Each is known by its pegs and
    # words, so it outlasts a change to the rest of the text.
    mends: Mapping[str, Hint | None] = field(default_factory=dict)
    counts_exact: bool = False  # The player has said that "two are correct" counts exact pegs.
    chosen: int | None = None  # The row that is being mended, from 1.
    counts: Counts = field(default_factory=Counts)
    latest: OwnBoard | None = None  # The board that was last used.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        text, mends, counts_exact = (*place, *("", "{}", "")[len(place) :])
        screen = cls(
            mends={key: hint and Hint(*hint) for key, hint in json.loads(mends).items()},
            counts_exact=bool(counts_exact),
            latest=app.store.latest_board(lambda level: level.open_ended),
        )._reading(app, text)
        return screen, screen._said

    def place(self) -> tuple[str, ...]:
        return self.text, json.dumps(dict(self.mends)), "exact" * self.counts_exact

    def _reading(self, app: App, text: str) -> Self:
        text = text[: LONGEST_TEXT + 1]  # Enough to be refused.
        screen = replace(self, text=text, read=None, fault=None, chosen=None)
        try:
            languages = vocabularies(app.world.texts)
            return replace(screen, read=read_riddle(text, languages)) if text.strip() else screen
        except Unreadable as error:
            return replace(screen, fault=error.cause)

    @property
    def riddle(self) -> Riddle | None:
        """The riddle as it is shown: as it was read, with the player's mends."""
        if not (read := self.read):
            return None
        read = read.if_exact if self.counts_exact and read.if_exact else read
        possible = read.level.scoring.hints(read.level.pegs)
        mended = (row._replace(hint=self.mends.get(_key(row), row.hint)) for row in read.rows)
        rows = (
            row if row.hint in possible else row._replace(hint=None)
            for row in mended
            if row.hint or _key(row) not in self.mends
        )
        return read._replace(rows=tuple(rows))

    def frame(self, app: App) -> Frame:
        riddle = self.riddle
        keys: Keys = {"Enter": act.CONFIRM()} if riddle else {}
        if riddle and self.chosen:
            remove = Button(message("own.remove"), act.REMOVE_ROW())
            buttons = remove, Button(message("board.done"), act.CLOSE_CARD(), look="primary")
            controls = Controls(
                self._line, choices=entry.bars(self._desk(riddle.level)), buttons=buttons
            )
            keys = {"Enter": act.CLOSE_CARD(), **{str(n): act.TYPE(n) for n in range(10)}}
        elif riddle and riddle.rows:
            use = CONFIRM._replace(
                label=message("riddle.yes" if riddle.assumes_exact else "riddle.use")
            )
            controls = Controls(self._line, buttons=(_CANCEL, use))
        else:
            paste = Button(message("riddle.paste"), act.FROM_CLIPBOARD(), look="primary")
            controls = Controls(self._line, buttons=(_CANCEL, paste))
        return Frame(
            Chip(message("chip.riddle")),
            controls=controls,
            page=Panel("riddle", self._parts(riddle)),
            keys=keys,
            page_level=riddle.level if riddle else None,
            takes_paste=True,
        )

    def _parts(self, riddle: Riddle | None) -> Parts:
        latest = self.latest
        return {
            "text": part(value=self.text, data_read=bool(riddle)),
            "reading": riddle
            and {
                "size": size_line(riddle.level),
                "rows": part(
                    [self._row(riddle.level, *each) for each in enumerate(riddle.rows, 1)],
                    style={"length": riddle.level.pegs},
                ),
            },
            "other-ways": not riddle
            and {
                "latest": latest
                and tile(
                    message("riddle.latest"),
                    dotted(board_name(latest), message("stats.rows", n=len(latest.history))),
                    act.OPEN_BOARD(latest.id),
                )
            },
        }

    def _row(self, level: Level, number: int, row: ReadRow) -> Content:
        hint, is_chosen = row.hint, number == self.chosen
        inside: Parts = {
            "mend": part(True, act.EXPLAIN(number), aria_pressed=str(is_chosen).lower()),
            "number": number,
            "pegs": Pegs(row.pegs),
            "hint": hint and Plate(hint, level.pegs),
            "unread": not hint and part(aria_label=message("riddle.not-understood")),
        }
        return part(
            inside,
            data_row=number,
            data_exact=hint and hint.exact,
            data_misplaced=hint.misplaced if hint and level.scoring.tells_misplaced else None,
            data_in_view=number == (self.chosen or (self._unread or [0])[0]),
        )

    @property
    def _unread(self) -> list[int]:
        rows = self.riddle.rows if self.riddle else ()
        return [number for number, row in enumerate(rows, 1) if not row.hint]

    @property
    def _line(self) -> Line | None:
        riddle, unread = self.riddle, self._unread
        if not (riddle and riddle.rows):
            return Line(self.fault) if self.fault else None
        if self.chosen:
            words = riddle.rows[self.chosen - 1].words[:120]
            lead = message("status.row", row=self.chosen)
            return Line(lead, message("riddle.words", words=words) if words else None)
        if riddle.if_exact and unread:
            yes = Button(message("riddle.they-do"), act.EXACT_ONLY(), look="tinted")
            return Line(message("riddle.totals"), button=yes)
        if unread:
            lead = message("riddle.unread", rows=rows_named(unread), n=len(unread))
            return Line(lead, message("riddle.give", n=len(unread)))
        if riddle.strays:
            lead = message("riddle.strays", rows=list(riddle.strays[:3]))
            return Line(lead, message("riddle.mend-text"))
        if riddle.assumes_exact:
            return Line(message("riddle.one-count"), message("riddle.is-it-exact"))
        return Line(message("riddle.read", n=len(riddle.rows)), message("riddle.mend"))

    @property
    def _said(self) -> Say:
        line = self._line
        return Say(line.lead, line.detail) if line else Say(None)

    def _desk(self, level: Level) -> Desk:
        """Return a desk to enter the chosen row's counts on, as on any own board."""
        return replace(Desk.blank(level), counts=self.counts)

    def _mending(self, row: ReadRow, hint: Hint | None) -> Self:
        return replace(self, mends={**self.mends, _key(row): hint})

    def handle(self, app: App, command: Command) -> Update | None:
        """A count is taken as soon as it is chosen, unless no row could earn it."""
        riddle = self.riddle
        changed = riddle and self.chosen and entry.ACTIONS.take(self._desk(riddle.level), command)
        if not (riddle and self.chosen and changed):
            return super().handle(app, command)
        (desk, said), row = apart(changed), riddle.rows[self.chosen - 1]
        screen = replace(self, counts=desk.counts)
        if fault := entry.fault_in_turn(riddle.level, row.pegs, desk.counts):
            return screen, Tell(fault)
        return screen._mending(row, desk.counts.hint), said

    @takes(act.PASTE_RIDDLE)
    def on_paste(self, app: App, text: str) -> Update:
        screen = replace(self, mends={}, counts_exact=False)._reading(app, text)
        return screen, screen._said if text.strip() else Tell(message("riddle.nothing"))

    @takes(act.EDIT_RIDDLE)
    def on_edit(self, app: App, text: str) -> Update:
        screen = self._reading(app, text)
        return screen, () if screen._line == self._line else screen._said

    @takes(act.FROM_CLIPBOARD)
    def on_from_clipboard(self, app: App) -> Update:
        return self, Paste(act.PASTE_RIDDLE)

    @takes(act.PASTE_REFUSED)
    def on_paste_refused(self, app: App) -> Update:
        return self, Tell(message("riddle.refused"), message("riddle.use-field"))

    @takes(act.EXACT_ONLY)
    def on_exact_only(self, app: App) -> Update:
        screen = replace(self, counts_exact=True)
        return screen, screen._said

    @takes(act.EXPLAIN)
    def on_choose(self, app: App, number: int) -> Update:
        """A second tap closes a row, unless the player is still being asked for its hints."""
        is_done = number == self.chosen and number not in self._unread
        if not self.riddle or is_done or number > len(self.riddle.rows):
            return replace(self, chosen=None)
        screen = replace(
            self, chosen=number, counts=Counts(*self.riddle.rows[number - 1].hint or ())
        )
        return screen, screen._said

    @takes(act.CLOSE_CARD)
    def on_done(self, app: App) -> Update:
        screen = replace(self, chosen=None)
        return screen, screen._said

    @takes(act.REMOVE_ROW)
    def on_remove_row(self, app: App) -> Update:
        if not (self.riddle and self.chosen):
            return self
        screen = self._mending(self.riddle.rows[self.chosen - 1], None)
        return replace(screen, chosen=None), Say(message("riddle.removed", row=self.chosen))

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if not (riddle := self.riddle) or not riddle.rows:
            return self
        if unread := self._unread:
            screen = replace(self, chosen=unread[0], counts=Counts())
            return screen, Tell(message("riddle.first", row=unread[0]))
        history = tuple((pegs, hint) for pegs, hint, _ in riddle.rows if hint)
        own = board_with(app, riddle.level, history)
        return self, show_board(
            app.over(self), own._replace(name=own.name or tidy_name(riddle.name))
        )

    @takes(act.OPEN_BOARD)
    def on_open_board(self, app: App, board_id: str) -> Update:
        own = app.store.board(board_id)
        return (self, show_board(app.over(self), own)) if own else replace(self, latest=None)

    @takes(act.BY_HAND)
    def on_by_hand(self, app: App) -> Update:
        return self, tuple(Close() for _ in app.below), Open(Route.BOARD, ("new",))


def _key(row: ReadRow) -> str:
    return f"{letters_of(row.pegs)} {row.words}"
