"""The kinds of game (ordinary, daily code, daily puzzle, challenge and puzzle), and their links.

Each kind has a module with all that sets it apart.
"""

from game.app.kinds.challenge import CHALLENGE
from game.app.kinds.daily import DAILY
from game.app.kinds.daily_puzzle import DAILY_PUZZLE
from game.app.kinds.ordinary import ORDINARY
from game.app.kinds.puzzle import PUZZLE
from game.app.playing.play import Kind, Play

KINDS = {kind.name: kind for kind in (ORDINARY, DAILY, DAILY_PUZZLE, CHALLENGE, PUZZLE)}


def can_be_deleted(kind: Kind) -> bool:
    """Whether the player may delete an unfinished game of this kind, without it being a loss."""
    return kind in (CHALLENGE, PUZZLE)


def kind_of(address: str) -> Kind:
    """Tell a game's kind from its id or its address, without loading it."""
    return KINDS.get(address.partition(".")[2].partition(".")[0], ORDINARY)


def is_worth_keeping(play: Play) -> bool:
    """Whether an unfinished game should stay stored when the player leaves it.

    An untouched challenge or puzzle is kept until it is deleted, as it could not be drawn again.
    A daily with an empty board is not kept for its help alone, since a trace remembers that.
    """
    if play.kind.is_daily:
        return play.is_begun
    return can_be_deleted(play.kind) or not play.untouched
