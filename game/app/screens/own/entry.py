"""Entering a row's hint on an own board, with the bars of counts or with the digit keys."""

from dataclasses import replace

from game.app import actions as act
from game.app.commands import Handlers
from game.app.desk.controls import keys_of
from game.app.desk.desk import Counts, Desk
from game.app.frame.controls import Choice, Keys, Segment
from game.app.playing.boards import check_turn
from game.app.shell.effects import Changed, Say, Tell
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.rules import Level, Row

ACTIONS = Handlers[Desk, Changed[Desk]]()

_KEYS: Keys = {
    "Enter": act.CONFIRM(),
    "Ctrl+z": act.UNDO(),
    **dict.fromkeys(".,", act.TO_HINTS()),  # A Swedish keypad has a comma.
}


@ACTIONS.on(act.GIVE)
def give(desk: Desk, part: act.HintPart, count: int) -> Changed[Desk]:
    if count > desk.level.pegs:
        key = "unreadable.turn-many.digits" if desk.level.has_digits else "unreadable.turn-many"
        return desk, Tell(message(key, n=desk.level.pegs, given=count))
    counts = desk.counts._replace(**{part: count})
    if not desk.level.scoring.tells_misplaced:  # One count is the whole hint.
        counts = counts._replace(misplaced=0)
    said = message("panel.title", title=message(f"hint.{part}", n=count))
    return replace(desk, counts=counts, card=None), Say(said)


@ACTIONS.on(act.TYPE)
def type_count(desk: Desk, count: int) -> Changed[Desk]:
    """Take a digit key as the exact count, the next as the misplaced one, and then start over."""
    desk = desk if None in desk.counts else replace(desk, counts=Counts())
    return give(desk, "exact" if desk.counts.exact is None else "misplaced", count)


@ACTIONS.on(act.UNTYPE)
def take_back_count(desk: Desk) -> Changed[Desk]:
    exact, misplaced = desk.counts
    has_both = misplaced is not None and desk.level.scoring.tells_misplaced
    return replace(desk, counts=Counts(exact if has_both else None))


@ACTIONS.on(act.TO_HINTS)
def end_row(desk: Desk) -> Changed[Desk]:
    return replace(desk, ended_row=desk.editor), Say(message("own.no-hint"))


def fault_in_turn(level: Level, row: Row, counts: Counts) -> Message | None:
    """Say why the row cannot have this hint, if it cannot.

    At least one count must be given, so that a forgotten hint is not taken for "none".
    """
    try:
        check_turn(level, row, counts.hint)
    except Unreadable as error:
        return error.cause
    return message("own.no-hint") if counts == Counts() else None


def bars(desk: Desk) -> tuple[Choice, ...]:
    """Make a bar for each count that the board's hints tell. They give way to the coach's card."""
    both = _bar(desk, "exact"), _bar(desk, "misplaced")
    return () if desk.card else both if desk.level.scoring.tells_misplaced else both[:1]


def entry_keys(desk: Desk) -> Keys:
    """Add to the desk's keys. Once the row is full or ended by a full stop, digits give counts."""
    if desk.is_marking:
        return keys_of(desk)
    keys = {**keys_of(desk), **_KEYS}
    if desk.is_open:
        keys["x"] = act.MOVE(1)  # It leaves a blank, as in a board link.
    if desk.editor.selected is None or desk.editor == desk.ended_row or not desk.is_open:
        keys |= {str(n): act.TYPE(n) for n in range(10)}
        keys |= {"Backspace": act.UNTYPE()} if desk.counts != Counts() else {}
    return keys


def _bar(desk: Desk, part: act.HintPart) -> Choice:
    given = getattr(desk.counts, part)
    segments = (
        Segment(str(n), act.GIVE(part, n), n == given, message(f"hint.{part}", n=n))
        for n in range(desk.level.pegs + 1)
    )
    return Choice(message(f"own.{part}"), tuple(segments), part)
