"""The sums of one board, and the moves that they allow from what is known."""

from collections.abc import Iterable, Iterator

from game.rules import History, Level
from game.solver.deduction.facts import Claims, Facts, news_of, together
from game.solver.deduction.sums import Move, Rule, Sum, one_row_sums, rule_sums, two_row_sums

Trail = tuple[Move, ...]  # each move may lean on those before it
PLAIN = (Rule.PLACE_TAKEN, Rule.COLOUR_PLACED)


class NoProgress(RuntimeError):
    """A move that finds only what is known. It is a fault in a sum, and would be made for ever."""


class Constraints:
    def __init__(self, level: Level, history: History) -> None:
        self.level = level
        plain, self.tidying = rule_sums(level)
        self.one_row = list(one_row_sums(level, history))
        self.two_rows = list(two_row_sums(level, history))
        self.rows = self.one_row + self.two_rows
        last_colours = [each for each in self.tidying if each.rule is Rule.LAST_COLOUR]
        self._plain = _with_claims(plain)
        self._evident = _with_claims(plain + last_colours)
        self._all_tidying = _with_claims(plain + self.tidying)

    def note(self, known: Facts, finds: Facts) -> Facts:
        """Add the finds, and what goes without saying."""
        return _follow(self._plain, known, finds)[0]

    def settle(self, known: Facts, finds: Facts) -> tuple[Facts, Trail]:
        """Add the finds, and what anyone who writes them down sees at once."""
        return _follow(self._evident, known, finds)

    def tidy(self, known: Facts, finds: Facts) -> tuple[Facts, Trail]:
        """Add the finds, and all that follows without a row. The last move may be a failure."""
        return _follow(self._all_tidying, known, finds)


def moves(sums: Iterable[Sum], known: Facts) -> Iterator[Move]:
    true, false = known
    for each in sums:
        if move := each.squeeze(true, false):
            # Two rows can ask for both more and fewer of a colour. A plainer move will object.
            wide = _new(move, true, false)
            if not wide.true & wide.false:
                yield move


def has_failed(trail: Trail) -> bool:
    return bool(trail) and not trail[-1].finds


def pruned(known: Facts, trail: Trail, wanted: Facts) -> Trail:
    """Only the moves, and only their finds, that lead to a failure or to the wanted facts."""
    news, kept = news_of(known, (move.finds for move in trail)), []
    for move, new in zip(reversed(trail), reversed(news), strict=True):
        if (useful := new & wanted) or not move.finds:
            finds = [fact for fact in move.finds.singly() if fact.widened() & useful]
            kept.append(move._replace(finds=together(finds) if useful - move.finds else useful))
            wanted |= move.leans_on
    return tuple(reversed(kept))


def _new(move: Move, true: Claims, false: Claims) -> Facts:
    """All that the move finds. Unless it is a failure, some of that must be news."""
    finds = move.finds.widened()
    if finds and not (finds.true & ~true or finds.false & ~false):
        raise NoProgress(f"{move.sum.rule} on rows {move.sum.rows} found nothing new")
    return finds


def _with_claims(sums: list[Sum]) -> list[tuple[Claims, Sum]]:
    return [(each.plus | each.minus, each) for each in sums]


def _follow(sums: list[tuple[Claims, Sum]], known: Facts, finds: Facts) -> tuple[Facts, Trail]:
    """Use the earliest sum that has something to say, until none has."""
    trail: list[Move] = []
    news = finds.widened() - known
    true, false = known | news
    changed = news.claims
    while True:
        for claims, each in sums:
            if claims & changed and (move := each.squeeze(true, false)):
                break
        else:
            return Facts(true, false), tuple(trail)
        trail.append(move)
        if not move.finds:
            return Facts(true, false), tuple(trail)
        more_true, more_false = _new(move, true, false)
        changed |= more_true & ~true | more_false & ~false
        true, false = true | more_true, false | more_false
