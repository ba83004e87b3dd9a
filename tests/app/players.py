"""Simulated players, for games that look like a person's."""

from game.app.kinds.ordinary import ORDINARY
from game.app.playing.editor import Editor
from game.rules import random_secret
from game.solver import candidates
from tests.games import NOON_MS, TODAY

HOUR_MS = 3_600_000


def played(play, rng, care=1.0, ms=NOON_MS):
    """To its end. `care` is how often a row is one that could be the code."""
    while not play.over:
        is_careful = rng.random() < care
        fitting = list(candidates(play.level, play.game.history)) if is_careful else ()
        row = rng.choice(fitting) if fitting else random_secret(play.level, rng)
        play = play._replace(editor=Editor.holding(row)).confirm(ms)
    return play


def games_of(level, cares, rng):
    """One game for each degree of care, the last of them a while ago."""
    return [
        played(
            ORDINARY.begin(level, "", TODAY, rng),
            rng,
            care,
            NOON_MS + (at - len(cares)) * 12 * HOUR_MS,
        )
        for at, care in enumerate(cares)
    ]


def improving_games(level, count, rng):
    return games_of(level, [0.2 + 0.7 * at / count for at in range(count)], rng)
