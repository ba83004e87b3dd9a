"""All that the player can do. An action turns a state into the next; it saves nothing."""

from game.app.actions import (
    challenges,
    choosing,
    coaching,
    editing,
    games,
    marking,
    screens,
    starting,
    switching,
)

ACTIONS = (
    challenges.ACTIONS
    | choosing.ACTIONS
    | coaching.ACTIONS
    | editing.ACTIONS
    | games.ACTIONS
    | marking.ACTIONS
    | screens.ACTIONS
    | starting.ACTIONS
    | switching.ACTIONS
)
