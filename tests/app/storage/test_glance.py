"""The short cut for plain wins never disagrees with loading the save."""

import json
from random import Random

import pytest

from game.app.playing.stats import Result
from game.app.storage.glance import plain_win
from game.app.storage.saves import SAVE
from game.rules import LEVELS
from tests.games import SECRETS, make_play


@pytest.mark.parametrize("name", LEVELS)
def test_whatever_it_accepts_loads_to_the_same_result(name):
    rng, level, secret, accepted = Random(1), LEVELS[name], SECRETS[name], 0
    miss = secret[:-2] + "_V"
    for misses in (0, 2, level.rows - 1):
        play = make_play(name, f"{miss} " * misses + secret)._replace(assisted=misses == 2)
        text = SAVE.text(play)
        assert plain_win(level, play.id, text) == Result.of(play)
        edits = [text.replace(miss, secret, 1), text.replace(miss, f"{miss} {miss}", 1)]
        edits += [text.replace(secret, peg * level.pegs) for peg in "RN_"]
        edits.append(text.replace(miss, "_" * level.pegs))
        for at in rng.choices(range(len(text)), k=1500):
            edits.append(
                text[:at] + rng.choice(["", *'RYVN_ 0139"']) + text[at + rng.randrange(2) :]
            )
        for edited in edits:
            if result := plain_win(level, play.id, edited):
                accepted += 1
                assert result == Result.of(SAVE.decode(json.loads(edited)))
    assert accepted > 100
