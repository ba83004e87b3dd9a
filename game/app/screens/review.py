"""Looking back on a finished game, a row at a time."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app import actions as act
from game.app.coach import review
from game.app.coach.pages import FEW_CODES, Light
from game.app.desk.cards import card_of, codes_left
from game.app.desk.coaching import show_way
from game.app.desk.desk import Desk
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import Overlay, board_of, checked_against
from game.app.desk.saved import chip_of, desk_of
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls
from game.app.frame.frame import Frame
from game.app.playing.credits import credits_for, credits_in_words
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.shell.effects import Open
from game.app.shell.screen import App, Gone, Job, Offers, Screen, Update, takes
from game.app.text.language import Message, message

_KEYS = {"ArrowLeft": act.NEXT_ROW(-1), "ArrowRight": act.NEXT_ROW(1)}


@dataclass(frozen=True)
class HintsExplained(Screen):
    """Shows which pegs of a row earned its hints, now that the code is uncovered."""

    route = Route.HINTS
    passes_on = (act.NEW_GAME,)
    play: Play
    row: int  # From 1.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        row = int(place[0])
        return cls(_finished_game(app, row), row)

    def place(self) -> tuple[str, ...]:
        return (str(self.row),)

    def caught_up(self, app: App) -> Update:
        _check_same_game(app, self.play)
        return self

    def offers(self, app: App) -> Offers:
        return app.offers_below()

    def frame(self, app: App) -> Frame:
        play, pegs = self.play, self.play.game.rows[self.row - 1]
        credits = credits_for(play.game.secret, pegs)
        overlay = Overlay(chosen=self.row, credits=credits)
        board = board_of(desk_of(play), overlay, secret=play.game.secret, is_dense=True)
        card = Card(message("panel.hints", row=self.row), credits_in_words(pegs, credits))
        return Frame(chip_of(play), board, _paging(play, self.row), card, keys=_KEYS)

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, row: int) -> Update:
        return replace(self, row=row) if _has_row(self.play, row) else self

    @takes(act.NEXT_ROW)
    def on_next_row(self, app: App, step: int) -> Update:
        return self.on_explain(app, self.row + step)


@dataclass(frozen=True)
class ReviewScreen(DeskScreen):
    """Gives the coach's verdict on each row. Its desk is for showing the way to the code."""

    route = Route.REVIEW
    passes_on = (act.NEW_GAME,)
    play: Play
    chosen: int | None  # The row, from 1. With None, the review opens on the game's one lesson.
    found: review.Review | None = None  # None while the coach thinks.
    shows_codes: bool = False

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        row = int(place[0]) if place else None
        play = _finished_game(app, 1 if row is None else row)
        return cls(desk_of(play), play, row)

    @property
    def row(self) -> int:
        return self.chosen or 1

    def place(self) -> tuple[str, ...]:
        return (str(self.chosen),) if self.chosen else ()

    def subject(self) -> str:
        return self.play.id

    def caught_up(self, app: App) -> Update:
        _check_same_game(app, self.play)
        return self

    def offers(self, app: App) -> Offers:
        return app.offers_below()

    def job(self, app: App) -> Job | None:
        if self.found:
            return super().job(app)
        work = partial(review.review, self.desk.level, self.desk.history)
        return Job(self.play.id, work, self._with_review)

    def _with_review(self, found: review.Review) -> Update:
        lesson_row = found.lesson.row if found.lesson else 1
        return replace(self, found=found, chosen=self.chosen or lesson_row)

    def frame(self, app: App) -> Frame:
        desk, chip, controls = self.desk, chip_of(self.play), _paging(self.play, self.row)
        if way := card_of(desk):  # While the way to the code is shown, the code is hidden again.
            return Frame(chip, board_of(desk), controls, way, keys=_KEYS)
        if self.found:
            judged = self.found.cards[self.row - 1]
            overlay = verdict_overlay(desk, self.row, judged, self.found.marks)
            card = self._card(judged)
        else:
            overlay = Overlay(chosen=self.row)
            card = Card(message("page.review"), (message("status.thinking"),), is_busy=True)
        secret = self.play.game.secret
        board = board_of(desk, overlay, secret=secret, opens_verdicts=True, is_dense=True)
        return Frame(chip, board, controls, card, keys=_KEYS)

    def _card(self, judged: review.RowCard) -> Card:
        number, buttons = self.row, []
        if judged.before == 1 and number > 1:
            buttons.append(Button(message("panel.way"), act.WAY()))
        elif judged.before <= FEW_CODES:
            label = message("panel.hide-codes" if self.shows_codes else "panel.show-codes")
            buttons.append(Button(label, act.REVIEW_CODES()))
        if not judged.won:
            buttons.append(Button(message("panel.retry"), act.RETRY(number), "tinted"))
        key = "panel.review" if number > 1 else "panel.review-first"
        kicker = message(key, row=number, n=judged.before)
        if not self.shows_codes:
            return verdict_card(kicker, judged, tuple(buttons))
        codes = tuple(codes_left(self.desk.level, self.desk.history[: number - 1]))
        return Card(kicker, heading=judged.verdict.heading, codes=codes, buttons=tuple(buttons))

    def _at(self, row: int) -> Self:
        if not _has_row(self.play, row):
            return replace(self, shows_codes=False)
        return replace(self, chosen=row, desk=desk_of(self.play), shows_codes=False)

    @takes(act.EXPLAIN)
    @takes(act.VERDICT)
    def on_verdict(self, app: App, row: int) -> Update:
        return self._at(row)

    @takes(act.NEXT_ROW)
    def on_next_row(self, app: App, step: int) -> Update:
        return self._at(self.row + step)

    @takes(act.REVIEW_CODES)
    def on_review_codes(self, app: App) -> Update:
        return replace(self, shows_codes=not self.shows_codes)

    @takes(act.WAY)
    def on_way(self, app: App) -> Update:
        return self.with_desk(show_way(self.desk, self.row - 1))

    @takes(act.RETRY)
    def on_retry(self, app: App, row: int) -> Update:
        return self._at(row), Open(Route.RETRY, (str(row),))


