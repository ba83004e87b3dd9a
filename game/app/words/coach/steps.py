"""A step of reasoning as pages: where to look, the arithmetic, and the conclusion."""

from collections.abc import Iterator, Sequence

from game.app.words.coach.arguments import Argument, Case
from game.app.words.coach.pages import Light, Marks, Page, Reminder, Tip
from game.app.words.coach.terms import clauses, how_often, only_there, pegs, rows_named, stated
from game.app.words.language import Message, message
from game.rules import Colour, History, Level
from game.solver.deduction.board import PLAIN
from game.solver.deduction.facts import (
    COLOURS_AT,
    PLACES,
    PLACES_OF,
    Facts,
    at,
    at_least,
    by_the_rules,
    most_times,
    placed,
    plainest,
    ruled_out,
    spell,
    together,
)
from game.solver.deduction.reasoner import Step
from game.solver.deduction.sums import Move, Rule

MOST_CROSSES = 2  # that are listed, when a row's pegs are all found to be in the wrong place


def step_tip(level: Level, history: History, step: Step, earlier: Sequence[Step]) -> Tip:
    """A fact from one of the earlier steps is recalled with the rows that showed it."""
    pages = _supposition(level, history, step) if step.chain else _direct(level, history, step)
    sourced = (
        page._replace(known=tuple(_sourced(each, earlier) for each in page.known)) for page in pages
    )
    marks = Marks(*ruled_out(level, step.after - step.before))
    return Tip(message(f"technique.{step.technique}"), tuple(sourced), marks)


def in_brief(level: Level, history: History, step: Step) -> list[Page]:
    """For a step that is one of several on the way to something."""
    if step.chain:
        return list(_supposition(level, history, step))
    (move,) = step.proof
    known = _reminders(level, plainest(step.before, move.leans_on))
    return _link(Case(level, history, move), "so.plain", known) + _paged(_sequel(step), Light())


def _direct(level: Level, history: History, step: Step) -> Iterator[Page]:
    (move,) = step.proof
    case = Case(level, history, move)
    argument = case.argument()
    known = _reminders(level, plainest(step.before, move.leans_on))
    yield Page(
        _sentences(argument.given, argument.aside), case.light(case.shown), argument.question
    )
    yield Page(_sentences(argument.tally, argument.squeeze), case.light(case.counted), known=known)
    said = _sentences(*_conclusions(case, argument, "so.plain"))
    yield from _paged([*said, *_sequel(step)], case.light(move.finds.claims))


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
    yield Page((verdict, *_sequel(step)), Light(step.rows))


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
    given, tally, squeeze = argument.given, argument.tally, argument.squeeze
    found = () if case.fails else _conclusions(case, argument, key)
    opening, on_first = [], 2
    if len(case.numbers) == 2:
        opening.append(Page(_sentences(given, argument.aside), case.light(case.shown)))
        said, on_first = _sentences(tally, squeeze, *found), 1
    elif case.fails:
        said = _sentences(tally, squeeze)
    elif case.move.focus or case.rule.technique == "outside":
        said = _sentences(given, tally, squeeze, *found)
    elif case.earned == [0]:
        said = _sentences(given, *found)
    elif case.numbers or squeeze:
        said = _sentences(message("term.and", head=given, last=tally), *found)
    else:
        said = _sentences(tally, *found)
    light = case.light(case.counted)
    first = Page(said[:on_first], light, known=known, supposed=supposed)
    return [*opening, first, *_paged(said[on_first:], light)]


def _conclusions(case: Case, argument: Argument, key: str) -> Sequence[Message]:
    finds = case.move.finds
    if case.rule is Rule.PLACES_SPENT and finds.false.bit_count() > MOST_CROSSES:
        return [message(f"{key}.crosses", pegs=pegs(finds.false))]
    if case.rule is Rule.COLOURS_NEEDED and not case.move.focus and key == "so.plain":
        finds = Facts(case.may)  # All that the arithmetic named, whether or not it is news.
    if case.rule is Rule.NO_WHITE and finds.false.bit_count() <= MOST_CROSSES:
        argument = argument._replace(conclusions=())
    said = argument.conclusions or [message("so.plain", facts=stated(case.level, finds))]
    return [each._replace(key=key) if each.key == "so.plain" else each for each in said]


def _sequel(step: Step) -> list[Message]:
    """The places for which the step leaves one colour."""
    left = together(move.finds for move in step.sequel if move.sum.rule is Rule.LAST_COLOUR)
    return [message("so.leaves", pegs=pegs(left.true & PLACES))] if left else []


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


def _paged(sentences: Sequence[Message], light: Light) -> list[Page]:
    return [Page(tuple(sentences[at : at + 2]), light) for at in range(0, len(sentences), 2)]
