"""The dialogs of an own board: another board, another size, and sending it."""

from dataclasses import dataclass, replace
from typing import Self

from game.app import actions as act
from game.app.frame.controls import Choice, Segment
from game.app.frame.panel import Content, Parts, Pegs, Plate, QrCode, Sentences, part, tile
from game.app.playing.boards import OwnBoard, board_level, new_id, tidy_name
from game.app.playing.sizes import Size, choices
from game.app.routes import Route
from game.app.screens.own.parts import board_name, riddle_link, sharing, size_line, size_words
from game.app.shell.effects import Do, Effects, Open, Save, Say
from game.app.shell.listing import Listing
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.shell.switching import close_dialogs, show_board
from game.app.text.language import Message, message
from game.app.text.phrases import dotted
from game.rules import Level, Symbol
from game.rules.pegs import ALL_COLOURS, DIGITS
from game.rules.scoring import EXACT_ONLY, OFFICIAL_SCORING
from game.steps import Steps

_COMMON = ("3-10-3", "4-10-1", "4-6-4", "4-6-1", "4-8-4", "5-8-5")
_SCORINGS = {"both": OFFICIAL_SCORING, "exact": EXACT_ONLY}
_GLIMPSED_ROWS = 6  # How many rows of an earlier board its tile shows.
_NO_BOARDS = Listing[OwnBoard](page_size=5)
_GUESSES = 10  # The coach's rows, on a size that is chosen here.


@dataclass(frozen=True)
class Boards(Dialog):
    route = Route.BOARDS
    typed_name: str = ""  # As it stands in the field, with any spaces that are not stored.
    earlier: Listing[OwnBoard] = _NO_BOARDS
    sought: str = ""  # Only the earlier boards whose names have this are listed.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(app.board.name)

    def shown_again(self, app: App) -> Self:
        return replace(self, earlier=self.earlier.refreshed(app, _other_boards))

    def job(self, app: App) -> Job | None:
        return self.earlier.job(lambda boards: replace(self, earlier=boards))

    @property
    def _found(self) -> Listing[OwnBoard]:
        sought = tidy_name(self.sought).casefold()
        return self.earlier.only(lambda own: sought in own.name.casefold())

    def parts(self, app: App) -> Parts:
        own = app.board
        titles = {Route.BOARD: message("chip.board"), Route.GUESSER: message("menu.guesser")}
        way, other = reversed(titles) if own.coach_guesses else titles
        return {
            "title": titles[way],
            "this-board": not own.untouched,
            "naming": not own.untouched and {"field": part(value=self.typed_name)},
            "sizes": [tile(*size_words(board_level(n)), act.NEW_BOARD(n)) for n in _COMMON],
            "other-way": tile(titles[other], message(f"own.{other.word}"), act.BEGIN(other)),
            "earlier": not self.earlier.is_empty and self._earlier_parts(app),
            "notice": app.shared.notice,
        }

    def _earlier_parts(self, app: App) -> Parts:
        found, earlier = self._found, self.earlier
        can_search = earlier.last_page > 0 and any(own.name for own in earlier.items)
        return {
            "finding": can_search and {"sought": part(value=self.sought)},
            "none-found": found.is_empty,
            **found.parts(lambda own: _earlier(own, app)),
        }

    @takes(act.PAGE)
    def on_page(self, app: App, page: int) -> Update:
        found = self._found.turned_to(page)
        return replace(self, earlier=self.earlier.turned_to(found.page)), Say(found.span)

    @takes(act.FIND_BOARD)
    def on_find_board(self, app: App, sought: str) -> Update:
        dialog = replace(self, earlier=self.earlier.turned_to(0), sought=sought)
        found = dialog._found
        return dialog, Say(message("list.none-found") if found.is_empty else found.span)

    @takes(act.NEW_BOARD)
    def on_new_board(self, app: App, size: str) -> Update:
        return self, _show_new_board(app.over(self), board_level(size))

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, sharing(app, app.board)

    @takes(act.OPEN_BOARD)
    def on_open_board(self, app: App, board_id: str) -> Update:
        own = app.store.board(board_id)
        return (self, show_board(app.over(self), own)) if own else self.open(app)

    @takes(act.SHOW_QR)
    def on_show_qr(self, app: App) -> Update:
        return self, Open(Route.BOARD_QR)

    @takes(act.PRINT)
    def on_print(self, app: App) -> Update:
        return self, close_dialogs(app.over(self)), Do(act.PRINT())

    @takes(act.NAME_BOARD)
    def on_name_board(self, app: App, name: str) -> Update:
        return replace(self, typed_name=name), Save(app.board._replace(name=tidy_name(name)))

    @takes(act.FROM_CLIPBOARD)
    def on_from_clipboard(self, app: App) -> Update:
        return self, close_dialogs(app.over(self)), Open(Route.RIDDLE), Do(act.FROM_CLIPBOARD())

    @takes(act.ANEW)
    def on_anew(self, app: App) -> Update:
        return self, close_dialogs(app.over(self)), Do(act.ANEW())


