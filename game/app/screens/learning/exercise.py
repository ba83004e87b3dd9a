"""An exercise of the course in which many rows are right, such as "make a row that fits".

The row is judged against the exercise's goal. Only success is stored.
"""

from dataclasses import dataclass, replace
from functools import partial

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.telling_apart import how_it_tests
from game.app.coach.verdicts import Verdict, verdict
from game.app.commands import Command, is_one_of
from game.app.desk.cards import card_of, codes_left
from game.app.desk.coaching import in_short, is_checking, show_row, show_way, use_row
from game.app.desk.controls import CONFIRM, controls_of, keys_of, status_line, tip_and_notes
from game.app.desk.desk import Desk, Draft
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import Overlay, board_of, grid_of, overlay_of
from game.app.frame.board import BoardView, Current, Ending
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Chip, Frame
from game.app.playing.editor import Editor
from game.app.playing.notation import letters_of, pegs_from
from game.app.practice.course import Exercise, course
from game.app.routes import Route
from game.app.screens.learning.parts import (
    GIVE_UP,
    TO_THE_LIST,
    introduction,
    next_button,
    recorded,
    shown_ending,
    solved_ending,
)
from game.app.shell.effects import Changed, Close, Do, Open, Say, Tell
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.text.language import Message, message
from game.rules import Row
from game.solver.codes.position import positions
from game.solver.judging.standard import compare
from game.solver.suggestions.fitting import Forecast
from game.steps import Steps, finish

_ROWS_LEFT_FOR_A_TEST = 2
_ANSWERS = (
    Button(message("task.no"), act.ANSWER("no"), "tinted", is_irreversible=True),
    Button(message("task.yes"), act.ANSWER("yes"), "tinted", is_irreversible=True),
)


