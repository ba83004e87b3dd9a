"""A puzzle: rows that only one code fits. It takes no other answer."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self, cast

from game.app import actions as act
from game.app.desk.coaching import show_row, show_way
from game.app.desk.drawing import frame_of
from game.app.desk.saved import SavedScreen, chip_of, desk_of
from game.app.frame.board import BoardView, Ending
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Frame
from game.app.kinds.links import link_to_share
from game.app.kinds.titles import title
from game.app.playing.editor import Editor
from game.app.playing.play import Play
from game.app.playing.titles import level_name
from game.app.practice.course import course, is_finished, solved_in
from game.app.practice.endless import difficulty, new_puzzle
from game.app.practice.mistakes import mistakes, source_of, unsolved
from game.app.routes import Route
from game.app.shell.effects import Close, Discard, Do, Effects, Open, Save, Say, Share, Tell
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import size_rule
from game.steps import Steps

TO_THE_LIST = Button(message("practice.list"), act.LEAVE(), "icon", "tiles")


@dataclass(frozen=True)
class PuzzleScreen(SavedScreen):
    route = Route.PUZZLE
    is_given_up: bool = False  # Then its answer is shown, and solves nothing.
    is_moving_on: bool = False
    sort: Play | int | None = None  # Outside the course: the game it is from, or its difficulty.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        game_id, exercise = place[0], course().get(place[0])
        if not (play := app.store.find(game_id) or (exercise and exercise.play)):
            raise Gone(game_id)
        desk = replace(desk_of(play, "answer"), chapter=exercise.chapter if exercise else "")
        screen = cls(desk, play, game_id, "given-up" in place)
        return screen if play.over else (screen, Save(play), screen._greeting(app))

    def place(self) -> tuple[str, ...]:
        return self.address, *["given-up"] * self.is_given_up

    @property
    def is_saved(self) -> bool:
        """An answer that was shown must not wait in the row, to be confirmed another day."""
        return not self.is_given_up

    @property
    def _is_listed(self) -> bool:
        """The list has it whether or not it is stored."""
        return self.play.id in course() or isinstance(self.sort, Play)

    def closed(self, app: App) -> Effects:
        """Help costs nothing here."""
        is_spare = self._is_listed and self.play._replace(assisted=False).untouched
        return (Discard(self.play),) if is_spare else ()

    def job(self, app: App) -> Job | None:
        if coaching := super().job(app):
            return coaching
        if self.sort is None and self.play.id not in course():
            find = partial(self._find_sort, app)
            return Job(self.play.id, find, lambda sort: replace(self, sort=sort))
        if self.is_moving_on:
            return Job((self.play.id, "next"), partial(self._next_of_its_sort, app), self._go_on)
        return None

    def frame(self, app: App) -> Frame:
        frame = frame_of(self.desk, chip_of(self.play), self._opening(app))
        board = cast(BoardView, frame.board)._replace(title=self._title(app))
        controls = frame.controls
        if not self.desk.is_open:
            board = board if frame.card else self._ended(app, board)
            onward = "puzzle.next-chapter" if self._ends_chapter(app) else "puzzle.next"
            share = [Button(message("page.share"), act.SHARE())] if self.stored_game() else []
            buttons = *share, Button(message(onward), act.NEXT_PUZZLE(), look="primary")
            line = Line(message("status.thinking")) if self.is_moving_on else None
            controls = Controls(line, buttons=buttons)
        if not self.desk.is_marking:
            controls = controls._replace(buttons=(TO_THE_LIST, *controls.buttons))
        return frame._replace(board=board, controls=controls)

    def _title(self, app: App) -> Message:
        if exercise := course().get(self.play.id):
            return exercise.title
        if isinstance(game := self.sort, Play):
            day = app.world.date_of(game.ended_ms or 0)
            return message("puzzle.from", day=day)
        how_hard = message(f"practice.difficulty.{self.sort}" if self.sort else "chip.puzzle")
        return message("format.dot", first=level_name(self.play.level), then=how_hard)

    def _opening(self, app: App) -> Line:
        if isinstance(self.sort, Play):
            return Line(
                message("greeting.puzzle"), message("puzzle.shuffled", game=title(self.sort))
            )
        rule = size_rule("puzzle.start", self.play.level)
        return Line(message("greeting.puzzle"), message("panel.title", title=rule))

    def _greeting(self, app: App) -> Effects:
        return Say(message("panel.title", title=self._title(app))), Say(*self._opening(app)[:2])

    def _ended(self, app: App, board: BoardView) -> BoardView:
        way = Button(message("puzzle.steps"), act.WAY(), "tinted", "right")
        ending = self._ending(app, message("puzzle.solved"), message("puzzle.solved.text"), way)
        return board._replace(secret=self.play.game.secret, ending=ending, is_dense=True)

    def _ending(self, app: App, heading: Message, remark: Message, *more: Button) -> Ending:
        """To play it again straight after being shown the answer would prove nothing."""
        if self.is_given_up:
            return Ending(message("puzzle.shown"), message("puzzle.shown.text"), next_steps=more)
        record = message("puzzle.finished") if self._ends_chapter(app) else None
        again = Button(message("puzzle.again"), act.AGAIN())
        return Ending(heading, remark, record=record, next_steps=(*more, again))

    def _ends_chapter(self, app: App) -> bool:
        exercise = course().get(self.play.id)
        return exercise is not None and is_finished(exercise.chapter, solved_in(app.store))

    def offers(self, app: App) -> Offers:
        give_up = Button(message("menu.give-up"), act.GIVE_UP())
        delete = Button(message("menu.put-away"), act.PUT_AWAY())
        buttons = (give_up,) if self._is_listed else (delete, give_up)
        return Offers(buttons if self.desk.is_open else (), game=self.play)

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if not self.desk.is_open:
            return self
        if not all(self.desk.editor.pegs):
            return self, Tell(message("puzzle.fill"))
        return self._answered(app)

    def _answered(self, app: App) -> Update:
        """For a wrong answer it shows which rows it does not fit."""
        desk = self.desk
        if desk.editor.pegs != self.play.game.secret:
            return self.with_desk(replace(desk, card="check"))
        if self.is_given_up:
            ended = replace(desk, is_open=False, card=None)
            return replace(self, desk=ended), Say(message("puzzle.shown"))
        if not self.stored_game():
            return self, Close(), Open(Route.PUZZLE, (self.address,)), Say(message("puzzle.solved"))
        play = self.play.confirm(app.now.ms)
        return self.with_play(app, play, Save(play), Say(message("puzzle.solved")))

    @takes(act.WAY)
    def on_way(self, app: App) -> Update:
        return self.with_desk(show_way(self.desk, self.play.given))

    @takes(act.GIVE_UP)
    def on_give_up(self, app: App) -> Update:
        return self._shown().on_way(app)

    @takes(act.SHOW_ROW)
    def on_show_row(self, app: App) -> Update:
        """To skip to the answer is to give up."""
        return self._shown().with_desk(show_row(self.desk))

    def _shown(self) -> Self:
        return replace(self, is_given_up=self.is_given_up or self.desk.is_open)

    @takes(act.AGAIN)
    def on_again(self, app: App) -> Update:
        return self, Close(), Open(Route.EXERCISE, (self.address,))

    @takes(act.PUT_AWAY)
    def on_put_away(self, app: App) -> Update:
        deleted = Close(), Discard(self.play), Tell(message("puzzle.deleted"))
        return self if self.play.over else (self, deleted)

    @takes(act.SHARE)
    def on_share(self, app: App) -> Update:
        return self, Share((message("puzzle.share"), app.world.site + link_to_share(self.play)))

    @takes(act.NEXT_PUZZLE)
    def on_next_puzzle(self, app: App) -> Update:
        if self.play.id in course():
            return self, Close(), Do(act.GO_ON_AFTER(self.play.id))
        return replace(self, is_moving_on=True)

    def _find_sort(self, app: App) -> Steps[Play | int]:
        """It follows from the puzzle itself, however that was reached."""
        return (yield from source_of(self.play, app.store)) or (yield from difficulty(self.play))

    def _next_of_its_sort(self, app: App) -> Steps[Play | None]:
        if isinstance(self.sort, int):
            return (yield from new_puzzle(self.play.level, self.sort, app.world.rng))
        others = (p for p in unsolved((yield from mistakes(app.store))) if p.id != self.play.id)
        return next((app.store.find(each.id) or each for each in others), None)

    def _go_on(self, puzzle: Play | None) -> Update:
        if not puzzle:
            return self, Close(), Tell(message("practice.no-more"))
        return self, Close(), Save(puzzle), Open(Route.PUZZLE, (puzzle.id,))


def recorded(app: App, play: Play) -> Effects:
    """What is done in another way than by finding the code is stored as if that had been found."""
    solved = play._replace(editor=Editor.holding(play.game.secret)).confirm(app.now.ms)
    return () if app.store.result(play.id) else (Save(solved),)
