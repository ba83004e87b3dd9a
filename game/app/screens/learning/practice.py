"""The practice list: the course, the player's own mistakes, and puzzles without end."""

from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import zip_longest
from typing import cast

from game.app import actions as act
from game.app.frame.controls import Button, Choice, Controls, Line, Segment
from game.app.frame.frame import Chip, Frame
from game.app.frame.panel import Content, Panel, Parts, Plate, part, tile
from game.app.kinds.titles import title
from game.app.playing.notation import pegs_from
from game.app.playing.play import Play
from game.app.playing.sizes import read_level
from game.app.playing.titles import level_name, standing
from game.app.practice.course import (
    CHAPTERS,
    Exercise,
    chapter,
    course,
    first_unsolved,
    is_finished,
    next_exercise,
    solved_in,
)
from game.app.practice.endless import grade, last_solved, nearest_offered, new_puzzle
from game.app.practice.examples import EXAMPLES
from game.app.practice.mistakes import Mistake, mistakes, unsolved
from game.app.routes import Route
from game.app.shell.effects import Bookmark, Discard, Effects, Open, Save, Say, Tell
from game.app.shell.listing import Listing
from game.app.shell.screen import App, Job, Screen, Update, takes
from game.app.text.language import colour_name, message
from game.app.text.phrases import dotted
from game.rules import LEVELS, Code, Level, score
from game.solver.deduction.stars import usual_stars
from game.steps import Steps

_TILES_IN_VIEW = 3
_NO_PUZZLES = Listing[Play](page_size=20)
_Found = tuple[tuple[Mistake, ...], tuple[int, ...], Play | None]


