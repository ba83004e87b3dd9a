"""Actions that set a code for a friend, or send something to one."""

from typing import cast

from game.app.actions.parsing import Action, bare
from game.app.actions.switching import show
from game.app.dialogs import CodeSet, QrCode, TextToCopy
from game.app.games.editor import Editor
from game.app.games.play import Play
from game.app.kinds.challenge import CHALLENGE, SALT_BITS, challenge_token
from game.app.modes import Composing
from game.app.state import Share, State, World
from game.app.text.language import message
from game.app.text.phrases import fault_in_code
from game.rules import Code, Row, random_secret


def compose(state: State, world: World) -> State:
    state = state._replace(mode=Composing(Editor.empty(state.play.level.pegs)), dialog=None)
    return state.say(message("status.compose"))


def finish_composing(state: State, world: World, pegs: Row) -> State:
    if fault := fault_in_code(state.play.level, pegs):
        return state.tell(fault)
    return _with_challenge(state, world, cast(Code, pegs), is_mine=True)


def draw_code(state: State, world: World) -> State:
    """A challenge whose code the sender does not know either."""
    return _with_challenge(state, world, random_secret(state.play.level, world.rng), is_mine=False)


def _with_challenge(state: State, world: World, secret: Code, is_mine: bool) -> State:
    level = state.play.level
    token = challenge_token(level, secret, world.rng.getrandbits(SALT_BITS))
    challenge = Play.begin(CHALLENGE, token, level, secret)._replace(is_mine=is_mine)
    state = state._replace(mode=None, dialog=CodeSet(challenge), put_aside=challenge)
    # Or the live region would still name a peg.
    return state.say(message("composed.title" if is_mine else "drawn.title"))


def hand_over(state: State, world: World) -> State:
    if not isinstance(state.dialog, CodeSet):
        return state
    challenge = world.store.find(state.dialog.challenge.id) or state.dialog.challenge
    return show(state, challenge._replace(is_mine=False) if not challenge.over else challenge)


def send_again(state: State, world: World, game_id: str) -> State:
    challenge = world.store.find(game_id)
    return state._replace(dialog=CodeSet(challenge)) if challenge else state


def send(state: State, world: World) -> State:
    return state._replace(effect=Share(_game_at_hand(state), as_challenge=True))


def show_qr(state: State, world: World) -> State:
    return state._replace(dialog=QrCode(_game_at_hand(state), behind=state.dialog))


def _game_at_hand(state: State) -> Play:
    """The one that the dialog is about, or else the one on the board."""
    match state.dialog:
        case CodeSet(play) | QrCode(play):
            return play
    return state.play


def share_result(state: State, world: World) -> State:
    return state._replace(effect=Share(state.play, as_challenge=False))


def copied(state: State, world: World) -> State:
    return state.tell(message("share.copied"), message("share.paste"))


def offer_text(state: State, world: World, text: str) -> State:
    return state._replace(dialog=TextToCopy(text, behind=state.dialog))


ACTIONS: dict[str, Action] = {
    "compose": bare(compose),
    "draw-code": bare(draw_code),
    "show-qr": bare(show_qr),
    "send-again": send_again,
    "hand-over": bare(hand_over),
    "challenge": bare(send),
    "share": bare(share_result),
    "copied": bare(copied),
    "offer-text": offer_text,
}
