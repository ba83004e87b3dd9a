"""The dialogs of an own board: another board, another size, and sending it."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.frame.controls import Choice, Segment
from game.app.frame.panel import Content, Parts, QrCode, Sentences, part, tile
from game.app.kinds.board_links import board_link
from game.app.playing.boards import OwnBoard, board_level, new_id
from game.app.playing.sizes import LIMITS
from game.app.routes import Route
from game.app.screens.own.parts import size_line, size_words
from game.app.shell.effects import Do, Effects, Open, Print, Save, Say, Share
from game.app.shell.screen import App, Dialog, Update, takes
from game.app.shell.switching import close_dialogs, show_board
from game.app.text.errors import Unreadable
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
        return self, _show_new_board(app.over(self), size)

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
    pegs: int
    colours: int
    repeats: int

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        level = app.board.level
        return cls(*map(int, place or (level.pegs, level.colours, level.max_repeats)))

    def place(self) -> tuple[str, ...]:
        return str(self.pegs), str(self.colours), str(self.repeats)

    @property
    def _fault(self) -> Message | None:
        try:
            board_level("-".join(self.place()))
        except Unreadable as error:
            return error.cause
        return None

    def _resized(self, app: App) -> OwnBoard | None:
        own = app.board
        can_be = not (self._fault or own.untouched)
        return own.resized(self.pegs, self.colours, self.repeats) if can_be else None

    def parts(self, app: App) -> Parts:
        size, fault, (least, most) = "-".join(self.place()), self._fault, LIMITS["pegs"]
        bars: dict[str, dict[int, Message | str]] = {
            "pegs": {n: str(n) for n in range(least, most + 1)},
            "colours": {**{n: str(n) for n in range(2, 9)}, 10: "0–9"},
            "repeats": {**{n: str(n) for n in range(1, self.pegs)}, self.pegs: message("own.any")},
        }
        return {
            **{name: self._bar(name, texts) for name, texts in bars.items()},
            "outlook": part(fault or size_line(board_level(size)), data_impossible=bool(fault)),
            "keep": not app.board.untouched
            and part(aria_disabled=not self._resized(app) and "true"),
            "new": part(command=act.NEW_BOARD(size), aria_disabled=bool(fault) and "true"),
        }

    def _bar(self, name: str, texts: dict[int, Message | str]) -> Choice:
        chosen = getattr(self, name)
        segments = (Segment(text, act.PICK(name, n), n == chosen) for n, text in texts.items())
        return Choice(message(f"size.board-{name}"), tuple(segments))

    @takes(act.PICK)
    def on_pick(self, app: App, name: str, number: int) -> Update:
        """Change one part of the size. Repeats that were free stay free."""
        size = vars(self) | {name: number}
        is_free = name == "pegs" and self.repeats == self.pegs
        size["repeats"] = size["pegs"] if is_free else min(size["repeats"], size["pegs"])
        form = BoardSize(**size)
        return form, Say(form._fault)

    @takes(act.NEW_BOARD)
    def on_new_board(self, app: App, _: str) -> Update:
        size = "-".join(self.place())
        return (
            (self, Say(self._fault))
            if self._fault
            else (self, _show_new_board(app.over(self), size))
        )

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
    return Share((text, app.world.site + board_link(app.board)))


def _show_new_board(app: App, size: str) -> Effects:
    """Begin an empty board. The old one stays among the earlier boards."""
    return show_board(app, OwnBoard.of(new_id(app.world.rng), _level(app, size)))


def _level(app: App, size: str) -> Level:
    pegs, colours, repeats = size.split("-")
    guessed = f"{pegs}-{colours}-{_GUESSES}-{repeats}"
    return board_level(guessed if app.board.coach_guesses else size)


def _earlier(own: OwnBoard, app: App) -> Content:
    day = message("format.value", n=app.world.date_of(own.used_ms)) if own.used_ms else None
    who = message("chip.guesser") if own.coach_guesses else None
    detail = dotted(who, message("stats.rows", n=len(own.history)), day)
    return tile(size_line(own.level), detail, act.OPEN_BOARD(own.id))
