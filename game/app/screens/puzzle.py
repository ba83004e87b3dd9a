"""A puzzle: rows that only one code fits. It takes no other answer."""

from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from game.app.desk.coaching import show_row, show_way
from game.app.desk.drawing import frame_of
from game.app.desk.saved import SavedScreen, chip_of, desk_of
from game.app.games.editor import Editor
from game.app.games.play import Play
from game.app.kinds.links import link_to_share
from game.app.model.effects import Close, Discard, Do, Effects, Open, Save, Say, Share, Tell, apart
from game.app.model.screen import App, Gone, Job, Update
from game.app.practice.course import chapter, course
from game.app.practice.endless import difficulty, new_puzzle
from game.app.practice.mistakes import mistakes, unsolved
from game.app.text.language import message
from game.app.text.phrases import size_rule
from game.app.view.board import Ending
from game.app.view.controls import Button, Controls, Line
from game.app.view.frame import Frame
from game.steps import Steps

_AFTERWARDS = (
    Button(message("practice.title"), "leave"),
    Button(message("page.share"), "share"),
    Button(message("puzzle.next"), "next-puzzle", look="primary"),
)


@dataclass(frozen=True)
class Puzzle(SavedScreen):
    name = "puzzle"
    is_given_up: bool = False  # Then its answer is shown, and solves nothing.
    is_moving_on: bool = False

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        """With "begin" after its id, a worked example begins to tell itself."""
        game_id, exercise = place[0], course().get(place[0])
        if not (play := app.store.find(game_id) or (exercise and exercise.play)):
            raise Gone(game_id)
        desk = replace(desk_of(play, "answer"), chapter=exercise.chapter if exercise else "")
        if exercise and not exercise.number and "begin" in place:
            desk = show_way(desk, play.given, is_example=True)
        screen = cls(desk, play, game_id, "given-up" in place)
        return screen if play.over else (screen, Save(play), Say(*screen._opening()[:2]))

    def place(self) -> tuple[str, ...]:
        return self.address, *["given-up"] * self.is_given_up

    def closed(self, app: App) -> Effects:
        """The course keeps its own. Help costs nothing here."""
        is_spare = self.play.id in course() and self.play._replace(assisted=False).untouched
        return (Discard(self.play),) if is_spare else ()

    def job(self, app: App) -> Job | None:
        if not self.is_moving_on:
            return super().job(app)
        return Job(self.play.id, partial(self._next_of_its_sort, app), self._go_on)

    def frame(self, app: App) -> Frame:
        frame, play = frame_of(self.desk, chip_of(self.play), self._opening()), self.play
        board = frame.board and frame.board._replace(icon=play.kind.icon)
        if self.desk.is_open or not board:
            return frame._replace(board=board)
        if not frame.card:
            way = Button(message("puzzle.steps"), "way", "", "tinted", "right")
            key = "puzzle.solved" if play.over else "puzzle.shown"
            ending = Ending(message(key), message(f"{key}.text"))
            ending = ending._replace(next_steps=(way,))
            board = board._replace(secret=play.game.secret, ending=ending, is_dense=True)
        line = Line(message("status.thinking")) if self.is_moving_on else None
        return frame._replace(board=board, controls=Controls(line, buttons=_AFTERWARDS))

    def _opening(self) -> Line:
        greeting = message("greeting.puzzle")
        if (exercise := course().get(self.play.id)) and exercise.number:
            name, count = message(f"chapter.{exercise.chapter}"), len(chapter(exercise.chapter)) - 1
            place = message("practice.place", chapter=name, number=exercise.number, of=count)
            return Line(place, greeting)
        rule = size_rule("puzzle.start", self.play.level)
        return Line(greeting, message("panel.title", title=rule))

    def offers(self, app: App) -> tuple[Button, ...]:
        unsolved = ("put-away", "give-up") if not self.play.over else ()
        others = (Button(message(f"menu.{action}"), action) for action in unsolved)
        return Button(message("qr.show"), "show-qr"), *others

    def on_confirm(self, app: App, _: str) -> Update:
        """For a wrong answer it shows which rows object."""
        desk, pegs = self.desk, self.desk.editor.pegs
        if not desk.is_open:
            return self
        if not all(pegs):
            return self, Tell(message("puzzle.fill"))
        if pegs != self.play.game.secret:
            return self.with_desk(replace(desk, card="check"))
        if self.is_given_up:
            emptied, effects = apart(self.with_desk(desk.with_editor(Editor.empty(len(pegs)))))
            ended = replace(cast(Puzzle, emptied).desk, is_open=False, card=None)
            return replace(cast(Puzzle, emptied), desk=ended), effects, Say(message("puzzle.shown"))
        play = self.play.confirm(app.now.ms)
        return self.with_play(app, play, Save(play), Say(message("puzzle.solved")))

    def on_way(self, app: App, _: str) -> Update:
        return self.with_desk(show_way(self.desk, self.play.given))

    def on_give_up(self, app: App, _: str) -> Update:
        return replace(self, is_given_up=not self.play.over).on_way(app, "")

    def on_show_row(self, app: App, _: str) -> Update:
        """To skip to the answer is to give up, except in a worked example."""
        is_example = self.play.id in course() and not course()[self.play.id].number
        screen = replace(self, is_given_up=not (self.play.over or is_example))
        return screen.with_desk(show_row(self.desk, ""))

    def on_put_away(self, app: App, _: str) -> Update:
        return self if self.play.over else (self, Close(), Discard(self.play))

    def on_share(self, app: App, _: str) -> Update:
        return self, Share((message("puzzle.share"), app.world.site + link_to_share(self.play)))

    def on_next_puzzle(self, app: App, _: str) -> Update:
        if self.play.id in course():
            return self, Close(), Do("go-on", self.play.id)
        return replace(self, is_moving_on=True)

    def _next_of_its_sort(self, app: App) -> Steps[Play | None]:
        """The sort follows from the puzzle itself, however it was reached."""
        found, play = (yield from mistakes(app.store)), self.play
        if any(each.puzzle.id == play.id for each in found):
            others = (each for each in unsolved(found) if each.id != play.id)
            return next((app.store.find(each.id) or each for each in others), None)
        return (yield from new_puzzle(play.level, (yield from difficulty(play)), app.world.rng))

    def _go_on(self, puzzle: Play | None) -> Update:
        if not puzzle:
            return self, Close(), Tell(message("practice.no-more"))
        return self, Close(), Save(puzzle), Open("puzzle", (puzzle.id,))
