"""A sheet of puzzles to print, with their answers."""

from dataclasses import dataclass, replace
from random import Random

from game.app.coach.pages import Tip
from game.app.coach.tips import solution
from game.app.model.effects import Close, Print, Tell
from game.app.model.screen import App, Job, Screen, Update
from game.app.practice.endless import new_puzzle
from game.app.text.language import colour_name, message
from game.app.text.phrases import repeat_limit
from game.app.view.controls import Button, Controls, Line
from game.app.view.frame import Chip, Frame
from game.app.view.panel import Content, Panel, Parts, Pegs, Plate, Sentences
from game.rules import LEVELS, Game, Level
from game.steps import Steps

PUZZLES = 6

_Worked = tuple[Game, tuple[Tip, ...]]


@dataclass(frozen=True)
class Sheet(Screen):
    name = "sheet"
    level: Level
    difficulty: int
    seed: int  # So that a reload shows the same sheet.
    puzzles: tuple[_Worked, ...] = ()

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        level, difficulty, *seed = place
        return cls(LEVELS[level], int(difficulty), int(*seed) or app.world.rng.getrandbits(32))

    def place(self) -> tuple[str, ...]:
        return self.level.name, str(self.difficulty), str(self.seed)

    def job(self, app: App) -> Job | None:
        return None if self.puzzles else Job(self.place(), self._make, self._with_puzzles)

    def _make(self) -> Steps[tuple[_Worked, ...]]:
        rng, puzzles = Random(self.seed), []
        for _ in range(PUZZLES):
            if not (play := (yield from new_puzzle(self.level, self.difficulty, rng))):
                return ()
            puzzles.append((play.game, (yield from solution(self.level, play.game.history))))
        return tuple(puzzles)

    def _with_puzzles(self, puzzles: tuple[_Worked, ...]) -> Update:
        if not puzzles:
            return self, Close(), Tell(message("practice.none"))
        return replace(self, puzzles=puzzles)

    def frame(self, app: App) -> Frame:
        printing = Button(message("sheet.print"), "print" if self.puzzles else "", look="primary")
        line = None if self.puzzles else Line(message("status.thinking"))
        controls = Controls(line, buttons=(Button(message("page.close"), "leave"), printing))
        page = Panel("sheet", self._parts())
        return Frame(Chip(message("chip.sheet")), None, controls, page=page)

    def _parts(self) -> Parts:
        level, pegs = self.level, self.level.pegs
        colours = [
            message("sheet.colour", colour=each, letters=message(f"letters.{colour_name(each)}"))
            for each in level.palette
        ]
        puzzles: list[Content] = []
        codes: list[Content] = []
        answers: list[Content] = []
        for number, (game, way) in enumerate(self.puzzles, start=1):
            name = message("practice.puzzle", number=number)
            rows = [{"pegs": Pegs(row), "hint": Plate(hint, pegs)} for row, hint in game.history]
            said = (
                tuple(each for page in tip.pages for each in page.sentences) for tip in way[:-1]
            )
            puzzles.append({"name": name, "rows": rows, "answer": Pegs((None,) * pegs)})
            codes.append({"name": name, "pegs": Pegs(game.secret)})
            answers.append({"name": name, "reasons": [Sentences(each) for each in said]})
        rules = message("sheet.rules", pegs=pegs, limit=repeat_limit(level), colours=colours)
        return {"rules": rules, "puzzles": puzzles, "codes": codes, "answers": answers}

    def on_print(self, app: App, _: str) -> Update:
        return self, Print()
