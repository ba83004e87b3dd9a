"""A row to judge or to choose, or a solved puzzle once more. Only success is stored."""

from dataclasses import dataclass, replace
from functools import partial

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.verdicts import Verdict, verdict
from game.app.commands import Command, is_one_of
from game.app.desk.cards import codes_left
from game.app.desk.coaching import use_row
from game.app.desk.desk import Desk
from game.app.desk.desk_screen import DeskScreen
from game.app.frame.board import BoardView, Current
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Chip, Frame
from game.app.kinds.puzzle import puzzle_play
from game.app.playing.editor import Editor
from game.app.playing.notation import letters_of, pegs_from
from game.app.practice.course import course
from game.app.routes import Route
from game.app.screens.learning.puzzle import TO_THE_LIST, PuzzleScreen, recorded
from game.app.shell.effects import Say, Tell
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.text.language import message
from game.rules import Row
from game.solver.codes.position import positions
from game.solver.judging.standard import compare
from game.solver.suggestions.fitting import Forecast
from game.steps import Steps

_ROWS_LEFT_FOR_A_TEST = 2
_ANSWERS = (
    Button(message("task.no"), act.ANSWER("no"), "tinted"),
    Button(message("task.yes"), act.ANSWER("yes"), "tinted"),
)


@dataclass(frozen=True)
class ExerciseScreen(PuzzleScreen):
    route = Route.EXERCISE
    goal: str = ""
    is_asking: bool = False  # Whether the row that it came with fits.
    tried: Row = ()  # While it is being judged, and once it has passed.
    passed: Verdict | None = None
    reply: tuple[Row, str] = ((), "")  # What a row was told, for as long as it stays.

    is_saved, caught_up = False, DeskScreen.caught_up

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        exercise = course().get(place[0])
        if not (play := exercise.play if exercise else app.store.result(place[0])):
            raise Gone(place[0])
        play = puzzle_play(replace(play.game, rows=play.game.rows[: play.given]))
        name, _, _, goal, proposal = exercise or ("", 0, play, "", "")
        level, tried = play.level, pegs_from(place[1] if place[1:] else "")
        if goal == "test":
            level = replace(level, rows=play.given + _ROWS_LEFT_FOR_A_TEST)
        desk = Desk.blank(level, play.game.history, "guess" if goal else "answer")
        editor = Editor.holding(tried or pegs_from(proposal or "_" * level.pegs))
        desk = replace(desk, draft=desk.draft._replace(editor=editor), chapter=name * (not goal))
        is_asking = bool(proposal) and "answered" not in place
        screen = cls(
            desk, play, play.id, "given-up" in place, goal=goal, is_asking=is_asking, tried=tried
        )
        return screen, screen._greeting(app)

    def place(self) -> tuple[str, ...]:
        address, *flags = super().place()
        return address, letters_of(self.tried), *flags, *["answered"] * (not self.is_asking)

    def stored_game(self) -> None:  # type: ignore[override]
        return None

    def closed(self, app: App) -> tuple[()]:
        return ()

    def offers(self, app: App) -> Offers:
        return Offers(
            (Button(message("menu.give-up"), act.GIVE_UP()),) if self.desk.is_open else ()
        )

    def handle(self, app: App, command: Command) -> Update | None:
        """The question comes first: until it is answered, the row stays as it is."""
        if self.is_asking and is_one_of(
            command, act.SLOT, act.COLOUR, act.COPY_PEG, act.COPY_ROW, act.CONFIRM
        ):
            return self, Tell(message("task.ask"), message("task.answer-first"))
        return super().handle(app, command)

    def job(self, app: App) -> Job | None:
        if not self.tried or self.passed:
            return super().job(app)
        return Job(self.tried, self._judge, partial(self._judged, app))

    def frame(self, app: App) -> Frame:
        frame = super().frame(app)
        if not self.goal or not frame.board:
            return frame
        # Only a test row is chosen with an eye on the rows that are left.
        board = frame.board._replace(limit=frame.board.limit if self.goal == "test" else None)
        board = board._replace(is_centred=self.goal == "fit" and len(self.desk.history) < 3)
        frame = frame._replace(board=board, chip=Chip(message("chip.exercise")))
        unchecked = board._replace(rows=board.rows._replace(fits=()), check_label=None)
        if frame.card and self.desk.card == "check":
            board = unchecked if self.goal == "test" else board  # A test row need not fit.
            return frame._replace(board=board, card=self._checked(frame.card))
        if not self.is_asking:
            return frame
        controls = Controls(self._opening(app), buttons=(TO_THE_LIST, *_ANSWERS))
        return frame._replace(board=self._with_row(unchecked), controls=controls, keys={})

    def _checked(self, card: Card) -> Card:
        """With what is left to do. Someone who is learning to check needs no finer verdict."""
        desk, (row, reply) = self.desk, self.reply
        reply = reply if row == desk.editor.pegs else ""
        if self.goal != "fit":
            said = card.sentences if self.goal == "choice" else card.aside or card.sentences
            missed = message(f"task.{self.goal}.missed") if reply else None
            return card._replace(sentences=said, aside=(), task=missed)
        found = check(desk.level, desk.history, desk.editor.pegs)
        is_done = found.can_be_the_code and all(desk.editor.pegs)
        kicker = message(f"task.{reply}" if reply else "check.title")
        task = message("first.confirm.task" if is_done else "task.fit.missed")
        return card._replace(
            kicker=kicker, sentences=(found.sentence,), mark="", aside=(), task=task
        )

    def _with_row(self, board: BoardView) -> BoardView:
        row = Editor.holding(self.tried) if self.tried else self.desk.editor
        return board._replace(
            current=Current(row, message("board.answer"), takes_taps=self.desk.is_open)
        )

    def _opening(self, app: App) -> Line:
        if not self.goal:
            return super()._opening(app)
        key = "task.ask" if self.is_asking else f"task.{self.goal}"
        count = len(codes_left(self.desk.level, self.desk.history))
        return Line(message(key), message(f"{key}.how", n=count))

    def _ended(self, app: App, board: BoardView) -> BoardView:
        if not (passed := self.passed):
            return super()._ended(app, board)
        fits = () if self.goal == "test" else check(board.level, self.desk.history, self.tried).fits
        said = passed.heading, passed.sentences[-1 if self.goal == "test" else 0]
        if self.goal == "fit":
            said = message("task.fits"), message("reason.plain")
        ending, rows = self._ending(app, *said), board.rows._replace(fits=fits)
        return self._with_row(board)._replace(rows=rows, ending=ending, limit=None, is_dense=True)

    @takes(act.ANSWER)
    def on_answer(self, app: App, word: act.Answer) -> Update:
        """Either way the check is shown, and the exercise ends in a row that fits."""
        desk, screen = self.desk, replace(self, is_asking=False)
        if not self.is_asking:
            return self
        fits = check(desk.level, desk.history, desk.editor.pegs).can_be_the_code
        if fits and word == "yes":
            return screen._answered(app)
        return screen._replying("right" if not fits and word == "no" else "wrong")

    def _replying(self, reply: str) -> Update:
        screen = replace(self, tried=(), reply=(self.desk.editor.pegs, reply))
        return screen.with_desk(replace(self.desk, card="check"))

    def _answered(self, app: App) -> Update:
        return replace(self, tried=self.desk.editor.pegs) if self.goal else super()._answered(app)

    def _judge(self) -> Steps[Verdict | None]:
        """By the coach's standard. None if the row does not reach the goal."""
        position = (yield from positions(self.desk.level, self.desk.history))[-1]
        compared = yield from compare(Forecast(position), self.tried)
        is_good = compared.mark == "good"
        reaches = {
            "fit": compared.fits,
            "opening": is_good,
            "choice": is_good and compared.fits,
            "test": is_good and compared.is_worthy_test,
        }
        return (yield from verdict(position, self.tried)) if reaches[self.goal] else None

    def _judged(self, app: App, passed: Verdict | None) -> Update:
        if not passed:
            return self._replying("not-yet")
        desk = replace(self.desk, is_open=False, is_marking=False, card=None)
        screen = replace(self, desk=desk, passed=passed)
        if self.is_given_up:
            return screen, Say(message("puzzle.shown"))
        return screen, recorded(app, self.play), Say(message("puzzle.solved"))

    @takes(act.USE_ROW)
    def on_use_row(self, app: App, row: Row) -> Update:
        return self._shown().with_desk(use_row(self.desk, row))

    def _shown(self) -> "ExerciseScreen":
        return replace(super()._shown(), is_asking=False)
