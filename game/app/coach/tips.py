"""Choosing what to tell a player who asks for a tip."""

from typing import NamedTuple

from game.app.coach.pages import Light, Marks, Page, Tip, Told
from game.app.coach.steps import in_brief, step_tip
from game.app.coach.terms import clauses, stated
from game.app.text.language import message
from game.rules import History, Level, Row
from game.solver.deduction.facts import (
    COLOURS_AT,
    COUNTS,
    PLACES,
    Facts,
    at,
    at_least,
    black_claims,
    by_the_rules,
    codes_with,
    hint_claims,
    noted,
    placed,
    ruled_out,
    together,
)
from game.solver.deduction.questions import Topic, open_question
from game.solver.deduction.reasoner import Reasoner, Step, leading_to, reasoner_for
from game.steps import Steps

LONGEST_DISPROOF = 12  # pages; past that, a code that breaks the note is quicker to check


class _Shown(NamedTuple):
    step: Step
    rows_played: int


class _Doubted(NamedTuple):
    note: Facts
    is_disproved: bool


class _Reminded(NamedTuple):
    row: int


def next_tip(level: Level, history: History, notes: Marks, told: Told, draft: Row) -> Steps[Tip]:
    """A wrong note comes first, then a reminder, then the easiest step that says the most."""
    if not history:
        return Tip(message("coach.start"), (Page((message("coach.start.text"),)),), is_help=False)
    reasoner = yield from reasoner_for(level, history)
    shown = _shown(told)
    believed = together(each.step.after - each.step.before for each in shown) | noted(level, *notes)
    known, _ = reasoner.board.settle(by_the_rules(level), believed & reasoner.certain)
    tip = (yield from _wrong_note(reasoner, known, notes, told)) or _reminder(
        level, history, draft, told
    )
    if tip:
        return tip
    if step := (yield from reasoner.next_step(known)):
        tells: Told = frozenset({_Shown(step, len(history))})
        return step_tip(level, history, step, [each.step for each in shown])._replace(tells=tells)
    return _no_step(reasoner, known)


def why(level: Level, history: History, told: Told, facts: Facts) -> Steps[tuple[Tip, ...]]:
    """The tips that show a reminder's facts: those that were given, or else ones that would do."""
    earlier = [each.step for each in _shown(told)]
    steps = [step for step in earlier if (step.after - step.before) & facts]
    if unexplained := facts - together(step.after - step.before for step in steps):
        reasoner = yield from reasoner_for(level, history)
        earlier = yield from reasoner.steps(by_the_rules(level), until=unexplained)
        steps += [step for step in earlier if (step.after - step.before) & unexplained]
    tips = tuple(step_tip(level, history, step, earlier) for step in steps)
    return tips or (Tip(message("note.yours"), (Page((message("note.yours.text"),)),)),)


def solution(level: Level, history: History) -> Steps[tuple[Tip, ...]]:
    """The way to the one code that fits, with no step to spare. The last tip shows the code."""
    reasoner = yield from reasoner_for(level, history)
    code = Facts(reasoner.certain.true & PLACES)
    steps = yield from reasoner.steps(by_the_rules(level), until=code)
    tips = []
    for step in leading_to(steps, code):
        tips.append(step_tip(level, history, step, steps))
        yield
    return (*tips, _no_step(reasoner, steps[-1].after if steps else by_the_rules(level)))


def _shown(told: Told) -> list[_Shown]:
    shown = [each for each in told if isinstance(each, _Shown)]
    return sorted(shown, key=lambda each: (each.step.after.claims.bit_count(), each.step.after))


def _wrong_note(reasoner: Reasoner, known: Facts, notes: Marks, told: Told) -> Steps[Tip | None]:
    """A note that the rows disprove, or else one that they do not bear out. Each is said once."""
    level, position = reasoner.level, reasoner.position
    doubts = [
        _Doubted(note, bool(note.opposite & reasoner.certain))
        for note in _statements(level, notes)
        if note - reasoner.certain
    ]
    doubts = [doubt for doubt in doubts if doubt not in told]
    if not doubts:
        return None
    doubt = max(doubts, key=lambda doubt: doubt.is_disproved)
    note, said = doubt.note, stated(level, doubt.note)
    verdict = "wrong" if doubt.is_disproved else "unsure"
    pages = (yield from _disproof(reasoner, known, note)) if doubt.is_disproved else []
    question = None
    if not 0 < len(pages) <= LONGEST_DISPROOF:
        question = message("note.question")
        (code,) = position._replace(codes=codes_with(position, note.opposite)).some_codes(1)
        rows = tuple(range(1, len(position.history) + 1))
        example = message("note.example", code=list(code))
        against = message("note.example.has", facts=stated(level, note.opposite))
        pages = [Page((example, against), Light(rows, blacks=rows, whites=rows, assumed=code))]
    rows = tuple(sorted({row for page in pages for row in page.light.rows}))
    opening = (message("note.says", facts=said), message(f"note.{verdict}.text"))
    not_at, not_times = ruled_out(level, _meaning(level, note))
    return Tip(
        message(f"note.{verdict}"),
        (
            Page(opening, Light(rows), question),
            *pages,
            Page((message(f"note.{verdict}.so", facts=said),)),
        ),
        erases=Marks(not_at & notes.not_at, not_times & notes.not_times),
        tells=frozenset({doubt}),
    )