@dataclass(frozen=True)
class ExerciseScreen(DeskScreen):
    route = Route.EXERCISE
    exercise: Exercise
    is_given_up: bool = False  # The coach has shown a row, so passing is not recorded.
    is_asking: bool = False  # The exercise begins with a question: does this row fit?
    tried: Row = ()  # The confirmed row, while it is being judged and after it has passed.
    passed: Verdict | None = None
    # The last row that did not pass, and the last word of the key of what it was told.
    reply: tuple[Row, str] | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        exercise = course().get(place[0])
        if not exercise or not exercise.goal:
            raise Gone(place[0])
        play, tried = exercise.play, pegs_from(place[1] if place[1:] else "")
        level = play.level
        if exercise.goal == "test":
            level = replace(level, rows=play.given + _ROWS_LEFT_FOR_A_TEST)
        editor = Editor.holding(tried or pegs_from(exercise.proposal or "_" * level.pegs))
        desk = Desk(level, play.game.history, Draft.empty(level)._replace(editor=editor))
        desk = replace(desk, wants_test_row=exercise.goal == "test")
        is_asking = bool(exercise.proposal) and "answered" not in place
        screen = cls(desk, exercise, "given-up" in place, is_asking, tried)
        return screen, introduction(exercise.title, screen._task)

    def place(self) -> tuple[str, ...]:
        flags = {"given-up": self.is_given_up, "answered": not self.is_asking}
        return self.subject(), letters_of(self.tried), *(flag for flag in flags if flags[flag])

    def subject(self) -> str:
        return self.exercise.play.id

    def offers(self, app: App) -> Offers:
        return Offers((GIVE_UP,) if self.desk.is_open else ())

    def handle(self, app: App, command: Command) -> Update | None:
        """Until the opening question is answered, the row cannot be changed."""
        edits = act.SLOT, act.COLOUR, act.COPY_PEG, act.COPY_ROW, act.CONFIRM
        if self.is_asking and is_one_of(command, *edits):
            return self, Tell(message("task.ask"), message("task.answer-first"))
        return super().handle(app, command)

    def job(self, app: App) -> Job | None:
        if not self.tried or self.passed:
            return super().job(app)
        return Job(self.tried, self._judge, partial(self._judged, app))

    def frame(self, app: App) -> Frame:
        desk, goal, chip = self.desk, self.exercise.goal, Chip(message("chip.exercise"))
        if self.passed:
            return self._ending_frame(app, chip, self.passed)
        if self.is_asking:
            controls = Controls(self._task, buttons=(TO_THE_LIST, *_ANSWERS))
            row = Current(desk.editor, message("board.answer"))
            return Frame(chip, self._board(Overlay(), row), controls)
        card, overlay = card_of(desk), overlay_of(desk)
        if card and desk.card == "check":
            card = self._with_what_is_left(card)
        if goal == "test" and is_checking(desk):
            overlay = Overlay()  # A test row need not fit.
        buttons = TO_THE_LIST, *tip_and_notes(desk), CONFIRM
        controls = controls_of(desk, status_line(desk, self._task), buttons)
        return Frame(chip, self._board(overlay), controls, card, grid_of(desk), keys=keys_of(desk))

    def _ending_frame(self, app: App, chip: Chip, passed: Verdict) -> Frame:
        desk, goal, play = self.desk, self.exercise.goal, self.exercise.play
        said = passed.heading, passed.sentences[-1 if goal == "test" else 0]
        if goal == "fit":
            said = message("task.fits"), message("reason.plain")
        ending = shown_ending() if self.is_given_up else solved_ending(app, play, *said)
        fits = () if goal == "test" else check(desk.level, desk.history, self.tried).fits
        row = Current(Editor.holding(self.tried), message("board.answer"), takes_taps=False)
        controls = Controls(buttons=(TO_THE_LIST, next_button(app, play)))
        return Frame(chip, self._board(Overlay(fits=fits), row, ending), controls)

    def _board(
        self, overlay: Overlay, current: Current | None = None, ending: Ending | None = None
    ) -> BoardView:
        goal = self.exercise.goal
        return board_of(
            self.desk,
            overlay,
            current=current,
            title=self.exercise.title,
            ending=ending,
            # Only a test row is chosen with an eye on the rows that are left.
            counts_rows=goal == "test" and not ending,
            is_centred=goal == "fit" and len(self.desk.history) < 3,
        )

    @property
    def _task(self) -> Line:
        key = "task.ask" if self.is_asking else f"task.{self.exercise.goal}"
        count = len(codes_left(self.desk.level, self.desk.history))
        return Line(message(key), message(f"{key}.how", n=count))

    def _with_what_is_left(self, card: Card) -> Card:
        """Reword the coach's check of the row, so that it says what is left to do here."""
        desk, goal = self.desk, self.exercise.goal
        reply = self.reply[1] if self.reply and self.reply[0] == desk.editor.pegs else None
        missed = message(f"task.{goal}.missed") if reply else None
        if goal == "test":  # The usual verdict would ask for a row that fits.
            position = finish(positions(desk.level, desk.history))[-1]
            said: tuple[Message, ...] = (how_it_tests(position, desk.editor.pegs),)
            kicker = message("task.not-yet" if reply else "test.title")
            tip = Button(message("panel.help-me"), act.GO_ON(), look="next")
            return Card(kicker, said, task=missed, buttons=(tip,), takes_focus=True, is_steady=True)
        if goal != "fit":
            said = card.sentences if goal == "choice" else card.aside or card.sentences
            return card._replace(sentences=said, aside=(), task=missed)
        # Someone who is learning to check a row needs no finer verdict than whether it fits.
        found = check(desk.level, desk.history, desk.editor.pegs)
        is_done = found.can_be_the_code and all(desk.editor.pegs)
        kicker = message(f"task.{reply}" if reply else "check.title")
        task = message("first.confirm.task" if is_done else "task.fit.missed")
        return card._replace(
            kicker=kicker, sentences=(found.sentence,), mark="", aside=(), task=task
        )

    @takes(act.ANSWER)
    def on_answer(self, app: App, word: act.Answer) -> Update:
        """Answer whether the row fits. Unless it is a right yes, the check then shows why."""
        desk, screen = self.desk, replace(self, is_asking=False)
        if not self.is_asking:
            return self
        fits = check(desk.level, desk.history, desk.editor.pegs).can_be_the_code
        if fits and word == "yes":
            return replace(screen, tried=desk.editor.pegs)
        return screen._replying("right" if not fits and word == "no" else "wrong")

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if not self.desk.is_open:
            return self
        if not all(self.desk.editor.pegs):
            return self, Tell(message("puzzle.fill"))
        return replace(self, tried=self.desk.editor.pegs)

    def _replying(self, reply: str) -> Update:
        screen = replace(self, tried=(), reply=(self.desk.editor.pegs, reply))
        return screen.with_desk(replace(self.desk, card="check"))

    def _judge(self) -> Steps[Verdict | None]:
        """Return the coach's verdict on the confirmed row, or None if it misses the goal."""
        position = (yield from positions(self.desk.level, self.desk.history))[-1]
        compared = yield from compare(Forecast(position), self.tried)
        is_good = compared.mark == "good"
        reaches = {
            "fit": compared.fits,
            "opening": is_good,
            "choice": is_good and compared.fits,
            "test": is_good and compared.is_worthy_test,
        }
        return (yield from verdict(position, self.tried)) if reaches[self.exercise.goal] else None

    def _judged(self, app: App, passed: Verdict | None) -> Update:
        if not passed:
            return self._replying("not-yet")
        desk = replace(self.desk, is_open=False, is_marking=False, card=None)
        screen = replace(self, desk=desk, passed=passed)
        if self.is_given_up:
            return screen, Say(message("puzzle.shown"))
        return screen, recorded(app, self.exercise.play), Say(message("puzzle.solved"))

    @takes(act.GIVE_UP)
    def on_give_up(self, app: App) -> Update:
        return self._helped_to(show_way(self.desk, len(self.desk.history)))

    @takes(act.SHOW_ROW)
    def on_show_row(self, app: App) -> Update:
        return self._helped_to(show_row(self.desk))

    @takes(act.IN_SHORT)
    def on_in_short(self, app: App) -> Update:
        return self._helped_to(in_short(self.desk))

    @takes(act.USE_ROW)
    def on_use_row(self, app: App, row: Row) -> Update:
        return self._helped_to(use_row(self.desk, row))

    def _helped_to(self, changed: Changed[Desk]) -> Update:
        """Take a row, or the way to one, from the coach. That counts as giving up."""
        if self.passed:
            return self
        return replace(self, is_given_up=True, is_asking=False).with_desk(changed)

    @takes(act.AGAIN)
    def on_again(self, app: App) -> Update:
        return self, Close(), Open(Route.EXERCISE, (self.subject(),))

    @takes(act.NEXT_PUZZLE)
    def on_next_puzzle(self, app: App) -> Update:
        return self, Close(), Do(act.GO_ON_AFTER(self.subject()))
