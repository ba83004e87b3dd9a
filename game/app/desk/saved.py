"""A screen whose desk is that of a stored game. The two are kept in step."""

from dataclasses import dataclass, replace
from typing import Self, cast

from game.app.desk.desk import Desk, Draft, Purpose
from game.app.desk.desk_screen import DeskScreen
from game.app.frame.frame import Chip
from game.app.kinds import can_be_deleted
from game.app.kinds.titles import short_title, title
from game.app.playing.play import Play
from game.app.shell.effects import Changed, Effect, Save, apart
from game.app.shell.screen import App, Update


def desk_of(play: Play, purpose: Purpose = "guess") -> Desk:
    return Desk(play.level, play.game.history, _draft(play), purpose, is_open=not play.over)


def chip_of(play: Play) -> Chip:
    return Chip(short_title(play), title(play))


@dataclass(frozen=True)
class SavedScreen(DeskScreen):
    play: Play
    address: str  # Where it was found. An old result has its id, though its level has moved on.

    @property
    def is_saved(self) -> bool:
        return True

    def place(self) -> tuple[str, ...]:
        return (self.address,)

    def stored_game(self) -> Play:
        return self.play

    def subject(self) -> str:
        return f"{self.play.id} {self.play.rows_played} {self.play.outcome}"

    def with_desk(self, changed: Changed[Desk], *more: Effect) -> Update:
        screen, effects = apart(super().with_desk(changed, *more))
        desk, play = cast(Self, screen).desk, self.play
        if self.is_saved and not play.over:
            play = play._replace(**desk.draft._asdict(), assisted=play.assisted or desk.is_helped)
        if play == self.play:
            return screen, effects
        return replace(self, desk=desk, play=play), Save(play), effects

    def with_play(self, app: App, play: Play, *effects: Effect) -> Update:
        """At a later stage of the same game."""
        desk = self.desk.moved_on(play.game.history, _draft(play), is_open=not play.over)
        desk = self.aided(app, desk)
        screen, more = apart(replace(self, play=play, desk=desk).with_desk(desk))
        return screen, effects, more

    def caught_up(self, app: App) -> Update:
        play, stored = self.play, app.store.find(self.address)
        if stored is None:
            is_deleted = can_be_deleted(play.kind) and "damaged" not in app.store.storage.troubles
            if not (play.over or play.untouched or is_deleted):
                return self, Save(play)  # Its save is gone or damaged, but this tab still has it.
        elif stored.id != play.id:
            if play.over and app.shared.is_acting:  # The action is for the game that was shown.
                return replace(self, address=play.id)
            return self.open(app, self.address)
        elif stored != play:
            return self.with_play(app, stored)
        return super().caught_up(app)


def _draft(play: Play) -> Draft:
    return Draft(play.editor, play.held, play.notes)
