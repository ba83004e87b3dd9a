"""The kinds of game. All that tells one from another stands in its own module."""

from game.app.kinds.challenge import CHALLENGE
from game.app.kinds.daily import DAILY
from game.app.kinds.ordinary import ORDINARY
from game.app.kinds.puzzle import PUZZLE

KINDS = {kind.name: kind for kind in (ORDINARY, DAILY, CHALLENGE, PUZZLE)}