@dataclass(frozen=True)
class BoardSize(Dialog):
    route = Route.BOARD_SIZE
    size: Size  # Without rows, since the board keeps its row limit, or its lack of one.
    is_unfolded: bool = False  # The choice of symbols and hints is in view.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        size = (Size.read(place[0]) if place else None) or Size.of(app.board.level)
        is_unusual = bool(size.symbols) or not size.scoring.tells_misplaced
        return cls(size._replace(rows=None), is_unusual)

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
            "repeats": {**{n: str(n) for n in range(1, size.pegs)}, size.pegs: message("size.any")},
        }
        clues = (
            Segment(message(f"size.clues-{name}"), act.PICK("clues", n), each == size.scoring)
            for n, (name, each) in enumerate(_SCORINGS.items())
        )
        return {
            **{name: self._bar(name, texts) for name, texts in bars.items()},
            "unusual": part(open=self.is_unfolded),
            "symbols": [
                part(
                    {"peg": Pegs((each,))},
                    act.SYMBOL(each),
                    aria_pressed=str(each in size.palette).lower(),
                )
                for each in (DIGITS if size.has_digits else ALL_COLOURS)
            ],
            "clues": Choice(message("size.board-clues"), tuple(clues)),
            "outlook": part(fault or size_line(size.level()), data_impossible=bool(fault)),
            "keep": not app.board.untouched
            and part(aria_disabled=not self._resized(app) and "true"),
            "new": part(command=act.NEW_BOARD(size.name), aria_disabled=bool(fault) and "true"),
        }

    def _bar(self, name: str, texts: dict[int, Message | str]) -> Choice:
        chosen = None if name == "colours" and self.size.symbols else getattr(self.size, name)
        segments = (Segment(text, act.PICK(name, n), n == chosen) for n, text in texts.items())
        return Choice(message(f"size.board-{name}"), tuple(segments))

    @takes(act.PICK)
    def on_pick(self, app: App, name: str, number: int) -> Update:
        if name == "clues":
            scoring = EXACT_ONLY if number else OFFICIAL_SCORING
            return replace(self, size=self.size._replace(scoring=scoring))
        size = self.size.changed(name, number)
        return replace(self, size=size), Say(size.fault)

    @takes(act.SYMBOL)
    def on_symbol(self, app: App, symbol: Symbol | None) -> Update:
        """Add or remove one symbol. The last one stays, since it says which kind they are."""
        if not symbol or symbol.is_digit != self.size.has_digits:
            return self
        size = self.size.with_symbols(set(self.size.palette) ^ {symbol} or {symbol})
        return replace(self, size=size), Say(size.fault)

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
            "picture": QrCode(app.world.site + riddle_link(app.board)),
            "how": Sentences((message("own.scan"),)),
            "short-code": None,
            "notice": app.shared.notice,
        }

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, sharing(app, app.board)


def _show_new_board(app: App, level: Level) -> Effects:
    """Begin an empty board of this level's size. The old one stays among the earlier boards."""
    size = Size.of(level)._replace(rows=_GUESSES if app.board.coach_guesses else None)
    return show_board(app, OwnBoard.of(new_id(app.world.rng), size.level()))


def _other_boards(app: App) -> Steps[list[OwnBoard]]:
    shown = app.board.id
    return [own for own in (yield from app.store.boards()) if own.id != shown]


def _earlier(own: OwnBoard, app: App) -> Content:
    day = message("format.value", n=app.world.date_of(own.used_ms)) if own.used_ms else None
    who = message("chip.guesser") if own.coach_guesses else None
    size = size_line(own.level) if own.name else None
    rows = [
        {"pegs": Pegs(row), "hint": Plate(hint, own.level.pegs)}
        for row, hint in own.riddle_rows[:_GLIMPSED_ROWS]
    ]
    detail = dotted(who, size, message("stats.rows", n=len(own.history)), day)
    return part({"name": board_name(own), "detail": detail, "rows": rows}, act.OPEN_BOARD(own.id))
