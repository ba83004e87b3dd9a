"""The parts of the help that come from the rules: the examples and the level table."""

from typing import cast

from game.app.games.notation import pegs_from
from game.app.games.titles import level_name
from game.app.text.language import Language
from game.app.text.phrases import repeat_limit
from game.rules import LEVELS, Code, score
from game.web.dom import Element
from game.web.views.pieces import draw_hint, draw_pegs

_EXAMPLES = (
    ("RYBO", "RBVO"),
    ("RYBO", "OBYR"),
    ("RYBO", "RRRR"),
    ("OYYON", "YYYYY"),
    ("RYBO", "R_B_"),
)


def draw(dialog: Element, say: Language) -> None:
    items = dialog[".examples"].repeat("example", _EXAMPLES)
    for number, (item, letters) in enumerate(items, start=1):
        secret, row = map(pegs_from, letters)
        for part, pegs in (("code", secret), ("row", row)):
            item[f".{part}-name"].write(say(f"help.{part}"))
            draw_pegs(item[f".{part}-pegs"], pegs, say)
        draw_hint(item[".hint"], score(cast(Code, secret), row), len(row), say)
        item["p"].write(say(f"help.example-{number}"))
    for line, level in dialog["tbody"].repeat("level", LEVELS.values()):
        line["th"].write(say.say(level_name(level)))
        facts = (level.pegs, level.colours, level.rows, say.say(repeat_limit(level)))
        for column, fact in enumerate(facts, start=1):
            line[f"td:nth-of-type({column})"].write(fact)
