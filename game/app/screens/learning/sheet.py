"""A sheet of puzzles to print, with their answers."""

from dataclasses import dataclass, replace
from random import Random

from game.app import actions as act
from game.app.coach.tips import way
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Chip, Frame
from game.app.frame.panel import Content, Panel, Parts, Pegs, Plate, part
from game.app.playing.sizes import read_level
from game.app.playing.titles import level_name
from game.app.practice.endless import new_puzzle
from game.app.routes import Route
from game.app.shell.effects import Close, Print, Tell
from game.app.shell.screen import App, Job, Screen, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import dotted, pegs_and_colours, repeat_limit, rows_named, stars_as_text
from game.rules import LEVELS, Game, Level
from game.steps import Steps

PUZZLES = 6


def _reasoning(game: Game) -> Steps[list[Message]]:
    """The solution in short. Paper has room for every conclusion, so none are merged."""
    lines = (yield from way(game.level, game.history)).conclusions
    return [
        message("short.printed", line=each.sentence, rows=rows_named(each.rows)) for each in lines
    ]


@dataclass(frozen=True)
class Sheet(Screen):
    route = Route.SHEET
    level: Level
    difficulty: int
    # Printed on the sheet and its answers. It also seeds the puzzles, so a reload shows the same.
    number: int
    puzzles: tuple[Game, ...] = ()
    wants_reasoning: bool = False
    reasoning: tuple[list[Message], ...] = ()  # For as many puzzles as have been worked through.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        level, difficulty, *kept = place
        number = int(kept[0]) if kept else app.world.rng.randrange(10_000, 100_000)
        return cls(read_level(level), int(difficulty), number, wants_reasoning="reasoned" in kept)

    def place(self) -> tuple[str, ...]:
        flags = ["reasoned"] if self.wants_reasoning else []
        return self.level.name, str(self.difficulty), str(self.number), *flags

    def job(self, app: App) -> Job | None:
        if not self.puzzles:
            return Job(self.number, self._make, self._with_puzzles)
        if self.wants_reasoning and (left := self.puzzles[len(self.reasoning) :]):
            return Job((self.number, len(left)), lambda: _reasoning(left[0]), self._with_reasons)
        return None

    def _make(self) -> Steps[tuple[Game, ...]]:
        rng, puzzles = Random(self.number), []
        for _ in range(PUZZLES):
            if not (play := (yield from new_puzzle(self.level, self.difficulty, rng))):
                return ()
            puzzles.append(play.game)
        return tuple(puzzles)

    def _with_puzzles(self, puzzles: tuple[Game, ...]) -> Update:
        if not puzzles:
            return self, Close(), Tell(message("practice.none"))
        return replace(self, puzzles=puzzles)

    def _with_reasons(self, reasons: list[Message]) -> Update:
        return replace(self, reasoning=(*self.reasoning, reasons))

    def frame(self, app: App) -> Frame:
        line = Line(message("status.thinking")) if self.job(app) else None
        printing = Button(message("sheet.print"), None if line else act.PRINT(), look="primary")
        controls = Controls(line, buttons=(Button(message("page.close"), act.LEAVE()), printing))
        page = Panel("sheet", self._parts())
        return Frame(Chip(message("chip.sheet")), None, controls, page=page, page_level=self.level)

    def _parts(self) -> Parts:
        level, pegs = self.level, self.level.pegs
        named = level_name(level) if level.name in LEVELS else None
        title = message(
            "sheet.title",
            number=str(self.number),
            level=dotted(named, pegs_and_colours(level)),
            difficulty=stars_as_text(self.difficulty),
        )
        colours = [
            each.label
            if level.has_digits
            else message("sheet.colour", colour=each, letters=message(f"letters.{each.label}"))
            for each in level.palette
        ]
        puzzles: list[Content] = []
        answers: list[Content] = []
        for index, game in enumerate(self.puzzles):
            name = message("practice.puzzle", number=index + 1)
            rows = [{"pegs": Pegs(row), "hint": Plate(hint, pegs)} for row, hint in game.history]
            is_reasoned = self.wants_reasoning and index < len(self.reasoning)
            reasons = self.reasoning[index] if is_reasoned else []
            puzzles.append({"name": name, "rows": rows, "code": Pegs((None,) * pegs)})
            answers.append({"name": name, "code": Pegs(game.secret), "reasons": reasons})
        return {
            "switch": part(checked=self.wants_reasoning),
            "title": title,
            "rules": message("sheet.rules", pegs=pegs, limit=repeat_limit(level), colours=colours),
            "puzzles": puzzles,
            "answers-title": title,
            "answers": answers,
        }

    @takes(act.REASONING)
    def on_reasoning(self, app: App) -> Update:
        return replace(self, wants_reasoning=not self.wants_reasoning)

    @takes(act.PRINT)
    def on_print(self, app: App) -> Update:
        return self, Print()
