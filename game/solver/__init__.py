"""The coach's thinking. It is given a level and the rows with their hints, never the secret."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.solver.codes.position import candidates
from game.solver.inputs import LevelTooLarge, MalformedHistory, NoCodeFits, NoRowsLeft, NoSuchPuzzle

if TYPE_CHECKING:
    from game.solver.deduction.deducing import deduce
    from game.solver.deduction.puzzles import make_puzzle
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

# These are imported on first use, so that a page that only counts codes does not wait for them.
_LAZY_MODULES = {
    "deduce": "deduction.deducing",
    "make_puzzle": "deduction.puzzles",
    "suggest": "suggestions.choice",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY_MODULES[name]}"), name)
