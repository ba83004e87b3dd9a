"""What the coach says of an own board: the codes that fit, why none does, or its own next row."""

from game.app import actions as act
from game.app.coach.verdicts import Suggestion
from game.app.frame.card import Card
from game.app.frame.controls import Button, Line
from game.app.routes import Route
from game.app.screens.own.parts import digits_in_words, size_line
from game.app.text.language import message
from game.app.text.phrases import rows_named, whole_hint
from game.solver.codes.conflicts import MOST_SETS, Conflict
from game.solver.codes.position import Candidates, Position

MOST_LISTED = 60


def count_line(found: Position | Conflict | None) -> Line:
    if found is None:
        return Line(message("status.thinking"))
    if isinstance(found, Conflict):
        why = Button(message("own.why"), act.CODES(), look="tinted")
        return Line(message("panel.title", title=message("own.none")), button=why)
    if not found.history:
        return Line(
            message("own.start"), button=Button(message("own.resize"), act.DIALOG(Route.BOARDS))
        )
    how = message("own.can-correct") if len(found.history) < 3 else None
    show = Button(message("status.show"), act.CODES(), look="tinted")
    return Line(message("own.fit", n=found.size), how, show if found.size <= MOST_LISTED else None)


def codes_card(position: Position) -> Card:
    kicker, codes = message("panel.codes", n=position.size), tuple(Candidates(position))
    aside = (message("own.several"),) if position.size > 1 else ()
    return Card(kicker, aside=aside, codes=codes, takes_focus=True)


def conflict_card(conflict: Conflict, page: int) -> Card:
    """Make the card that says why no code fits. It has a page for each possible correction."""
    (first, *others), fixes, with_repeats = conflict
    said = [message(f"own.clash-{min(len(first), 3)}", rows=rows_named(first))]
    said += [message("own.nor", rows=list(map(rows_named, others[: MOST_SETS - 2])))] * bool(others)
    said += [message("own.more-sets")] * (len(conflict.sets) == MOST_SETS)
    ways, buttons = [], []
    if with_repeats:
        ways.append(message("own.if-repeats", n=with_repeats))
        buttons.append(Button(message("own.allow"), act.ALLOW_REPEATS(), look="tinted"))
    if fixes:
        row, hint, codes = fixes[page]
        ways.append(message("own.if-hint", row=row, hint=whole_hint(hint), n=codes))
        buttons.append(Button(message("own.fix", row=row), act.FIX(), look="tinted"))
    if len(fixes) > 1:
        other = message("own.other-fix")
        buttons.append(Button(other, act.OTHER_FIX(), look="icon", icon="right"))
    return Card(
        message("own.none"),
        (*said, *(ways or [message("own.no-fix")])),
        link=Button(message("own.know"), act.KNOW_CODE()),
        page=page + 1,
        pages=len(fixes) if len(fixes) > 1 else 0,
        buttons=tuple(buttons),
    )


def guess_card(found: Position | None, guess: Suggestion | None) -> Card:
    title, task = message("menu.guesser"), message("guesser.task")
    if found and (outcome := outcome_of(found)):
        heading = message(f"guesser.{outcome}", n=len(found.history))
        return Card(title, (message(f"guesser.{outcome}.text"),), heading)
    if not (found and guess):
        return Card(title, (message("status.thinking"),), is_busy=True)
    if not (played := len(found.history)):
        size, level = size_line(found.level), found.level
        if level.has_digits:
            said = message("guesser.digits", size=size, digits=digits_in_words(level.palette))
            return Card(title, (said,), task=task)
        return Card(
            title, (message("guesser.start", size=size),), codes=(level.palette,), task=task
        )
    aside = (message("own.can-correct"),) if played == 1 else ()
    return Card(message("guesser.codes", n=found.size), guess.sentences, aside=aside, task=task)


def outcome_of(position: Position) -> str | None:
    if any(hint.exact == position.level.pegs for _, hint in position.history):
        return "won"
    return None if position.rows_left else "lost"
