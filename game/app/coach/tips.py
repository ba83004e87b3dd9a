"""Tips: first a fact with its proof, then a row with what it achieves."""

from game.app.coach.pages import Tip
from game.app.words.language import Line, Message, message
from game.app.words.phrases import times
from game.rules import History, Level
from game.solver.claims import Claim, Kind
from game.solver.facts import Fact, find_fact
from game.solver.questions import Question
from game.solver.reasons import Reason
from game.solver.suggestions.choice import advise
from game.steps import Steps


def fact_tip(
    level: Level, history: History, told: frozenset[Claim]
) -> Steps[tuple[Tip, frozenset[Claim]]]:
    found = yield from find_fact(level, history, told)
    if isinstance(found, Question):
        return Tip(_question(found, is_first=not told)), told
    line = Line(_claim(found.claim), _proof(found, history))
    return Tip(line, proof=found.rows), told | _conveyed(found, history)


def row_tip(level: Level, history: History) -> Steps[Tip]:
    advice = yield from advise(level, history)
    if advice.remaining == 1:
        lead, detail = "only", "only-code"
    elif len(history) == level.rows - 1:
        lead, detail = "try", "chance"
    else:
        lead, detail = "try", "could-win" if advice.can_win else "probe"
    effect = message("tip.at-most", n=advice.worst, codes=advice.remaining)
    said = message(f"tip.{detail}", effect=effect, codes=advice.remaining)
    return Tip(Line(message(f"tip.{lead}"), said), row=advice.row)


def _conveyed(fact: Fact, history: History) -> set[Claim]:
    """To say that no peg of a row is exact is to say it of each."""
    if fact.reason is not Reason.NO_EXACT:
        return {fact.claim}
    row, _ = history[fact.rows[0] - 1]
    return {Claim(Kind.NOT_AT_PLACE, peg, place) for place, peg in enumerate(row, start=1) if peg}


def _claim(claim: Claim) -> Message:
    key = f"claim.{claim.kind.value}"
    return message(key, colour=claim.colour, place=claim.place, times=times(claim.times or 0))


def _proof(fact: Fact, history: History) -> Message:
    if fact.reason is None:
        return message("proof.rows", rows=list(fact.rows))
    claim, (number,) = fact.claim, fact.rows
    row, hint = history[number - 1]
    return message(
        f"proof.{fact.reason.value}",
        row=number,
        colour=claim.colour,
        place=claim.place,
        hints=message("hint.count", n=sum(hint)),
        exact=message("hint.exact", n=hint.exact),
        times=times(row.count(claim.colour)),
    )


def _question(question: Question, is_first: bool) -> Line:
    topic = question.topic.value
    lead = "one_left" if topic == "one_left" else "nothing" if is_first else "nothing-more"
    detail = message(f"question.{topic}", colours=list(question.colours))
    return Line(message(f"question.lead.{lead}"), detail)
