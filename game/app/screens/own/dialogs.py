"""The dialogs of an own board: another board, another size, and sending it."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.frame.controls import Choice, Segment
from game.app.frame.panel import Content, Parts, QrCode, Sentences, part, tile
from game.app.kinds.board_links import board_link
from game.app.kinds.links import with_check
from game.app.playing.boards import OwnBoard, board_level, new_id
from game.app.playing.sizes import Size, choices
from game.app.routes import Route
from game.app.screens.own.parts import size_line, size_words
from game.app.shell.effects import Do, Effects, Open, Print, Save, Say, Share
from game.app.shell.screen import App, Dialog, Update, takes
from game.app.shell.switching import close_dialogs, show_board
from game.app.text.language import Message, message
from game.app.text.phrases import dotted
from game.rules import Level

_COMMON = ("3-10-3", "4-10-1", "4-6-4", "4-6-1", "4-8-4", "5-8-5")
_GUESSES = 10  # The coach's rows, on a size that is chosen here.


@dataclass(frozen=True)
class Boards(Dialog):
    route = Route.BOARDS
    earlier: tuple[OwnBoard, ...] = ()

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        shown = app.board
        return cls(tuple(own for own in app.store.boards() if own.id != shown.id))

    def parts(self, app: App) -> Parts:
        own = app.board
        way, other = (
            (Route.GUESSER, Route.BOARD) if own.coach_guesses else (Route.BOARD, Route.GUESSER)
        )
        earlier = [_earlier(each, app) for each in self.earlier]
        return {
            "title": message(f"menu.{way.word}"),
            "this-board": not own.untouched,
            "sizes": [tile(*size_words(board_level(n)), act.NEW_BOARD(n)) for n in _COMMON],
            "other-way": tile(
                message(f"menu.{other.word}"), message(f"own.{other.word}"), act.BEGIN(other)
            ),
            "earlier": {"boards": earlier} if earlier else None,
            "notice": app.shared.notice,
        }

    @takes(act.NEW_BOARD)
    def on_new_board(self, app: App, size: str) -> Update:
        return self, _show_new_board(app.over(self), board_level(size))

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, _share(app)

    @takes(act.OPEN_BOARD)
    def on_open_board(self, app: App, board_id: str) -> Update:
        own = app.store.board(board_id)
        return (self, show_board(app.over(self), own)) if own else self.open(app)

    @takes(act.SHOW_QR)
    def on_show_qr(self, app: App) -> Update:
        return self, Open(Route.BOARD_QR)

    @takes(act.PRINT)
    def on_print(self, app: App) -> Update:
        return self, close_dialogs(app.over(self)), Do(act.UNCOVER()), Print()

    @takes(act.ANEW)
    def on_anew(self, app: App) -> Update:
        return self, close_dialogs(app.over(self)), Do(act.ANEW())


@dataclass(frozen=True)
class BoardSize(Dialog):
    route = Route.BOARD_SIZE
    size: Size  # Without rows, since the board keeps its row limit, or its lack of one.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        now = Size.of(app.board.level)._replace(rows=None)
        return cls((Size.read(place[0]) if place else None) or now)

    def place(self) -> tuple[str, ...]:
        return (self.size.name,)

    def _resized(self, app: App) -> OwnBoard | None:
        own = app.board
        return None if self.size.fault or own.untouched else own.resized(self.size)

    def parts(self, app: App) -> Parts:
        size, fault = self.size, self.size.fault
        bars: dict[str, dict[int, Message | str]] = {
            "pegs": {n: str(n) for n in choices("pegs")},
            "colours": {n: size.changed("colours", n).symbols_label for n in choices("colours")},
            "repeats": {**{n: str(n) for n in range(1, size.pegs)}, size.pegs: message("own.any")},
        }
        return {
            **{name: self._bar(name, texts) for name, texts in bars.items()},
            "outlook": part(fault or size_line(size.level()), data_impossible=bool(fault)),
            "keep": not app.board.untouched
            and part(aria_disabled=not self._resized(app) and "true"),
            "new": part(command=act.NEW_BOARD(size.name), aria_disabled=bool(fault) and "true"),
        }

    def _bar(self, name: str, texts: dict[int, Message | str]) -> Choice:
        chosen = getattr(self.size, name)
        segments = (Segment(text, act.PICK(name, n), n == chosen) for n, text in texts.items())
        return Choice(message(f"size.board-{name}"), tuple(segments))

    @takes(act.PICK)
    def on_pick(self, app: App, name: str, number: int) -> Update:
        size = self.size.changed(name, number)
        return BoardSize(size), Say(size.fault)

    @takes(act.NEW_BOARD)
    def on_new_board(self, app: App, _: str) -> Update:
        if fault := self.size.fault:
            return self, Say(fault)
        return self, _show_new_board(app.over(self), self.size.level())

    @takes(act.KEEP_ROWS)
    def on_keep_rows(self, app: App) -> Update:
        own = self._resized(app)
        return (self, close_dialogs(app.over(self)), Save(own)) if own else self


@dataclass(frozen=True)
class BoardPoster(Dialog):
    route = Route.BOARD_QR

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        _ = app.board  # It raises Gone if there is none.
        return cls()

    @property
    def markup(self) -> str:
        return Route.QR.word  # It looks like the QR code of a game.

    def parts(self, app: App) -> Parts:
        return {
            "title": size_line(app.board.level),
            "picture": QrCode(app.world.site + board_link(app.board)),
            "how": Sentences((message("own.scan"),)),
            "short-code": None,
            "notice": app.shared.notice,
        }

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, _share(app)


def _share(app: App) -> Share:
    text = message("own.shared", size=size_line(app.board.level))
    return Share((text, app.world.site + with_check(board_link(app.board))))


def _show_new_board(app: App, level: Level) -> Effects:
    """Begin an empty board of this level's size. The old one stays among the earlier boards."""
    size = Size.of(level)._replace(rows=_GUESSES if app.board.coach_guesses else None)
    return show_board(app, OwnBoard.of(new_id(app.world.rng), size.level()))


def _earlier(own: OwnBoard, app: App) -> Content:
    day = message("format.value", n=app.world.date_of(own.used_ms)) if own.used_ms else None
    who = message("chip.guesser") if own.coach_guesses else None
    detail = dotted(who, message("stats.rows", n=len(own.history)), day)
    return tile(size_line(own.level), detail, act.OPEN_BOARD(own.id))
