"""Looking back on a finished game, a row at a time."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app import actions as act
from game.app.coach import review
from game.app.coach.pages import FEW_CODES, Light
from game.app.desk.cards import codes_left
from game.app.desk.coaching import show_way
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import checked_against, frame_of
from game.app.desk.saved import chip_of, desk_of
from game.app.frame.board import BoardView
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls
from game.app.frame.frame import Frame
from game.app.playing.credits import credits_for, credits_in_words
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.shell.effects import Open
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.text.language import message

_KEYS = {"ArrowLeft": act.NEXT_ROW(-1), "ArrowRight": act.NEXT_ROW(1)}


@dataclass(frozen=True)
class _LookingBack(DeskScreen):
    passes_on = (act.NEW_GAME,)
    play: Play
    row: int  # From 1, or 0 until the one to begin with is known.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        play, row = app.play, int(place[0]) if place else 0
        if not play.over or row > len(play.game.rows):
            raise Gone(play.id)
        return cls(desk_of(play), play, row)

    def subject(self) -> str:
        return self.play.id

    def place(self) -> tuple[str, ...]:
        return (str(self.row),)

    def caught_up(self, app: App) -> Update:
        if app.play.id != self.play.id:
            raise Gone(self.play.id)
        return self

    def offers(self, app: App) -> Offers:
        game, its_app = app.under
        return game.offers(its_app)

    def frame(self, app: App) -> Frame:
        frame, row = frame_of(self.desk, chip_of(self.play)), max(self.row, 1)
        earlier, later = (
            Button(
                message(label), act.NEXT_ROW(step) if is_there else None, "icon", icon, repeats=True
            )
            for label, is_there, step, icon in (
                ("page.previous-row", row > 1, -1, "left"),
                ("page.next-row", row < len(self.desk.history), 1, "right"),
            )
        )
        close = Button(message("page.close"), act.LEAVE())
        frame = frame._replace(controls=Controls(buttons=(close, earlier, later)), keys=_KEYS)
        if frame.card or not frame.board:  # While the way to the code is shown, it is hidden again.
            return frame
        rows, secret = frame.board.rows._replace(chosen=row), self.play.game.secret
        board, card = self._about(frame.board._replace(secret=secret, rows=rows, is_dense=True))
        return frame._replace(board=board, card=card)

    def _about(self, board: BoardView) -> tuple[BoardView, Card]:
        raise NotImplementedError

    @takes(act.EXPLAIN)
    @takes(act.VERDICT)
    def on_explain(self, app: App, row: int) -> Update:
        return self._at(row)

    @takes(act.NEXT_ROW)
    def on_next_row(self, app: App, step: int) -> Update:
        return self._at(self.row + step)

    def _at(self, row: int) -> Self:
        is_there = 1 <= row <= len(self.desk.history)
        return replace(self, row=row, desk=desk_of(self.play)) if is_there else self


@dataclass(frozen=True)
class HintsExplained(_LookingBack):
    """Which pegs earned the hints."""

    route = Route.HINTS

    def _about(self, board: BoardView) -> tuple[BoardView, Card]:
        row = self.play.game.rows[self.row - 1]
        credits = credits_for(self.play.game.secret, row)
        card = Card(message("panel.hints", row=self.row), credits_in_words(row, credits))
        return board._replace(rows=board.rows._replace(credits=credits)), card


@dataclass(frozen=True)
class ReviewScreen(_LookingBack):
    route = Route.REVIEW
    found: review.Review | None = None
    shows_codes: bool = False

    def job(self, app: App) -> Job | None:
        if self.found:
            return super().job(app)
        return Job(
            self.play.id, partial(review.review, self.desk.level, self.desk.history), self._begin
        )

    def _begin(self, found: review.Review) -> Update:
        """It opens on the game's one lesson."""
        return replace(self, found=found, row=self.row or (found.lesson.row if found.lesson else 1))

    def _about(self, board: BoardView) -> tuple[BoardView, Card]:
        if not self.found:
            return board, Card(message("page.review"), (message("status.thinking"),), is_busy=True)
        number, judged = self.row, self.found.cards[self.row - 1]
        board = board._replace(rows=board.rows._replace(opens_verdicts=True))
        board, card = with_verdict(board, number, judged, self.found.marks)
        buttons = []
        if judged.before == 1 and number > 1:
            buttons.append(Button(message("panel.way"), act.WAY()))
        elif judged.before <= FEW_CODES:
            label = message("panel.hide-codes" if self.shows_codes else "panel.show-codes")
            buttons.append(Button(label, act.REVIEW_CODES()))
        if not judged.won:
            buttons.append(Button(message("panel.retry"), act.RETRY(number), "tinted"))
        if self.shows_codes:
            codes = tuple(codes_left(board.level, self.desk.history[: number - 1]))
            card = card._replace(sentences=(), codes=codes, codes_label=None)
        return board, card._replace(buttons=tuple(buttons))

    def _at(self, row: int) -> Self:
        return replace(super()._at(row), shows_codes=False)

    @takes(act.REVIEW_CODES)
    def on_review_codes(self, app: App) -> Update:
        return replace(self, shows_codes=not self.shows_codes)

    @takes(act.WAY)
    def on_way(self, app: App) -> Update:
        return self.with_desk(show_way(self.desk, self.row - 1))

    @takes(act.RETRY)
    def on_retry(self, app: App, row: int) -> Update:
        return self._at(row), Open(Route.RETRY, (str(row),))


def with_verdict(
    board: BoardView, number: int, judged: review.RowCard, marks: tuple[str, ...]
) -> tuple[BoardView, Card]:
    """A played row's verdict, with its check against the rows that it does not fit."""
    verdict, history = judged.verdict, board.rows.history
    fits = checked_against(board.level, history, history[number - 1][0], verdict.unfit)
    light = Light(pegs=frozenset((number, place) for place in verdict.places))
    rows = board.rows._replace(chosen=number, grades=marks, light=light, fits=fits)
    card = Card(
        message(
            "panel.review" if number > 1 else "panel.review-first", row=number, n=judged.before
        ),
        judged.sentences,
        verdict.heading,
        codes=(verdict.better,) if verdict.better else (),
        codes_label=message("panel.coachs-row"),
    )
    label = message("check.row", row=number) if fits else None
    return board._replace(rows=rows, check_label=label, is_dense=True), card
