"""Keeping a desk and its stored game in step. The game screen and the puzzle screen use this."""

from dataclasses import replace
from typing import Any, ClassVar, Protocol, cast

from game.app.desk.coaching import with_aids
from game.app.desk.desk import Desk, Draft, Purpose
from game.app.desk.desk_screen import DeskScreen
from game.app.frame.frame import Chip
from game.app.kinds import can_be_deleted
from game.app.kinds.titles import short_title, title
from game.app.playing.play import Play
from game.app.shell.effects import Changed, Effect, Save, apart
from game.app.shell.screen import App, Update


class GameOnDesk(Protocol):
    """A `DeskScreen` whose desk shows the stored game `play`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def desk(self) -> Desk: ...
    @property
    def play(self) -> Play: ...
    def with_desk(self, changed: Changed[Desk]) -> Update: ...


def desk_of(play: Play, purpose: Purpose = "guess") -> Desk:
    return Desk(play.level, play.game.history, _draft(play), purpose, is_open=not play.over)


def chip_of(play: Play) -> Chip:
    return Chip(short_title(play), title(play))


def stage_of(play: Play) -> str:
    """Name the game and how far it has come. A question about it lapses when this changes."""
    return f"{play.id} {play.rows_played} {play.outcome}"


def save_work(screen: GameOnDesk) -> Update:
    """Store the desk's unfinished row, notes and help in the game, unless that is over."""
    play = _with_work_from(screen.desk, screen.play)
    changed = cast(DeskScreen, replace(screen, play=play))
    return changed if play == screen.play else (changed, Save(play))


def _with_work_from(desk: Desk, play: Play) -> Play:
    """Copy the desk's unfinished row, notes and help into the game, unless that is over."""
    if play.over:
        return play
    shown = play.shown | {len(desk.history) + 1} if desk.was_shown_a_row else play.shown
    assisted = play.assisted or desk.is_helped
    return play._replace(**desk.draft._asdict(), assisted=assisted, shown=shown)


def with_play(screen: GameOnDesk, app: App, play: Play, *effects: Effect) -> Update:
    """Show a later stage of the screen's game, after a move here or in another tab."""
    desk = screen.desk.moved_on(play.game.history, _draft(play), is_open=not play.over)
    desk = with_aids(desk, app.shared, has_new_row=desk.history != screen.desk.history)
    later, more = apart(replace(screen, play=play, desk=desk).with_desk(desk))
    return later, effects, more


def should_save_again(play: Play, app: App) -> bool:
    """Whether a game whose save is missing should be saved again from this tab's copy.

    A challenge or a puzzle is left alone unless storage was damaged: another tab has deleted it.
    """
    is_deleted = can_be_deleted(play.kind) and "damaged" not in app.store.storage.troubles
    return not (play.over or play.untouched or is_deleted)


def _draft(play: Play) -> Draft:
    return Draft(play.editor, play.held, play.notes)