@dataclass(frozen=True)
class Practice(Screen):
    route = Route.PRACTICE
    level: Level  # This and the difficulty are those chosen for endless puzzles.
    difficulty: int = 1  # In stars.
    opened: str = "endless"  # The tile that is unfolded: "endless", or a chapter's name.
    is_making: bool = False
    waiting: Listing[Play] = _NO_PUZZLES  # The fields below are read again whenever this is.
    solved: frozenset[str] = frozenset()
    mistakes: tuple[Mistake, ...] | None = None  # None while they are being looked for.
    grades: tuple[int, ...] = ()  # The stars of the waiting puzzles. They come with the mistakes.
    last_solved: Play | None = None  # So does this.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        here = next_exercise(app.store)
        first = app.level.name, "1", here.chapter if here else "endless"
        level, difficulty, opened = place or first
        said = message("panel.title", title=message("practice.title"))
        size = read_level(level)
        return cls(size, nearest_offered(size, int(difficulty)), opened), Say(said)

    def place(self) -> tuple[str, ...]:
        return self.level.name, str(self.difficulty), self.opened

    def shown_again(self, app: App) -> "Practice":
        if (waiting := self.waiting.refreshed(app, _waiting_puzzles)) is self.waiting:
            return self
        return replace(self, waiting=waiting, solved=solved_in(app.store), mistakes=None, grades=())

    def job(self, app: App) -> Job | None:
        if self.is_making:
            work = partial(new_puzzle, self.level, self.difficulty, app.world.rng)
            return Job(self.place(), work, partial(self._with_new_puzzle, app))
        if reading := self.waiting.job(lambda puzzles: replace(self, waiting=puzzles)):
            return reading
        if self.mistakes is None:
            return Job(self.waiting.edition, partial(self._look, app), self._with_found)
        return None

    def _look(self, app: App) -> Steps[_Found]:
        grades = []
        for puzzle in self.waiting.items:
            grades.append((yield from grade(puzzle)))
        return (yield from mistakes(app.store)), tuple(grades), (yield from last_solved(app.store))

    def _with_found(self, found: _Found) -> Update:
        return replace(self, mistakes=found[0], grades=found[1], last_solved=found[2])

    def frame(self, app: App) -> Frame:
        onward = Button(message("practice.new"), act.NEW_PUZZLE())
        if ahead := self._ahead(app):
            is_new = not (self.solved or app.store.bookmark())
            key = "practice.begin" if is_new else "practice.go-on"
            label = message(key if ahead.chapter == self.opened else "puzzle.next-chapter")
            onward = Button(label, act.GO_ON())
        buttons = (
            Button(message("page.close"), act.LEAVE(), "back"),
            onward._replace(look="primary"),
        )
        line = Line(message("status.thinking")) if self.is_making else None
        page = Panel("practice", self._parts(app, ahead))
        return Frame(
            Chip(message("practice.title")), None, Controls(line, buttons=buttons), page=page
        )

    def _ahead(self, app: App) -> Exercise | None:
        """Find the exercise that the main button opens: the next one in the unfolded chapter."""
        here = next_exercise(app.store) if self.opened in CHAPTERS else None
        if not here or here.chapter == self.opened:
            return here
        return first_unsolved(self.solved, list(course().values()).index(chapter(self.opened)[0]))

    def _parts(self, app: App, ahead: Exercise | None) -> Parts:
        count, name = len(unsolved(self.mistakes or ())), self.opened
        buttons = [self._button(each, each == ahead) for each in chapter(name)]
        levels = (
            Segment(level_name(level), act.ENDLESS_LEVEL(level), level == self.level)
            for level in dict.fromkeys((*LEVELS.values(), app.level))
        )
        difficulties = (
            Segment(f"{n}★", act.DIFFICULTY(n), n == self.difficulty, message("stars.count", n=n))
            for n in usual_stars(self.level)
        )
        choices = {
            "level": Choice(message("stats.level"), tuple(levels)),
            "difficulty": Choice(message("practice.difficulty"), tuple(difficulties)),
        }
        return {
            "mistakes": count > 0 and {"count": message("practice.mistakes.some", n=count)},
            "waiting": self._puzzle_tiles(),
            "endless": not buttons and choices,
            "chapter": bool(buttons)
            and {
                "heading": message(f"chapter.{name}"),
                "about": message(f"chapter.{name}.about"),
                "example": buttons[0],
                "puzzles": buttons[1:],
            },
            # Last, so that the chosen one scrolls into the room that is left.
            "chapters": [self._tile(each) for each in (*CHAPTERS, "endless")],
        }

    def _puzzle_tiles(self) -> list[Content]:
        """The puzzles that wait, and the one that was solved last. They follow More puzzles."""
        waiting = self.waiting
        grades = self.grades[waiting.page * waiting.page_size :][: waiting.page_size]
        tiles = [
            (puzzle, dotted(message("stars.count", n=stars) if stars else None, standing(puzzle)))
            for puzzle, stars in zip_longest(waiting.in_view, grades)
        ]
        if self.last_solved:
            tiles.append((self.last_solved, message("practice.last-solved")))
        shown = tiles[:_TILES_IN_VIEW][-1:] if self.opened == "endless" else []
        next_page = act.PAGE((waiting.page + 1) % (waiting.last_page + 1))
        turn = [tile(message("list.more"), waiting.span, next_page)] if waiting.last_page else []
        return [
            *turn,
            *(
                tile(title(p), detail, act.OPEN_GAME(p.id), data_in_view=(p, detail) in shown)
                for p, detail in tiles
            ),
        ]

    def _tile(self, name: str) -> Content:
        solved = [each.play.id in self.solved for each in chapter(name)[1:]]
        label = message("practice.solved", n=sum(solved), of=len(solved))
        steps = part([part(data_done=each) for each in solved], aria_label=label)
        return part(
            {
                "picture": _picture(name) if solved else None,
                "ever": not solved,
                "name": message(f"chapter.{name}"),
                "steps": steps if solved else None,
            },
            act.UNFOLD(name),
            data_done=bool(solved) and is_finished(name, self.solved),
            data_in_view=name == self.opened and (bool(solved) or not self._puzzle_tiles()),
            aria_pressed=str(name == self.opened).lower(),
        )

    def _button(self, exercise: Exercise, is_ahead: bool) -> Content:
        number, game_id = exercise.number, exercise.play.id
        label = message("practice.puzzle" if number else "chip.example", number=number)
        is_solved = game_id in self.solved
        return part(
            number or label,
            act.EXERCISE(game_id),
            data_done=is_solved,
            aria_current=is_ahead and "step",
            aria_label=message("practice.is-solved", puzzle=label) if is_solved else label,
        )

    @takes(act.PAGE)
    def on_page(self, app: App, page: int) -> Update:
        puzzles = self.waiting.turned_to(page)
        return replace(self, waiting=puzzles), Say(puzzles.span)

    @takes(act.UNFOLD)
    def on_unfold(self, app: App, word: str) -> Update:
        return replace(self, opened=word, is_making=False)

    @takes(act.ENDLESS_LEVEL)
    def on_endless_level(self, app: App, level: Level) -> Update:
        stars = nearest_offered(level, self.difficulty)
        return replace(self, level=level, difficulty=stars, is_making=False)

    @takes(act.DIFFICULTY)
    def on_difficulty(self, app: App, number: int) -> Update:
        return replace(self, difficulty=nearest_offered(self.level, number), is_making=False)

    @takes(act.EXERCISE)
    def on_exercise(self, app: App, game_id: str) -> Update:
        name, number, _, goal, _ = course()[game_id]
        screen = Open(Route.EXERCISE if goal else Route.PUZZLE, (game_id,))
        screen = screen if number else Open(Route.EXAMPLE, (name, "0"))
        return replace(self, opened=name, is_making=False), Bookmark(game_id), screen

    @takes(act.GO_ON)
    def on_go_on(self, app: App) -> Update:
        return self._going_on(app, self._ahead(app))

    @takes(act.GO_ON_AFTER)
    def on_go_on_after(self, app: App, game_id: str) -> Update:
        return self._going_on(app, first_unsolved(self.solved, list(course()).index(game_id) + 1))

    def _going_on(self, app: App, exercise: Exercise | None) -> Update:
        if exercise:
            return self.on_exercise(app, exercise.play.id)
        return replace(self, opened="endless"), Tell(message("practice.done"))

    @takes(act.MISTAKE)
    def on_mistake(self, app: App) -> Update:
        puzzles = unsolved(self.mistakes or ())
        return (self, _open(app, puzzles[0])) if puzzles else self

    @takes(act.NEW_PUZZLE)
    def on_new_puzzle(self, app: App) -> Update:
        return replace(self, is_making=True, opened="endless")

    @takes(act.SHEET)
    def on_sheet(self, app: App) -> Update:
        return replace(self, is_making=False), Open(Route.SHEET, self.place()[:2])

    def _with_new_puzzle(self, app: App, puzzle: Play | None) -> Update:
        """Open a new puzzle. It replaces any of the same size and stars that was never begun."""
        page = replace(self, is_making=False)
        if not puzzle:
            return page, Tell(message("practice.none"))
        waiting = (
            app.store.find(each.id)
            for each, stars in zip(self.waiting.items, self.grades, strict=False)
            if (each.level, stars) == (self.level, self.difficulty)
        )
        passed_over = (each for each in waiting if each and each.untouched)
        return page, tuple(map(Discard, passed_over)), _open(app, puzzle)


def _waiting_puzzles(app: App) -> Steps[list[Play]]:
    puzzles = yield from app.store.unfinished(lambda kind: kind.is_practice)
    return [puzzle for puzzle in puzzles if puzzle.id not in course()]


@cache
def _picture(name: str) -> list[Content]:
    code = cast(Code, pegs_from(EXAMPLES[name].board.split()[0]))
    lines: list[Content] = []
    for word in EXAMPLES[name].picture.split():
        letters, is_pencilled = word.lstrip("?"), word.startswith("?")
        row = pegs_from(letters.upper())
        pegs = [
            part(data_colour=peg and colour_name(peg), data_faint=letter.islower())
            for peg, letter in zip(row, letters, strict=True)
        ]
        hint = None if is_pencilled else Plate(score(code, row), len(row))
        mark = is_pencilled and ("?" if None in row else "✓" if row == code else "✕")
        lines.append(part({"pegs": pegs, "hint": hint, "mark": mark}, data_supposed=is_pencilled))
    return lines


def _open(app: App, puzzle: Play) -> Effects:
    return Save(app.store.find(puzzle.id) or puzzle), Open(Route.PUZZLE, (puzzle.id,))
