"""The practice page: the course, the player's own mistakes, and puzzles without end."""

from dataclasses import dataclass, replace
from functools import partial

from game.app.games.play import Play
from game.app.games.sizes import named_level
from game.app.games.titles import level_name, standing, title
from game.app.model.effects import Discard, Effects, Open, Save, Say, Tell
from game.app.model.screen import App, Job, Screen, Update
from game.app.practice.course import Exercise, chapter, course, next_unsolved, solved_in
from game.app.practice.course_pages import PAGES
from game.app.practice.endless import new_puzzle
from game.app.practice.mistakes import Mistake, mistakes, unsolved
from game.app.text.language import message
from game.app.view.controls import Button, Choice, Controls, Line, Segment
from game.app.view.frame import Chip, Frame
from game.app.view.panel import Content, Panel, Parts, part, tile
from game.rules import LEVELS, Level
from game.solver.deduction.puzzles import DIFFICULTIES


@dataclass(frozen=True)
class Practice(Screen):
    name = "practice"
    level: Level  # Of the endless puzzles, like the difficulty.
    difficulty: int = 1
    opened: str = ""  # A chapter's name, or "endless".
    is_making: bool = False
    edition: int = -1  # Of the stored games, when the rest was read from them.
    solved: frozenset[str] = frozenset()
    waiting: tuple[Play, ...] = ()
    mistakes: tuple[Mistake, ...] | None = None  # None while they are being looked for.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        level, difficulty, opened = place or (app.play.level.name, "1", "")
        said = message("panel.title", title=message("practice.heading"))
        return cls(named_level(level), int(difficulty), opened), Say(said)

    def place(self) -> tuple[str, ...]:
        return self.level.name, str(self.difficulty), self.opened

    def shown_again(self, app: App) -> "Practice":
        if self.edition == app.shared.edition:
            return self
        puzzles = (play for play in app.store.unfinished() if play.kind.is_practice)
        return replace(
            self,
            edition=app.shared.edition,
            solved=solved_in(app.store),
            waiting=tuple(play for play in puzzles if play.id not in course()),
            mistakes=None,
        )

    def job(self, app: App) -> Job | None:
        if self.is_making:
            work = partial(new_puzzle, self.level, self.difficulty, app.world.rng)
            return Job(self.place(), work, partial(self._with_new_puzzle, app))
        if self.mistakes is None:
            look = partial(mistakes, app.store)
            return Job(self.edition, look, lambda found: replace(self, mistakes=found))
        return None

    def frame(self, app: App) -> Frame:
        onward = Button(message("practice.go-on" if self.solved else "practice.begin"), "go-on")
        if self.opened == "endless":
            onward = Button(message("practice.new"), "new-puzzle")
        buttons = Button(message("practice.leave"), "leave"), onward._replace(look="primary")
        line = Line(message("status.thinking")) if self.is_making else None
        page = Panel("practice", self._parts(app))
        return Frame(
            Chip(message("practice.title")), None, Controls(line, buttons=buttons), page=page
        )

    def _parts(self, app: App) -> Parts:
        count = len(unsolved(self.mistakes or ()))
        found = message("practice.mistakes.some" if count else "practice.mistakes.none", n=count)
        levels = (
            Segment(level_name(level), "endless-level", level.name, level == self.level)
            for level in dict.fromkeys((*LEVELS.values(), app.play.level))
        )
        difficulties = (
            Segment(message(f"practice.difficulty.{n}"), "difficulty", str(n), n == self.difficulty)
            for n in DIFFICULTIES
        )
        choices = {
            "level": Choice(message("practice.level"), tuple(levels)),
            "difficulty": Choice(message("practice.difficulty"), tuple(difficulties)),
        }
        return {
            "waiting": [tile(title(p), standing(p), "open-game", p.id) for p in self.waiting],
            "chapters": [self._chapter(name) for name in PAGES],
            "mistakes": message("status.thinking") if self.mistakes is None else found,
            "endless": self._fold("endless", choices),
        }

    def _chapter(self, name: str) -> Content:
        solved = [each.play.id in self.solved for each in chapter(name)[1:]]
        label = message("practice.solved", n=sum(solved), of=len(solved))
        return self._fold(
            name,
            [self._button(each) for each in chapter(name)] if name == self.opened else [],
            name=message(f"chapter.{name}"),
            detail=message(f"chapter.{name}.about"),
            steps=part([part(data_done=each) for each in solved], aria_label=label),
        )

    def _fold(self, word: str, inside: Content, **texts: Content) -> Content:
        is_open = word == self.opened
        opener = part(texts, data_value=word, aria_expanded=str(is_open).lower())
        return part({"opener": opener, "inside": is_open and inside}, data_in_view=is_open)

    def _button(self, exercise: Exercise) -> Content:
        number, game_id = exercise.number, exercise.play.id
        label = message("practice.puzzle" if number else "practice.example", number=number)
        is_solved = game_id in self.solved
        return part(
            number or label,
            data_action="exercise",
            data_value=game_id,
            data_done=is_solved,
            aria_label=message("practice.is-solved", puzzle=label) if is_solved else label,
        )

    def on_unfold(self, app: App, word: str) -> Update:
        return replace(self, opened="" if word == self.opened else word)

    def on_endless_level(self, app: App, name: str) -> Update:
        return replace(self, level=named_level(name), is_making=False)

    def on_difficulty(self, app: App, number: str) -> Update:
        return replace(self, difficulty=int(number), is_making=False)

    def on_exercise(self, app: App, game_id: str) -> Update:
        opened = course()[game_id].chapter
        return replace(self, opened=opened, is_making=False), Open("puzzle", (game_id, "begin"))

    def on_go_on(self, app: App, after: str) -> Update:
        if exercise := next_unsolved(self.solved, after):
            return self.on_exercise(app, exercise.play.id)
        return replace(self, opened="endless"), Tell(message("practice.done"))

    def on_mistake(self, app: App, _: str) -> Update:
        if self.mistakes is None:
            return self, Tell(message("status.thinking"))
        if puzzles := unsolved(self.mistakes):
            return self, _open(app, puzzles[0])
        return self, Tell(message("practice.no-mistakes"))

    def on_new_puzzle(self, app: App, _: str) -> Update:
        return replace(self, is_making=True, opened="endless")

    def on_sheet(self, app: App, _: str) -> Update:
        return replace(self, is_making=False), Open("sheet", self.place()[:2])

    def _with_new_puzzle(self, app: App, puzzle: Play | None) -> Update:
        """It takes the place of any of its level that was only looked at."""
        page = replace(self, is_making=False)
        if not puzzle:
            return page, Tell(message("practice.none"))
        waiting = (app.store.find(each.id) for each in self.waiting if each.level == self.level)
        passed_over = (each for each in waiting if each and each.untouched)
        return page, tuple(map(Discard, passed_over)), _open(app, puzzle)


def _open(app: App, puzzle: Play) -> Effects:
    return Save(app.store.find(puzzle.id) or puzzle), Open("puzzle", (puzzle.id,))
