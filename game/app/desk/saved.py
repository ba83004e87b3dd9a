"""Keeping a desk and its stored game in step. The game screen and the puzzle screen use this."""

from game.app.desk.coaching import with_aids
from game.app.desk.desk import Desk, Draft, Purpose
from game.app.frame.frame import Chip
from game.app.kinds import can_be_deleted
from game.app.kinds.titles import short_title, title
from game.app.playing.play import Play
from game.app.shell.screen import App


def desk_of(play: Play, purpose: Purpose = "guess") -> Desk:
    return Desk(play.level, play.game.history, _draft(play), purpose, is_open=not play.over)


def chip_of(play: Play) -> Chip:
    return Chip(short_title(play), title(play))


def stage_of(play: Play) -> str:
    """Name the game and how far it has come. A question about it lapses when this changes."""
    return f"{play.id} {play.rows_played} {play.outcome}"


def with_work_from(desk: Desk, play: Play) -> Play:
    """Copy the desk's unfinished row, notes and help into the game, unless that is over."""
    if play.over:
        return play
    shown = play.shown | {len(desk.history) + 1} if desk.was_shown_a_row else play.shown
    assisted = play.assisted or desk.is_helped
    return play._replace(**desk.draft._asdict(), assisted=assisted, shown=shown)


def following(play: Play, desk: Desk, app: App) -> Desk:
    """Bring the desk up to date with its game, after a move here or in another tab."""
    later = desk.moved_on(play.game.history, _draft(play), is_open=not play.over)
    return with_aids(later, app.shared, has_new_row=later.history != desk.history)


def should_save_again(play: Play, app: App) -> bool:
    """Whether a game whose save is missing should be saved again from this tab's copy.

    A challenge or a puzzle is left alone unless storage was damaged: another tab has deleted it.
    """
    is_deleted = can_be_deleted(play.kind) and "damaged" not in app.store.storage.troubles
    return not (play.over or play.untouched or is_deleted)


def _draft(play: Play) -> Draft:
    return Draft(play.editor, play.held, play.notes)
