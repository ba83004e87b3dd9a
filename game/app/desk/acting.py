"""Which part of a desk takes a command: the open notes, the card, the row or the coach."""

from collections.abc import Callable
from dataclasses import replace

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.desk import coaching, editing, marking
from game.app.desk.desk import Desk
from game.app.shell.effects import Changed, Effects, apart
from game.app.shell.screen import Update


def handle(
    desk: Desk,
    command: Command,
    by_screen: Callable[[], Update | None],
    with_desk: Callable[[Changed[Desk]], Update],
) -> Update | None:
    """Handle a command for a screen that has a desk. Returns None if nothing takes it.

    Open notes and an open card lie on top, so they come first. Then the screen's own handlers get
    their turn, through `by_screen`, and last the desk. `with_desk` puts a changed desk back.
    """
    if desk.is_marking and (changed := marking.WHILE_OPEN.take(desk, command)):
        return with_desk(changed)
    if desk.card and is_one_of(command, act.BACK, act.CLOSE_CARD):
        return with_desk(replace(desk, card=None))
    if update := by_screen():
        return update
    if desk.is_marking and is_one_of(command, act.SLOT):  # A tap on the row closes the notes.
        desk = replace(desk, is_marking=False)
    for actions, applies in (
        (editing.ACTIONS, desk.is_open),
        (marking.ACTIONS, desk.is_solving),
        (coaching.ACTIONS, True),
    ):
        if applies and (changed := actions.take(desk, command)):
            return with_desk(changed)
    return None


def settle(before: Desk, changed: Changed[Desk]) -> tuple[Desk, Effects]:
    """Return the desk after a change and all that follows from it, with the effects of both."""
    desk, effects = apart(changed)
    desk, said = apart(coaching.settled(before, desk))
    return desk, effects + said
