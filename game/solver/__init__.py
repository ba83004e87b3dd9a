"""The coach. It sees a level and a history, never the secret."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.solver.codes.position import candidates
from game.solver.inputs import LevelTooLarge, MalformedHistory, NoCodeFits, NoRowsLeft, NoSuchPuzzle

if TYPE_CHECKING:
    from game.solver.deduction.puzzles import make_puzzle
    from game.solver.deduction.reasoner import deduce
    from game.solver.suggestions.choice import suggest

__all__ = [
    "LevelTooLarge",
    "MalformedHistory",
    "NoCodeFits",
    "NoRowsLeft",
    "NoSuchPuzzle",
    "candidates",
    "deduce",
    "make_puzzle",
    "suggest",
]

# Loaded on first use, so that a page that only counts codes does not wait for them.
_HOMES = {
    "deduce": "deduction.reasoner",
    "make_puzzle": "deduction.puzzles",
    "suggest": "suggestions.choice",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
