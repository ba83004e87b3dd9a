"""Actions that set a code for a friend, or send something to one."""

from typing import cast

from game.app.kinds.links import SALT_BITS, challenge_token
from game.app.play.editor import Editor
from game.app.play.play import Play
from game.app.state import Share, State, World
from game.app.words.language import message
from game.app.words.phrases import repeat_limit
from game.app.words.status import opening_line, status_line
from game.rules import Code, IllegalSecret, Row
from game.rules.secrets import check_secret


def compose(state: State, _: str, world: World) -> State:
    state = state._replace(composer=Editor.empty(state.play.level.pegs), dialog=None, panel=None)
    return state.say(*status_line(state))


def cancel(state: State, _: str, world: World) -> State:
    return state._replace(composer=None)


def finish_composing(state: State, pegs: Row, world: World) -> State:
    level = state.play.level
    try:
        check_secret(level, pegs)
    except IllegalSecret as refusal:
        return state.tell(message(f"refused.{refusal.reason}", limit=repeat_limit(level)))
    secret = cast(Code, pegs)
    token = challenge_token(level, secret, world.rng.getrandbits(SALT_BITS))
    composed = Play.begin("challenge", token, level, secret)
    state = state._replace(composer=None, composed=composed, dialog="composed")
    return state.say(message("composed.title"))  # Or the live region would still name a peg.


def hand_over(state: State, _: str, world: World) -> State:
    if not state.composed:
        return state
    handed = state._replace(play=state.composed, name=state.composed.id, dialog=None)
    return handed.say(*opening_line(state.composed))


def send(state: State, _: str, world: World) -> State:
    """Send the code that was just set, or else the one that was just played."""
    return state._replace(effect=Share(state.composed or state.play, as_challenge=True))


def share_result(state: State, _: str, world: World) -> State:
    return state._replace(effect=Share(state.play, as_challenge=False))


def copied(state: State, _: str, world: World) -> State:
    return state.tell(message("share.copied"), message("share.paste"))


def offer_text(state: State, text: str, world: World) -> State:
    return state._replace(dialog="copy", text_to_copy=text)
