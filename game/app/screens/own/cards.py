"""What the coach says of an own board: the codes that fit, why none does, or its own next row."""

from game.app import actions as act
from game.app.coach.verdicts import Suggestion
from game.app.frame.card import Card, ShortLine
from game.app.frame.controls import Button, Line
from game.app.routes import Route
from game.app.screens.own.parts import digits_in_words, size_line
from game.app.text.language import message
from game.app.text.phrases import rows_named, whole_hint
from game.solver.codes.conflicts import MOST_SETS, Conflict
from game.solver.codes.position import Candidates, Position

MOST_LISTED = 60
_IN_SHORT = Button(message("short.title"), act.WAY())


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
    if outcome_of(found) == "won":
        return Line(message("own.the-code"))
    how = message("own.can-correct") if len(found.history) < 3 else None
    show = Button(message("status.show"), act.CODES(), look="tinted")
    return Line(message("own.fit", n=found.size), how, show if found.size <= MOST_LISTED else None)


def has_one_answer(found: Position | Conflict | None) -> bool:
    """Whether the rows are a riddle that is yet to be solved: one code fits, and is not shown."""
    return isinstance(found, Position) and found.size == 1 and outcome_of(found) != "won"


def riddle_card() -> Card:
    """Make the card that offers help with a riddle, without giving its answer away."""
    tip = Button(message("own.give-tip"), act.GO_ON(), look="tinted")
    answer = Button(message("own.show-answer"), act.CODES(), is_irreversible=True)
    return Card(message("panel.codes", n=1), link=_IN_SHORT, buttons=(tip, answer))


def codes_card(position: Position) -> Card:
    codes = tuple(Candidates(position))
    if position.size > 1:
        kicker, aside = message("panel.codes", n=position.size), (message("own.several"),)
        return Card(kicker, aside=aside, codes=codes, takes_focus=True)
    buttons = (
        Button(message("own.send"), act.CHALLENGE()),
        Button(message("sheet.print"), act.PRINT()),
    )
    link = _IN_SHORT if has_one_answer(position) else None
    return Card(message("own.answer"), link=link, codes=codes, buttons=buttons, takes_focus=True)


def conflict_card(conflict: Conflict) -> Card:
    """Make the card that says why no code fits. It lists every correction that would do."""
    (first, *others), fixes, with_repeats, if_exact_only = conflict
    said = [message(f"own.clash-{min(len(first), 3)}", rows=rows_named(first))]
    said += [message("own.nor", rows=list(map(rows_named, others[: MOST_SETS - 2])))] * bool(others)
    said += [message("own.more-sets")] * (len(conflict.sets) == MOST_SETS)
    buttons = []
    if if_exact_only:
        said.append(message("own.if-exact-only", n=if_exact_only))
        buttons.append(Button(message("own.exact-only"), act.EXACT_ONLY(), look="tinted"))
    if with_repeats:
        said.append(message("own.if-repeats", n=with_repeats))
        buttons.append(Button(message("own.allow"), act.ALLOW_REPEATS(), look="tinted"))
    if fixes or not buttons:
        said.append(message("own.fixes", n=len(fixes)) if fixes else message("own.no-fix"))
    lines = (
        ShortLine(
            message("own.fix", row=row, hint=whole_hint(hint)),
            message("own.would-fit", n=codes),
            act.FIX(index),
        )
        for index, (row, hint, codes) in enumerate(fixes)
    )
    know = Button(message("own.know"), act.KNOW_CODE())
    return Card(
        message("own.none"), tuple(said), lines=tuple(lines), buttons=(*buttons, know), is_low=True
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