def _statements(level: Level, notes: Marks) -> list[Facts]:
    """What the notes say, one fact at a time, as the player would put it."""
    facts = noted(level, *notes)
    for colour in level.palette:
        if all(facts.false & at(place + 1, colour) for place in range(level.pegs)):
            facts |= Facts(false=at_least(colour, 1))
    for place in range(1, level.pegs + 1):
        left = [colour for colour in level.palette if not facts.false & at(place, colour)]
        if len(left) == 1:
            facts = (facts - Facts(false=COLOURS_AT[place])) | Facts(at(place, left[0]))
    said = together(stated for _, stated in clauses(level, facts.widened() - by_the_rules(level)))
    return said.about(COUNTS).singly() + said.about(PLACES).singly()


def _meaning(level: Level, note: Facts) -> Facts:
    """A colour that is crossed out is crossed out in every place too."""
    out = [colour for colour in level.palette if note.false & at_least(colour, 1)]
    return note | Facts(false=sum(at(n + 1, colour) for colour in out for n in range(level.pegs)))


def _disproof(reasoner: Reasoner, known: Facts, note: Facts) -> Steps[list[Page]]:
    """The shorter of reasoning forward, and supposing that the note is right."""
    level, history = reasoner.level, reasoner.position.history
    if known & note.opposite:  # Other notes, or earlier tips, say so already: show it afresh.
        known = by_the_rules(level)
    steps = yield from reasoner.steps(known, until=note.opposite)
    ways = []
    if steps and steps[-1].after & note.opposite:
        ways.append(leading_to(steps, note.opposite))
    if step := (yield from reasoner.suppose(known, [note])):
        ways.append([step])
    told = ([page for step in way for page in in_brief(level, history, step)] for way in ways)
    return min(told, key=len, default=[])


def _reminder(level: Level, history: History, draft: Row, told: Told) -> Tip | None:
    """Once for each row: the draft, or the last row, goes against a tip that came before it."""
    played = len(history)
    for number, row in ((played + 1, draft), (played, history[-1][0])):
        if _Reminded(number) in told:
            continue
        has = black_claims(row) | hint_claims(row)
        lacks = COUNTS & ~has if row and None not in row else 0
        for step, rows_played in _shown(told):
            news = step.after - step.before
            if rows_played < number and (clash := news & Facts(lacks, has)):
                tip = step_tip(level, history, step, [each.step for each in _shown(told)])
                said = [facts for _, facts in clauses(level, news)]
                fact = next((facts for facts in said if facts & clash), clash)
                opening = message("remind.draft" if number > played else "remind.row", row=number)
                recalled = message("remind.fact", facts=stated(level, fact & clash))
                page = Page(
                    (opening, recalled), Light((number,), _pegs_in(number, row, fact & clash))
                )
                tells: Told = frozenset({_Reminded(number)})
                return Tip(message("remind.title"), (page, *tip.pages), tip.marks, tells=tells)
    return None


def _pegs_in(number: int, row: Row, facts: Facts) -> frozenset[tuple[int, int]]:
    false = facts.widened().false
    return frozenset(
        (number, place)
        for place, peg in enumerate(row, 1)
        if peg and false & (at(place, peg) | at_least(peg, row[:place].count(peg)))
    )


def _no_step(reasoner: Reasoner, known: Facts) -> Tip:
    position = reasoner.position
    code = placed(reasoner.level, known)
    if None not in code:
        said = message("coach.solved.text", code=list(code))
        marks = Marks(*ruled_out(reasoner.level, known))
        return Tip(message("coach.solved"), (Page((said,), Light(assumed=code)),), marks)
    topic, colours = open_question(position)
    if topic is Topic.ONE_LEFT:
        sentences = (message("coach.deep.one"), message("coach.deep.try"))
        return Tip(message("coach.solved"), (Page(sentences),))
    lead = message("coach.deep" if reasoner.certain - known else "coach.no-more")
    worth = message(f"coach.find.{topic.value}", colours=list(colours))
    return Tip(message("coach.find"), (Page((lead, worth)),))
