"""Looking back on a game: a card for each row, and the one lesson."""

from typing import TYPE_CHECKING

from game.app.coach.pages import FEW_CODES, Lesson, Light, RowCard
from game.app.coach.rows import too_often
from game.app.coach.terms import blacks, hints, pegs
from game.app.text.language import Message, message
from game.rules import Hint, History, Level, Row
from game.solver.codes.objections import Contradiction, Deadlock, Overuse, objection, vetoes
from game.solver.codes.position import Position
from game.solver.deduction.facts import hint_claims
from game.solver.review import causes
from game.solver.review.causes import Cause, ruled_out_colours
from game.solver.review.luck import Luck
from game.steps import Steps

if TYPE_CHECKING:
    from game.solver.review.findings import Finding

MOST_SENTENCES = 2  # unless a third is needed to name the colours or codes at fault
NEARER_A_HALF = 3 / 8  # than a quarter of a row, which is the least saving that is told
SAID_BY_HEADING = ("card.sound", "card.blanks", "card.few-colours", "card.missed", "card.blunt")


def lesson(level: Level, history: History) -> Steps[Lesson | None]:
    """It needs no search, so it can stand on the result card. None if no row was played."""
    found = yield from causes.lesson(level, history)
    if found is None:
        return None
    values = _values(found.before, found.after)
    return Lesson(found.row, message(f"lesson.{found.cause.value}", **values))


def review(level: Level, history: History) -> Steps[tuple[RowCard, ...]]:
    from game.solver.review.findings import findings  # The lesson alone has no need to load it.

    yield
    cards = []
    for finding in (yield from findings(level, history)):
        cards.append(_card(finding))
        yield
    return tuple(cards)


def _values(before: Position, after: Position) -> dict[str, object]:
    """All that a sentence about the row between two positions may name."""
    row, _ = after.history[-1]
    return {
        "row": len(after.history),
        "before": before.size,
        "n": after.size,
        "other": _row_against(before, row),
        "kinds": message("term.colours", n=len(set(row))),
        "colours": ruled_out_colours(before, row),
    }


def _row_against(position: Position, row: Row) -> int:
    """The same row played earlier, or else the first that objects. 0 if there is neither."""
    played = [earlier for earlier, _ in position.history]
    if row in played:
        return played.index(row) + 1
    against = vetoes(position.level, position.history, row)
    return 0 if isinstance(against, Overuse | Deadlock) or not against else against[0].number


def _card(finding: "Finding") -> RowCard:
    before, after, cause = finding.before, finding.after, finding.cause
    (row, _), number = after.history[-1], len(after.history)
    values, other = _values(before, after), _row_against(before, row)
    sentences = [*_account(finding, values), *_stakes(finding)]
    if finding.luck is not Luck.EVEN:
        sentences.append(message(f"card.{finding.luck.value}", **values))
    if len(sentences) > MOST_SENTENCES and sentences[0].key in SAID_BY_HEADING:
        del sentences[0]
    if len(sentences) > MOST_SENTENCES and finding.luck is not Luck.EVEN:
        del sentences[-1]
    dead = ruled_out_colours(before, row) if cause is Cause.RULED_OUT else []
    lit = frozenset((number, place) for place, peg in enumerate(row, 1) if peg in dead)
    others = (other,) if other else ()
    return RowCard(
        finding.mark.value,
        message(f"heading.{cause.value}", **values),
        tuple(sentences),
        Light(others, lit, others, others),
        before.size,
        after.size,
        tuple(before.some_codes(FEW_CODES)) if before.size <= FEW_CODES else (),
        finding.better,
        has_solution=before.size == 1 and number > 1,
    )


def _account(finding: "Finding", values: dict[str, object]) -> list[Message]:
    """What kind of row it was, and how it went against an earlier one if it did."""
    before, cause = finding.before, finding.cause
    row, _ = finding.after.history[-1]
    worst = message("card.at-worst", n=max(before.sizes(row)), codes=before.size)
    against = []
    match objection(before.level, before.history, row):
        case Contradiction() if any(row == earlier for earlier, _ in before.history):
            against.append(message("card.same", **values))
        case _ if slip := _slip(before, row):
            against.append(slip)
        case Contradiction(_, got, would_get):
            against.append(_miscount(before, row, got, would_get))
        case Overuse() as overuse if cause in (Cause.FEW_COLOURS, Cause.NO_CHANCE, Cause.MISSED):
            against.append(too_often(overuse))
        case _ if values["other"]:
            against.append(message("card.against.partly", **values))
    if cause is Cause.AGAINST:
        return against
    if cause is Cause.OPENING:
        return [worst]
    if cause is Cause.PROBE:
        test = message("card.probe", n=max(before.sizes(row)), codes=before.size)
        return [*(against or [message("card.not-the-code")]), test]
    lead = message(f"card.{cause.value}", **values)
    if cause is Cause.SOUND:
        return [lead, *against, worst]
    return [lead] if cause is Cause.REPEAT else [lead, *against]


def _slip(position: Position, row: Row) -> Message | None:
    """The peg at fault, where the row that objects shows it at a glance."""
    if not (other := _row_against(position, row)):
        return None
    earlier, hint = position.history[other - 1]
    for place, peg in enumerate(row, 1):
        if peg and peg in earlier and not any(hint):
            return message("card.against.colour", other=other, colour=peg)
        if peg and peg == earlier[place - 1] and not hint.exact:
            none = blacks(0)
            return message("card.against.place", other=other, colour=peg, place=place, earned=none)
    return None


def _miscount(position: Position, row: Row, got: Hint, would_get: Hint) -> Message:
    """The row kept too many or too few of an earlier row's pegs, or of their places."""
    other = _row_against(position, row)
    if sum(got) == sum(would_get):
        key, kept = "card.against.places", would_get.exact
        values: dict[str, object] = {"earned": blacks(got.exact), "n": got.exact}
    else:
        key, kept = "card.against.pegs", sum(would_get)
        shared = hint_claims(row) & hint_claims(position.history[other - 1][0])
        values = {"earned": hints(sum(got)), "n": sum(got), "pegs": pegs(shared)}
    return message(key if kept else f"{key}.none", other=other, kept=kept, **values)


def _stakes(finding: "Finding") -> list[Message]:
    """What the better row would have gained."""
    before, (row, _) = finding.before, finding.after.history[-1]
    if not finding.after.rows_left:  # No play comes after the final row.
        return []
    if finding.chances:
        own, better = (round(100 * chance) for chance in finding.chances)
        return [message("card.risk", own=own, better=better)]
    if finding.better is None and finding.cause is Cause.AGAINST:
        return [message("card.fitting-wins")]
    if finding.better is None or finding.cause in (Cause.MISSED, Cause.REPEAT, Cause.FORESEEN):
        return []
    if finding.rows_saved and finding.rows_saved < NEARER_A_HALF:
        return [message("card.saves.quarter")]
    if finding.rows_saved:
        rows, half = divmod(int(2 * finding.rows_saved + 0.5), 2)
        key = "card.saves" if not half else "card.saves.and-half" if rows else "card.saves.half"
        return [message(key, n=rows)]
    own, better = max(before.sizes(row)), max(before.sizes(finding.better))
    worse = message("card.worse", own=own, n=better)
    return [worse] if own > better else []
