"""The same files give the same answers in Pyodide as in CPython."""

import json
from random import Random

from game.rules import LEVELS
from game.solver import make_puzzle, suggest
from tests.browser.probe import run_python
from tests.games import PINNED_DAILIES, make_play
from tests.pegs import EXAMPLES

IMPORTS = """
import sys
from datetime import date
from game.app.kinds.daily import daily_secret
from game.app.playing.notation import pegs_from
from game.rules import LEVELS, Game, score
from random import Random
from game.solver import make_puzzle, suggest
sys.platform
"""


def test_rules_dailies_and_suggestions(started):
    player = started()
    assert run_python(player, IMPORTS) == "emscripten"
    for secret, row, *hint in EXAMPLES:
        assert run_python(player, f"score(pegs_from('{secret}'), pegs_from('{row}'))") == hint
    for day, _, codes in PINNED_DAILIES:
        drawn = f"[daily_secret(level, date.fromisoformat('{day}')) for level in LEVELS.values()]"
        assert run_python(player, f"{drawn} == list(map(pegs_from, {codes.split()}))")
    game = make_play("extreme", "GVN_OB").game
    there = "Game(LEVELS['extreme'], pegs_from('RRRYYB'), [pegs_from('GVN_OB')])"
    suggested = run_python(player, f"game = {there}; suggest(game.level, game.history)")
    assert tuple(suggested) == suggest(game.level, game.history)
    puzzle = run_python(player, "make_puzzle(LEVELS['hard'], 3, Random(7))")
    assert puzzle == json.loads(json.dumps(make_puzzle(LEVELS["hard"], 3, Random(7))))
