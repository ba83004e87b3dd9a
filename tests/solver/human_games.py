"""Seeded games played as people play: 55% rows that fit, 30% with one slip, 15% probes."""

from random import Random

from game.rules import Game, random_secret
from game.solver.codes.position import positions
from game.steps import finish


def human_game(level, seed):
    rng = Random(f"{level.name} {seed}")
    game = Game(level, random_secret(level, rng))
    while not (game.won or game.lost):
        row = list(rng.choice(finish(positions(level, game.history))[-1].some_codes(50)))
        style = rng.random()
        if style > 0.85:
            pair = rng.choices(level.palette, k=2)
            row = [pair[2 * place >= level.pegs] for place in range(level.pegs)]
            if game.rows_left > 1 and rng.random() < 0.3:
                for place in rng.sample(range(level.pegs), level.pegs // 2):
                    row[place] = None
        elif style > 0.55:
            row[rng.randrange(level.pegs)] = rng.choice(level.palette)
        game = game.play(row)
    return game


def human_positions(level, games):
    """The history after each row that did not win."""
    for seed in range(games):
        game = human_game(level, seed)
        yield from (game.history[:end] for end in range(1, len(game.rows) + 1 - game.won))
