"""An own board as a riddle on paper: its rows, a legend and room for the answer."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.frame.controls import Button, Controls
from game.app.frame.frame import Chip, Frame
from game.app.frame.panel import Panel, Parts, Pegs, Plate, part
from game.app.playing.boards import OwnBoard
from game.app.routes import Route
from game.app.screens.own.parts import size_line
from game.app.shell.effects import Print
from game.app.shell.screen import App, Screen, Update, takes
from game.app.text.language import message
from game.app.text.phrases import stars_as_text

_ROWS_IN_A_COLUMN = 15


@dataclass(frozen=True)
class Handout(Screen):
    route = Route.HANDOUT
    stars: int = 0  # 0 if the riddle has no grade.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        _ = app.board  # It raises Gone if there is none.
        return cls(int(place[0]) if place else 0)

    def place(self) -> tuple[str, ...]:
        return (str(self.stars),)

    def frame(self, app: App) -> Frame:
        own = app.board
        printing = Button(message("sheet.print"), act.PRINT(), look="primary")
        controls = Controls(buttons=(Button(message("page.close"), act.LEAVE()), printing))
        page = Panel("handout", self._parts(own))
        return Frame(Chip(message("chip.riddle")), None, controls, page=page, page_level=own.level)

    def _parts(self, own: OwnBoard) -> Parts:
        level = own.level
        tells_misplaced = level.scoring.tells_misplaced
        rows = [
            {"pegs": Pegs(row), "hint": Plate(hint, level.pegs)} for row, hint in own.riddle_rows
        ]
        return {
            "title": own.name or message("handout.title"),
            "stars": stars_as_text(self.stars) if self.stars else None,
            "size": size_line(level),
            "symbols": Pegs(level.palette),
            "exact": message("page.rule-2"),
            "misplaced": {"text": message("page.rule-3")} if tells_misplaced else None,
            "none": message("sheet.none" if tells_misplaced else "handout.not-exact"),
            "rows": part(rows, data_long=len(rows) > _ROWS_IN_A_COLUMN),
            "code": Pegs((None,) * level.pegs),
        }

    @takes(act.PRINT)
    def on_print(self, app: App) -> Update:
        return self, Print()