def verdict_overlay(
    desk: Desk, number: int, judged: review.RowCard, marks: tuple[str, ...]
) -> Overlay:
    """Point out a played row's weak pegs, and the earlier rows that it does not fit."""
    verdict, (row, _) = judged.verdict, desk.history[number - 1]
    fits = checked_against(desk.level, desk.history, row, verdict.unfit)
    return Overlay(
        light=Light(pegs=frozenset((number, place) for place in verdict.places)),
        chosen=number,
        grades=marks,
        fits=fits,
        check_label=message("check.row", row=number) if fits else None,
    )


def verdict_card(kicker: Message, judged: review.RowCard, buttons: tuple[Button, ...] = ()) -> Card:
    """Make the card with a row's verdict, and the coach's row if that was better."""
    verdict = judged.verdict
    return Card(
        kicker,
        judged.sentences,
        verdict.heading,
        codes=(verdict.better,) if verdict.better else (),
        codes_label=message("panel.coachs-row"),
        buttons=buttons,
    )


def _finished_game(app: App, row: int) -> Play:
    """Return the game below this screen. Raises Gone unless it is over and has this row."""
    if not (app.play.over and _has_row(app.play, row)):
        raise Gone(app.play.id)
    return app.play


def _check_same_game(app: App, play: Play) -> None:
    """Raise Gone if another game has taken this one's place on the board."""
    if app.play.id != play.id:
        raise Gone(play.id)


def _has_row(play: Play, row: int) -> bool:
    return 1 <= row <= len(play.game.rows)


def _paging(play: Play, row: int) -> Controls:
    """Make the buttons that close the screen, or go to the row before or after."""
    earlier, later = (
        Button(label, act.NEXT_ROW(step) if _has_row(play, row + step) else None, "icon", icon)
        for label, step, icon in (
            (message("page.previous-row"), -1, "left"),
            (message("page.next-row"), 1, "right"),
        )
    )
    return Controls(buttons=(Button(message("page.close"), act.LEAVE()), earlier, later))
