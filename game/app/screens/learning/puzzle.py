"""A puzzle: rows that only one code fits. It takes no other answer."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Self

from game.app import actions as act
from game.app.desk import saved
from game.app.desk.cards import card_of
from game.app.desk.coaching import in_short, show_row, show_way
from game.app.desk.controls import CONFIRM, controls_of, keys_of, status_line, tip_and_notes
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import board_of, grid_of
from game.app.desk.saved import chip_of, desk_of
from game.app.frame.board import Ending
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Frame
from game.app.kinds.links import link_to_share
from game.app.kinds.puzzle import puzzle_play
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.playing.titles import level_name
from game.app.practice.course import course
from game.app.practice.endless import nearest_offered, new_puzzle
from game.app.practice.mistakes import mistakes, source_of, unsolved
from game.app.progress.milestones import news_of_a_puzzle
from game.app.routes import Route
from game.app.screens.learning.parts import (
    GIVE_UP,
    TO_THE_LIST,
    introduction,
    next_button,
    shown_ending,
    solved_ending,
)
from game.app.shell.effects import (
    Close,
    Discard,
    Do,
    Effects,
    Open,
    Save,
    Say,
    Share,
    Tell,
)
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import size_rule
from game.steps import Steps


@dataclass(frozen=True)
class PuzzleScreen(DeskScreen):
    route = Route.PUZZLE
    play: Play
    is_given_up: bool = False  # The answer is being shown, so confirming it solves nothing.
    is_replay: bool = False  # A solved puzzle is played again. Nothing is stored.
    is_moving_on: bool = False  # The next puzzle is being made.
    # For a puzzle outside the course, once known: the game that it is from, or "endless".
    sort: Play | Literal["endless"] | None = None
    has_sought_news: bool = False
    news: Message | None = None  # A milestone that solving it earned.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        game_id, *flags = place
        exercise = course().get(game_id)
        if not (play := app.store.find(game_id) or (exercise and exercise.play)):
            raise Gone(game_id)
        if is_replay := "again" in flags:
            play = puzzle_play(replace(play.game, rows=play.game.rows[: play.given]))
        desk = replace(desk_of(play, "answer"), chapter=exercise.chapter if exercise else "")
        screen = cls(desk, play, "given-up" in flags, is_replay)
        if play.over:
            return screen
        return (
            screen,
            () if is_replay else Save(play),
            introduction(screen._title(app), screen._task),
        )

    def place(self) -> tuple[str, ...]:
        flags = {"given-up": self.is_given_up, "again": self.is_replay}
        return self.play.id, *(flag for flag in flags if flags[flag])

    def stored_game(self) -> Play | None:
        return None if self.is_replay else self.play

    def subject(self) -> str:
        return saved.stage_of(self.play)

    @property
    def is_saved(self) -> bool:
        """An answer that was shown is not saved, or it could be confirmed another day."""
        return not (self.is_given_up or self.is_replay)

    def saving(self) -> Update:
        return saved.save_work(self) if self.is_saved else self

    def caught_up(self, app: App) -> Update:
        stored = self.play if self.is_replay else app.store.find(self.play.id)
        if stored is None and saved.should_save_again(self.play, app):
            return self, Save(self.play)
        if stored and stored != self.play:
            return saved.with_play(self, app, stored)
        return super().caught_up(app)

    @property
    def _is_listed(self) -> bool:
        """Whether the practice page offers this puzzle even when it is not stored."""
        return self.play.id in course() or isinstance(self.sort, Play)

    def closed(self, app: App) -> Effects:
        """Drop the save of a listed puzzle that was only looked at. Help is not counted here."""
        is_spare = self._is_listed and self.play._replace(assisted=False).untouched
        return (Discard(self.play),) if is_spare and not self.is_replay else ()

    def job(self, app: App) -> Job | None:
        if coaching := super().job(app):
            return coaching
        if self.sort is None and self.play.id not in course():
            find = partial(self._find_sort, app)
            return Job(self.play.id, find, lambda sort: replace(self, sort=sort))
        if self.is_moving_on:
            return Job((self.play.id, "next"), partial(self._next_of_its_sort, app), self._go_on)
        if self.play.over and not self.has_sought_news:
            seek = partial(news_of_a_puzzle, self.play, app.store, app.now.ms)
            return Job((self.play.id, "news"), seek, self._with_news)
        return None

    def _with_news(self, news: Message | None) -> Update:
        return replace(self, has_sought_news=True, news=news)

    def frame(self, app: App) -> Frame:
        desk, card = self.desk, card_of(self.desk)
        ending = None if desk.is_open or card else self._ending(app)
        secret = self.play.game.secret if ending else None
        return Frame(
            chip_of(self.play),
            board_of(desk, secret=secret, title=self._title(app), ending=ending, counts_rows=False),
            self._controls(app),
            card,
            grid_of(desk),
            keys=keys_of(desk),
        )

    def _controls(self, app: App) -> Controls:
        if (desk := self.desk).is_open:
            buttons = TO_THE_LIST, *tip_and_notes(desk), CONFIRM
            return controls_of(desk, status_line(desk, self._task), buttons)
        share = () if self.is_replay else (Button(message("page.share"), act.SHARE()),)
        line = Line(message("status.thinking")) if self.is_moving_on else None
        return Controls(line, buttons=(TO_THE_LIST, *share, next_button(app, self.play)))

    def _title(self, app: App) -> Message:
        if exercise := course().get(self.play.id):
            return exercise.title
        if isinstance(game := self.sort, Play):
            day = app.world.date_of(game.ended_ms or 0)
            return message("puzzle.from", day=day)
        return level_name(self.play.level)

    @property
    def _task(self) -> Line:
        if isinstance(self.sort, Play):
            detail = message("puzzle.shuffled", game=title(self.sort))
        else:
            detail = message("panel.title", title=size_rule("puzzle.start", self.play.level))
        return Line(message("greeting.puzzle"), detail)

    def _ending(self, app: App) -> Ending:
        if self.is_given_up:
            return shown_ending()
        return solved_ending(app, self.play, message("puzzle.solved"), news=self.news)

    def offers(self, app: App) -> Offers:
        delete = Button(message("menu.put-away"), act.PUT_AWAY(), is_irreversible=True)
        buttons = (GIVE_UP,) if self._is_listed or self.is_replay else (delete, GIVE_UP)
        return Offers(buttons if self.desk.is_open else (), game=self.stored_game())

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        desk = self.desk
        if not desk.is_open:
            return self
        if not all(desk.editor.pegs):
            return self, Tell(message("puzzle.fill"))
        if desk.editor.pegs != self.play.game.secret:  # Show which rows it does not fit.
            return self.with_desk(replace(desk, card="check"))
        if self.is_given_up:
            ended = replace(desk, is_open=False, card=None, reading=None)
            return replace(self, desk=ended), Say(message("puzzle.shown"))
        if self.is_replay:
            return self, Close(), Open(Route.PUZZLE, (self.play.id,)), Say(message("puzzle.solved"))
        play = self.play.confirm(app.now.ms)
        return saved.with_play(self, app, play, Save(play), Say(message("puzzle.solved")))

    @takes(act.GIVE_UP)
    def on_give_up(self, app: App) -> Update:
        return self._given_up().with_desk(show_way(self.desk, self.play.given))

    @takes(act.SHOW_ROW)
    def on_show_row(self, app: App) -> Update:
        """Skipping to the answer counts as giving up."""
        return self._given_up().with_desk(show_row(self.desk))

    @takes(act.IN_SHORT)
    def on_in_short(self, app: App) -> Update:
        """The solution in short gives the answer away, so that too counts as giving up."""
        return self._given_up().with_desk(in_short(self.desk))

    def _given_up(self) -> Self:
        """Mark the puzzle as given up, unless it is already solved."""
        return replace(self, is_given_up=self.is_given_up or self.desk.is_open)

    @takes(act.AGAIN)
    def on_again(self, app: App) -> Update:
        return self, Close(), Open(Route.PUZZLE, (self.play.id, "again"))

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

    def _find_sort(self, app: App) -> Steps[Play | Literal["endless"]]:
        """Work the sort out from the puzzle itself, so that it is the same after a reload."""
        return (yield from source_of(self.play, app.store)) or "endless"

    def _next_of_its_sort(self, app: App) -> Steps[Play | None]:
        if self.sort == "endless":
            stars = nearest_offered(self.play.level, self.desk.stars or 1)
            return (yield from new_puzzle(self.play.level, stars, app.world.rng))
        others = (p for p in unsolved((yield from mistakes(app.store))) if p.id != self.play.id)
        return next((app.store.find(each.id) or each for each in others), None)

    def _go_on(self, puzzle: Play | None) -> Update:
        if not puzzle:
            return self, Close(), Tell(message("practice.no-more"))
        return self, Close(), Save(puzzle), Open(Route.PUZZLE, (puzzle.id,))
