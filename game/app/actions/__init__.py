"""All that the player can do. An action turns a state into the next; it saves nothing.

The page sends a name and a text. The text is parsed here, so that actions get typed values.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from game.app.actions import challenges, coaching, editing, games, screens, switching
from game.app.kinds.daily import DAILY
from game.app.kinds.links import Link
from game.app.kinds.ordinary import ORDINARY
from game.app.play.editor import Editor
from game.app.play.notation import pegs_from
from game.app.state import Panel, State, World
from game.rules import LEVELS, Colour

T = TypeVar("T")
Action = Callable[[State, World, str], State]


def _bare(action: Callable[[State, World], State]) -> Action:
    return lambda state, world, _: action(state, world)


def _taking(parse: Callable[[str], T], action: Callable[[State, World, T], State]) -> Action:
    return lambda state, world, text: action(state, world, parse(text))


def _peg(name: str) -> Colour | None:
    return Colour.__members__.get(name.upper())


def _draft(text: str) -> Editor:
    """Such as "RY__ 2", or "RYBO -" with no slot selected."""
    letters, slot = text.split()
    return Editor(pegs_from(letters), None if slot == "-" else int(slot))


def _cell(text: str) -> tuple[int, Colour]:
    place, colour = map(int, text.split())
    return place, Colour(colour)


def _choice(text: str) -> dict[str, Any]:
    """Such as "theme dark" or "letters off"."""
    name, word = text.split()
    return {name: {"on": True, "off": False}.get(word, word)}


ACTIONS: dict[str, Action] = {
    "slot": _taking(int, editing.tap_slot),
    "colour": _taking(_peg, editing.place),
    "copy-peg": _taking(_peg, editing.place),
    "copy-row": _taking(int, editing.copy_row),
    "move": _taking(int, editing.move),
    "step-back": _bare(editing.step_back),
    "clear": _bare(editing.clear),
    "draft": _taking(_draft, editing.take_draft),
    "missed-input": _bare(editing.report_missed_input),
    "note": _taking(_cell, editing.cycle_note),
    "confirm": _bare(games.confirm),
    "level": _taking(lambda name: Link(ORDINARY, LEVELS[name]), switching.open_game),
    "daily": _taking(lambda name: Link(DAILY, LEVELS[name]), switching.open_game),
    "open-game": switching.open_stored,
    "link": switching.follow_link,
    "new-game": _bare(games.new_game),
    "give-up": _bare(games.give_up),
    "agree": _bare(games.agree),
    "compose": _bare(challenges.compose),
    "send-again": challenges.send_again,
    "put-away": _bare(games.put_away),
    "hand-over": _bare(challenges.hand_over),
    "challenge": _bare(challenges.send),
    "share": _bare(challenges.share_result),
    "copied": _bare(challenges.copied),
    "offer-text": challenges.offer_text,
    "tip": _bare(coaching.next_tip),
    "another-fact": _bare(coaching.another_fact),
    "use-tip": _bare(coaching.use_tip),
    "explain": _taking(int, coaching.explain),
    "dialog": screens.open_dialog,
    "back": _bare(screens.back),
    "close": _bare(screens.close_dialog),
    "panel": _taking(Panel, screens.toggle_panel),
    "dismiss": _bare(screens.dismiss_banners),
    "setting": _taking(_choice, screens.change_setting),
    "stats-level": _taking(LEVELS.__getitem__, screens.choose_stats_level),
    "stats-group": screens.choose_stats_group,
    "export": _bare(screens.export),
    "offer-file": screens.offer_file,
    "save-file": _bare(screens.save_file),
    "clear-stats": _bare(screens.clear_stats),
}
