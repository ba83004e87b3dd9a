"""A step of reasoning as pages: where to look, the arithmetic, and the conclusion."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.app.coach.arguments import Argument, Case, concluded
from game.app.coach.pages import Light, Marks, Page, Reminder, Tip
from game.app.coach.terms import (
    bulk,
    clauses,
    only_there,
    pegs,
    places_named,
    rows_named,
    stated,
)
from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import Colour, History, Level
from game.rules.levels import most_times
from game.solver.deduction.board import PLAIN
from game.solver.deduction.facts import (
    COLOURS_AT,
    PLACES,
    PLACES_OF,
    Facts,
    at,
    at_least,
    by_the_rules,
    placed,
    plainest,
    ruled_out,
    spell,
    together,
)
from game.solver.deduction.reasoner import Step
from game.solver.deduction.sums import Move, Rule, Technique

MOST_CROSSES = 2  # that are listed, when a row's pegs are all found to be in the wrong place
PAGE_BULK = 5  # two sentences that name more than this get a page each


def step_tip(level: Level, history: History, step: Step, earlier: Sequence[Step]) -> Tip:
    """A fact from one of the earlier steps is recalled with the rows that showed it."""
    pages = _supposition(level, history, step) if step.chain else _direct(level, history, step)
    sourced = (
        page._replace(known=tuple(_sourced(each, earlier) for each in page.known)) for page in pages
    )
    marks = Marks(*ruled_out(level, step.after - step.before))
    return Tip(title(step.technique), tuple(sourced), marks)


def title(technique: Technique) -> Message:
    match technique:
        case "tidy":
            return message("technique.tidy")
        case "count-colours":
            return message("technique.count-colours")
        case "count-places":
            return message("technique.count-places")
        case "outside":
            return message("technique.outside")
        case "no-white":
            return message("technique.no-white")
        case "compare":
            return message("technique.compare")
        case "add":
            return message("technique.add")
        case "suppose":
            return message("technique.suppose")
        case _:
            assert_never(technique)


def in_brief(level: Level, history: History, step: Step) -> list[Page]:
    """For a step that is one of several on the way to something."""
    if step.chain:
        return list(_supposition(level, history, step))
    (move,) = step.proof
    known = _reminders(level, plainest(step.before, move.leans_on))
    return _link(Case(level, history, move), "so.plain", known) + _sequel(level, step)


def _direct(level: Level, history: History, step: Step) -> Iterator[Page]:
    (move,) = step.proof
    case = Case(level, history, move)
    argument = case.argument()
    known = _reminders(level, plainest(step.before, move.leans_on))
    yield Page(
        _sentences(argument.given, argument.aside), case.light(case.shown), argument.question
    )
    reasons = _sentences(*argument.reasons, argument.gloss)
    yield from _paged(reasons, case.light(case.counted), known)
    said = _sentences(*_conclusions(case, argument, "so.plain"))
    yield from _paged(said, case.light(move.finds.claims))
    yield from _sequel(level, step)


def _supposition(level: Level, history: History, step: Step) -> Iterator[Page]:
    idea = stated(level, step.supposed)
    light = Light(step.rows, assumed=placed(level, step.supposed))
    key = "suppose.question" if step.rows else "suppose.question.none"
    question = message(key, rows=rows_named(step.rows), n=len(step.rows))
    yield Page((message("suppose.idea", facts=idea),), light, question)
    state = (step.before | step.supposed).widened()
    unsaid: list[Move] = []
    for move in step.proof:
        if move.finds and move.sum.rule in PLAIN:
            unsaid.append(move)
        else:
            leans_on = plainest(state, _traced(move.leans_on, unsaid))
            supposed = (leans_on - step.before) | _nowhere_else(leans_on, step.before)
            known = _reminders(level, (leans_on & step.before) - (supposed & by_the_rules(level)))
            recalled = _so_far(level, move, supposed, leans_on & step.before)
            pages = _link(Case(level, history, move), "so.then", known, recalled)
            for page in pages:
                shown = (state | move.finds if page is pages[-1] else state) - step.before
                yield page._replace(light=page.light._replace(assumed=placed(level, shown)))
        state |= move.finds.widened()
    verdict = message("suppose.wrong", facts=stated(level, step.supposed.opposite))
    yield Page((verdict,), Light(step.rows))
    yield from _sequel(level, step)


def _so_far(level: Level, move: Move, supposed: Facts, recalled: Facts) -> Message | None:
    """What the move needs of the supposition, and which pegs of its rows that rules out."""
    if not supposed:
        return None
    crossed = (move.leans_on - supposed - recalled).false & PLACES if move.sum.rows else 0
    for colour, place, _ in spell(crossed):
        if recalled & Facts(COLOURS_AT[place], at_least(colour, 1)):
            crossed &= ~at(place, colour)
    key = "suppose.so-far.hence" if crossed else "suppose.so-far"
    return message(key, facts=stated(level, supposed), pegs=pegs(crossed))


def _link(
    case: Case, key: str, known: tuple[Reminder, ...], supposed: Message | None = None
) -> list[Page]:
    """A move in as few pages as it can be followed in."""
    argument = case.argument()
    given, reasons = argument.given, argument.reasons
    found = () if case.fails else _conclusions(case, argument, key)
    opening = []
    if len(case.numbers) == 2:
        opening.append(Page(_sentences(given, argument.aside), case.light(case.shown)))
    elif case.earned == [0] and found and case.rule.technique.startswith("count"):
        reasons = (given,)
    elif found and (case.numbers or argument.gloss or case.move.focus):
        is_brief = argument.gloss and bulk([*reasons, *found]) <= PAGE_BULK
        if is_brief and case.rule.technique != "outside":
            reasons = (message("term.and", head=given, last=reasons[0]),)
        else:
            reasons = (given, *reasons)
    pages = _paged(_sentences(*reasons, *found), case.light(case.counted), known, supposed)
    return opening + pages


def _conclusions(case: Case, argument: Argument, key: str) -> Sequence[Message]:
    finds = case.move.finds
    if case.rule is Rule.PLACES_SPENT and finds.false.bit_count() > MOST_CROSSES:
        return [message(f"{key}.crosses", pegs=pegs(finds.false))]
    if case.rule is Rule.COLOURS_NEEDED and not case.move.focus and key == "so.plain":
        finds = Facts(case.may)  # All that the arithmetic named, whether or not it is news.
    if case.rule is Rule.NO_WHITE and finds.false.bit_count() <= MOST_CROSSES:
        argument = argument._replace(conclusions=())
    said = argument.conclusions or concluded(case.level, finds)
    return [each._replace(key=key) if each.key == "so.plain" else each for each in said]


def _sequel(level: Level, step: Step) -> list[Page]:
    """The places for which the step leaves one colour, and what was crossed out there before."""
    moves = [move for move in step.sequel if move.sum.rule is Rule.LAST_COLOUR]
    if not moves:
        return []
    left = together(move.finds for move in moves).true & PLACES
    colours = [claim.colour for claim in spell(left)]
    said: tuple[Message, ...] = (message("so.leaves.several", pegs=pegs(left)),)
    if len(colours) == 1:
        said = (
            message("so.look", where=places_named(left)),
            message("so.leaves", colour=colours[0]),
        )
    crosses = together(move.leans_on for move in moves) & step.before
    known = _reminders(level, crosses)
    if len(moves) > 1 and len(known) > MOST_CROSSES:  # To list them all would crowd out the board.
        known = (Reminder(message("fact.crossed"), crosses - by_the_rules(level)),)
    return [Page(said, Light(step.rows), known=known)]


def _traced(facts: Facts, unsaid: list[Move]) -> Facts:
    """The facts, with those that went without saying replaced by what they came from."""
    for move in reversed(unsaid):
        if facts & move.finds.widened():
            rules_out = facts.false & move.finds.false
            came_from = move.leans_on if rules_out else Facts(move.leans_on.true)
            facts = (facts - move.finds.widened()) | came_from
    return facts


def _nowhere_else(facts: Facts, certain: Facts) -> Facts:
    """What turns a supposed "red is in place 1" into "red is only in place 1"."""
    supposed = (facts - certain).true
    filled = (only_there(facts, colour) for colour in Colour if supposed & PLACES_OF[colour])
    return together(filled)


def _reminders(level: Level, facts: Facts) -> tuple[Reminder, ...]:
    rules = by_the_rules(level)
    limits = (facts & rules) - together(only_there(facts, colour) for colour in Colour)
    known = [Reminder(text, said - rules) for text, said in clauses(level, facts - limits)]
    if limits:
        known.append(Reminder(message("fact.limit", most=how_often(most_times(level))), None))
    return tuple(known)


def _sourced(reminder: Reminder, earlier: Sequence[Step]) -> Reminder:
    text, facts = reminder
    steps = [step for step in earlier if facts and (step.after - step.before) & facts]
    rows = sorted({row for step in steps for row in step.rows})
    if not rows or not all(step.rows for step in steps):
        return reminder
    return Reminder(message("fact.from", fact=text, rows=rows_named(rows)), facts)


def _sentences(*said: Message | None) -> tuple[Message, ...]:
    return tuple(message("term.sentence", clause=clause) for clause in said if clause)


def _paged(
    sentences: Sequence[Message],
    light: Light,
    known: tuple[Reminder, ...] = (),
    supposed: Message | None = None,
) -> list[Page]:
    """Two short sentences to a page, or one long. The reasons recall what they lean on."""
    pages: list[tuple[Message, ...]] = []
    for sentence in sentences:
        if pages and _has_room(pages[-1], sentence):
            pages[-1] += (sentence,)
        else:
            pages.append((sentence,))
    return [
        Page(said, light) if _concludes(said[0]) else Page(said, light, None, known, supposed)
        for said in pages
    ]


def _has_room(page: tuple[Message, ...], sentence: Message) -> bool:
    """A reason that follows a conclusion starts a new thought, and so a new page."""
    is_new_thought = _concludes(page[0]) and not _concludes(sentence)
    return len(page) == 1 and not is_new_thought and bulk([page, sentence]) <= PAGE_BULK


def _concludes(sentence: Message) -> bool:
    clause = sentence.values["clause"]
    return isinstance(clause, Message) and clause.key.startswith("so.")
