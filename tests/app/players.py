"""Simulated players, for games that look like a person's."""

from contextlib import suppress

from game.app.kinds.ordinary import ORDINARY
from game.app.playing.editor import Editor
from game.rules import Game, IllegalRow, random_secret
from game.solver import candidates
from game.solver.codes.position import positions
from game.steps import finish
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


def slipping_game(level, slips, rng):
    """Each row is one that fits, but with the chance `slips` one of its pegs is changed."""
    game = Game(level, random_secret(level, rng))
    while not (game.won or game.lost):
        row = list(rng.choice(finish(positions(level, game.history))[-1].some_codes(50)))
        if rng.random() < slips:
            place = rng.randrange(level.pegs)
            row[place] = rng.choice([peg for peg in level.palette if peg != row[place]])
        with suppress(IllegalRow):
            game = game.play(row)
    return game
