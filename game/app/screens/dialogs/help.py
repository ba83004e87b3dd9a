"""The help. Its examples and its table of levels come from the rules."""

from dataclasses import dataclass
from typing import cast

from game.app.frame.panel import Parts, Pegs, Plate
from game.app.playing.notation import pegs_from
from game.app.playing.titles import level_name
from game.app.routes import Route
from game.app.shell.screen import App, Dialog
from game.app.text.language import message
from game.app.text.phrases import repeat_limit
from game.rules import LEVELS, Code, Level, score

_EXAMPLES = ("RYBO RBVO", "RYBO OBYR", "RYBO RRRR", "OYYON YYYYY", "RYBO R_B_")


@dataclass(frozen=True)
class Help(Dialog):
    route = Route.HELP

    def parts(self, app: App) -> Parts:
        return {
            "examples": [_example(*each) for each in enumerate(_EXAMPLES, start=1)],
            "levels": [_facts(level) for level in LEVELS.values()],
        }


def _example(number: int, letters: str) -> Parts:
    secret, row = map(pegs_from, letters.split())
    return {
        "code-name": message("help.code"),
        "code": Pegs(secret),
        "row-name": message("help.row"),
        "row": Pegs(row),
        "hint": Plate(score(cast(Code, secret), row), len(row)),
        "why": message(f"help.example-{number}"),
    }


def _facts(level: Level) -> Parts:
    sizes = {name: getattr(level, name) for name in ("pegs", "colours", "rows")}
    return {"name": level_name(level), **sizes, "repeats": repeat_limit(level)}
