"""Looking back on a finished game, a row at a time."""

from dataclasses import dataclass, replace
from typing import Self

from game.app.coach.pages import RowCard
from game.app.desk.drawing import MOST_BARS, frame_of
from game.app.desk.reading import Way
from game.app.desk.saved import chip_of, desk_of
from game.app.desk.screen import DeskScreen
from game.app.games.credits import credits_for, credits_in_words
from game.app.games.play import Play
from game.app.model.effects import Open
from game.app.model.screen import App, Gone, Job, Update
from game.app.text.language import message
from game.app.view.board import Rows
from game.app.view.card import Bar, Card
from game.app.view.controls import Button, Controls
from game.app.view.frame import Frame
from game.steps import Steps

_KEYS = {"ArrowLeft": ("next-row", "-1"), "ArrowRight": ("next-row", "1")}


@dataclass(frozen=True)
class _LookingBack(DeskScreen):
    passes_on = ("new-game", "show-qr", "share")
    play: Play
    row: int  # From 1, or 0 until the one to begin with is known.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        play, row = app.play, int(place[0]) if place else 0
        if not play.over or row > len(play.game.rows):
            raise Gone(play.id)
        return cls(desk_of(play), play, row)

    def place(self) -> tuple[str, ...]:
        return (str(self.row),)

    def caught_up(self, app: App) -> Update:
        if app.play.id != self.play.id:
            raise Gone(self.play.id)
        return self

    def offers(self, app: App) -> tuple[Button, ...]:
        game, its_app = app.under
        return game.offers(its_app)

    def frame(self, app: App) -> Frame:
        frame, row = frame_of(self.desk, chip_of(self.play)), max(self.row, 1)
        earlier, later = (
            Button(message(label), "next-row" if is_there else "", step, "icon", icon, repeats=True)
            for label, is_there, step, icon in (
                ("page.previous-row", row > 1, "-1", "left"),
                ("page.next-row", row < len(self.desk.history), "1", "right"),
            )
        )
        close = Button(message("page.close"), "leave")
        frame = frame._replace(controls=Controls(buttons=(close, earlier, later)), keys=_KEYS)
        if frame.card or not frame.board:  # While the way to the code is shown, it is hidden again.
            return frame
        rows, card = self._about(frame.board.rows._replace(chosen=row))
        board = frame.board._replace(secret=self.play.game.secret, rows=rows, is_dense=True)
        return frame._replace(board=board, card=card)

    def _about(self, rows: Rows) -> tuple[Rows, Card]:
        raise NotImplementedError

    def on_explain(self, app: App, row: str) -> Update:
        return self._at(int(row))

    def on_next_row(self, app: App, step: str) -> Update:
        return self._at(self.row + int(step))

    def _at(self, row: int) -> Self:
        is_there = 1 <= row <= len(self.desk.history)
        return replace(self, row=row, desk=desk_of(self.play)) if is_there else self


@dataclass(frozen=True)
class HintsExplained(_LookingBack):
    """Which pegs earned the hints."""

    name = "hints"

    def _about(self, rows: Rows) -> tuple[Rows, Card]:
        row = self.play.game.rows[self.row - 1]
        credits = credits_for(self.play.game.secret, row)
        card = Card(message("panel.hints", row=self.row), credits_in_words(row, credits))
        return rows._replace(credits=credits), card


@dataclass(frozen=True)
class Review(_LookingBack):
    name = "review"
    cards: tuple[RowCard, ...] = ()
    shows_codes: bool = False

    def job(self, app: App) -> Job | None:
        if self.cards:
            return super().job(app)
        return Job(
            self.play.id,
            self._judge,
            lambda found: replace(self, row=self.row or found[0], cards=found[1]),
        )

    def _judge(self) -> Steps[tuple[int, tuple[RowCard, ...]]]:
        """It opens on the game's one lesson."""
        from game.app.coach.review import lesson, review

        found = yield from lesson(self.desk.level, self.desk.history)
        return found.row if found else 1, (yield from review(self.desk.level, self.desk.history))

    def _about(self, rows: Rows) -> tuple[Rows, Card]:
        if not self.cards:
            return rows, Card(message("page.review"), (message("status.thinking"),))
        row, number = self.cards[self.row - 1], self.row
        rows = rows._replace(grades=tuple(card.mark for card in self.cards), light=row.light)
        buttons = []
        if row.has_solution:
            buttons.append(Button(message("panel.way"), "way"))
        elif row.codes:
            label = message("panel.hide-codes" if self.shows_codes else "panel.show-codes")
            buttons.append(Button(label, "review-codes"))
        if row.mark != "win":
            buttons.append(Button(message("panel.retry"), "retry", str(number), "tinted"))
        key = "panel.review" if number > 1 else "panel.review-first"
        card = Card(message(key, row=number, n=row.before), heading=row.heading)
        card = card._replace(buttons=tuple(buttons))
        if self.shows_codes:
            return rows, card._replace(codes=row.codes)
        start = max(0, min(number - 1 - MOST_BARS // 2, len(self.cards) - MOST_BARS))
        near = self.cards[start : start + MOST_BARS] if self.cards[1:] and not row.better else ()
        return rows, card._replace(
            sentences=row.sentences,
            row=row.better or (),
            row_label=message("panel.coachs-row" if row.before > 1 else "panel.the-code"),
            bars=tuple(Bar(each.before, is_chosen=each is row) for each in near),
            bars_label=message("panel.left") if near else None,
        )

    def _at(self, row: int) -> Self:
        return replace(super()._at(row), shows_codes=False)

    def on_review_codes(self, app: App, _: str) -> Update:
        return replace(self, shows_codes=not self.shows_codes)

    def on_way(self, app: App, _: str) -> Update:
        known = self.row - 1
        return self.with_desk(self.desk.with_coach(wish=Way(known), rows_read=known))

    def on_retry(self, app: App, row: str) -> Update:
        return self._at(int(row)), Open("retry", (row,))
