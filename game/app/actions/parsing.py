"""The page sends an action as a name and a text. The text is parsed once, on its way in."""

from collections.abc import Callable
from typing import TypeVar

from game.app.state import State, World

T = TypeVar("T")
Action = Callable[[State, World, str], State]


def bare(action: Callable[[State, World], State]) -> Action:
    return lambda state, world, _: action(state, world)


def taking(parse: Callable[[str], T], action: Callable[[State, World, T], State]) -> Action:
    return lambda state, world, text: action(state, world, parse(text))
