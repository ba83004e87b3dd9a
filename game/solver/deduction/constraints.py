"""All the sums of one board, and the routines that apply them to what is known."""

from collections.abc import Iterable, Iterator

from game.rules import History, Level
from game.solver.deduction.facts import (
    COUNTS_OF,
    PLACES_OF,
    Claims,
    Facts,
    news_of,
    spell,
    together,
)
from game.solver.deduction.sums import Move, Rule, Sum, one_row_sums, rule_sums, two_row_sums

Trail = tuple[Move, ...]  # each move may lean on those before it
PLAIN = (Rule.PLACE_TAKEN, Rule.COLOUR_PLACED)  # too obvious to be put into words


class NoProgress(RuntimeError):
    """A move found only what was known. That is a bug in a sum, and would loop for ever."""


class Constraints:
    """The sums of a board. *Tidying* is using those that read no row."""

    def __init__(self, level: Level, history: History) -> None:
        self.level = level
        plain, self.tidying = rule_sums(level)
        self.one_row = list(one_row_sums(level, history))
        self.two_rows = list(two_row_sums(level, history))
        self.rows = self.one_row + self.two_rows
        self._plain = _with_claims(plain)
        self._all_tidying = _with_claims(plain + self.tidying)

    def note(self, known: Facts, finds: Facts) -> Facts:
        """Add the finds, and the obvious: red in place 1 rules out every other colour there."""
        return _follow(self._plain, known, finds)[0]

    def tidy(self, known: Facts, finds: Facts) -> tuple[Facts, Trail]:
        """Add the finds, and all that follows without a row. The last move may be a failure."""
        return _follow(self._all_tidying, known, finds)


def moves(sums: Iterable[Sum], known: Facts) -> Iterator[Move]:
    """The move that each sum allows, failures included."""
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
    """The trail without the moves and finds that neither its failure nor `wanted` rests on."""
    news, kept = news_of(known, (move.finds for move in trail)), []
    for move, new in zip(reversed(trail), reversed(news), strict=True):
        if (useful := new & wanted) or not move.finds:
            finds = [fact for fact in move.finds.singly() if fact.widened() & useful]
            needed = trimmed(move, useful)
            kept.append(needed._replace(finds=together(finds) if useful - move.finds else useful))
            wanted |= needed.leans_on
    return tuple(reversed(kept))


def trimmed(move: Move, wanted: Facts) -> Move:
    """The move, finding things only about the colours that the wanted facts are about."""
    colours = sorted({claim.colour for claim in spell(wanted.claims)})
    own = sum(PLACES_OF[colour] | COUNTS_OF[colour] for colour in colours)
    if not move.finds.about(own):
        return move
    # A row with no white has a reason of its own for each colour.
    leans_on = move.leans_on.about(own) if move.sum.rule is Rule.NO_WHITE else move.leans_on
    focus = move.focus if move.focus in (None, *colours) else colours[0]
    return Move(move.sum, move.finds.about(own), leans_on, focus)


def _new(move: Move, true: Claims, false: Claims) -> Facts:
    """All that the move finds. Unless it is a failure, some of that must be news."""
    finds = move.finds.widened()
    if finds and not (finds.true & ~true or finds.false & ~false):
        raise NoProgress(f"{move.sum.rule} on rows {move.sum.rows} found nothing new")
    return finds


def _with_claims(sums: list[Sum]) -> list[tuple[Claims, Sum]]:
    return [(each.plus | each.minus, each) for each in sums]


def _follow(sums: list[tuple[Claims, Sum]], known: Facts, finds: Facts) -> tuple[Facts, Trail]:
    """Add the finds, then apply the first sum that has a move, again and again until none has."""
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
