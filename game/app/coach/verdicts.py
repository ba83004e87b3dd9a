"""The verdict on a row before its hint is known, in words, and the reason for the coach's row."""

from typing import NamedTuple, cast

from game.app.text.language import Message, message
from game.app.text.phrases import repeat_limit, rows_named
from game.rules import Code, Row
from game.rules.secrets import overused_colour
from game.solver.codes.position import Position
from game.solver.judging.faults import Fault, fault_of
from game.solver.judging.standard import SOME_RISK, Comparison, Mark, compare, worthy_test
from game.solver.suggestions.aims import aim_of
from game.solver.suggestions.fitting import Forecast, best_fitting
from game.steps import Steps

MOST_ROWS_NAMED = 5  # of those that a row does not fit; more are summed up as "and 2 more"


class Suggestion(NamedTuple):
    """A row that the coach offers, with its reason."""

    row: Row
    sentences: tuple[Message, ...]


class Verdict(NamedTuple):
    """How good a row is, and why. docs/review.md lists the marks and the causes."""

    mark: Mark
    cause: str
    sentences: tuple[Message, ...]  # one or two
    better: Row | None = None  # never the one code that is left, which would give it away
    unfit: tuple[int, ...] = ()  # the rows that it does not fit, from 1, if the sentences say so
    places: tuple[int, ...] = ()  # of its pegs that are at fault, from 1
    cost: float = 0  # for telling the worse of two weak rows

    @property
    def heading(self) -> Message:
        return message(f"verdict.{self.cause}")


def suggestion(position: Position) -> Steps[Suggestion]:
    row = yield from best_fitting(position)
    return Suggestion(row, (reason_for(position, row),))


def suggested_test(position: Position) -> Steps[Suggestion | None]:
    """A row that cannot be the code, in the few positions where one is clearly better."""
    yield
    test = yield from worthy_test(Forecast(position))
    return Suggestion(test.row, _praise_of_test(position, test)) if test else None


def reason_for(position: Position, row: Row) -> Message:
    """Why to play this row, which fits every hint, in one sentence."""
    if position.size == 1:
        return message("reason.only")
    if position.rows_left <= 1:
        return message("reason.last", n=position.size)
    return message("reason.fits", asks=_asks(position, row))


def verdict(position: Position, row: Row) -> Steps[Verdict]:
    """Judge a row against the coach's own, by what is known before it is played."""
    yield
    forecast = Forecast(position)
    yield
    compared = yield from compare(forecast, row)
    yield
    if compared.mark != "good":
        return _weak(position, compared, (yield from fault_of(forecast, compared)))
    good = _good(position, compared)
    if compared.fits and compared.chance - compared.risk <= 1 - SOME_RISK:
        test = yield from worthy_test(forecast)
        if test and compared.risk - test.risk >= SOME_RISK:
            safer = message("stake.test-instead", **_chances(compared, test.risk))
            return good._replace(sentences=(*good.sentences, safer), better=test.row)
    return good


def _good(position: Position, good: Comparison) -> Verdict:
    row = good.row
    if good.is_worthy_test:
        return Verdict("good", "test", _praise_of_test(position, good))
    if good.fits:
        # To call it the only code would tell the player that it wins.
        reason = reason_for(position, row) if position.size > 1 else message("reason.plain")
        return Verdict("good", "fits" if position.history else "opening", (reason,))
    said, unfit = _why_not_the_code(position, row)
    if unfit:
        return Verdict("good", "test", (said, message("stake.none")), unfit=unfit)
    reason = message("reason.test", asks=_asks(position, row))
    return Verdict("good", "test" if position.history else "opening", (reason,))


def _weak(position: Position, weak: Comparison, fault: Fault) -> Verdict:
    row, (cause, places) = weak.row, fault
    unfit: tuple[int, ...] = ()
    match cause:
        case "missed" | "no-chance" | "cannot-win" | "unfit":
            said, unfit = _why_not_the_code(position, row)
        case "repeat":
            earlier = [played for played, _ in position.history].index(row) + 1
            said = message("fault.repeat", row=earlier)
        case "ruled-out":
            colours = list(dict.fromkeys(row[place - 1] for place in places))
            said = message("fault.ruled-out", colours=colours)
        case "few-colours":
            own, coach = len(set(row) - {None}), len(set(weak.fitting))
            said = message("fault.few-colours", n=own, coach=coach)
        case "blunt":
            own, coach = (max(position.sizes(each)) for each in (row, weak.fitting))
            key = "fault.blunt" if own > coach else "fault.blunt.plain"
            said = message(key, own=own, coach=coach)
        case _:
            said = message(f"fault.{cause}", n=len(places))
    better = weak.fitting if position.size > 1 else None
    sentences = said, _stake(position, weak, fault)
    return Verdict(weak.mark, cause, sentences, better, unfit, places, weak.cost)


def _stake(position: Position, weak: Comparison, fault: Fault) -> Message:
    """What playing this weak row costs, compared with the coach's row."""
    if fault.cause in ("missed", "no-chance"):
        return message(f"stake.{fault.cause}", n=position.size)
    if weak.is_risky:
        return message("stake.risk", **_chances(weak, 0))
    if weak.is_wasted:
        return message("stake.wasted")
    if fault.cause in ("cannot-win", "unfit"):
        return message(f"stake.{fault.cause}", n=position.size)
    if weak.rows_lost < 0.75:
        return message("stake.little" if weak.rows_lost < 0.4 else "stake.half")
    return message("stake.rows", n=round(weak.rows_lost))


def _praise_of_test(position: Position, test: Comparison) -> tuple[Message, Message]:
    gain = (
        message("stake.safer", **_chances(test, 0)) if test.is_safer else message("stake.quicker")
    )
    return message("reason.test", asks=_asks(position, test.row)), gain


def _chances(compared: Comparison, other_risk: float) -> dict[str, int]:
    """The chances of winning, in percent: with this row, and with one that has the other risk."""
    own, other = (round(100 * (compared.chance - risk)) for risk in (compared.risk, other_risk))
    return {"own": own, "other": other}


def _asks(position: Position, row: Row) -> Message:
    """What the row finds out, such as "shows whether red is in"."""
    kind, colours, place = aim_of(position, row)
    n = len(colours) or max(position.sizes(row))
    return message(f"aim.{kind}", colours=colours, place=place, n=n, codes=position.size)


def _why_not_the_code(position: Position, row: Row) -> tuple[Message, tuple[int, ...]]:
    """Why the row cannot be the code, and the numbers of the rows that it does not fit."""
    if None in row:
        return message("fault.not-full"), ()
    turns, score = enumerate(position.history, 1), position.level.score
    unfit = tuple(n for n, (played, hint) in turns if score(cast(Code, row), played) != hint)
    if len(unfit) > MOST_ROWS_NAMED:
        named, more = unfit[: MOST_ROWS_NAMED - 1], len(unfit) - MOST_ROWS_NAMED + 1
        return message("fault.unfit.more", rows=rows_named(named), n=more), unfit
    if unfit:
        return message("fault.unfit", rows=rows_named(unfit)), unfit
    colour, limit = overused_colour(position.level, row), repeat_limit(position.level)
    return message("check.overuse", colour=colour, limit=limit), ()
