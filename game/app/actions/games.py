"""Actions that advance, end or begin the game on the board."""

from game.app.actions.challenges import finish_composing
from game.app.actions.switching import show
from game.app.dialogs import Question
from game.app.kinds.ordinary import ORDINARY
from game.app.state import Composing, State, World
from game.app.words.language import message
from game.app.words.status import ending, row_announcement
from game.rules import IllegalRow


def confirm(state: State, world: World) -> State:
    if isinstance(state.mode, Composing):
        return finish_composing(state, world, state.mode.editor.pegs)
    if state.play.over:
        return state
    try:
        play = state.play.confirm(state.now.ms)
    except IllegalRow as refusal:
        return state.tell(message(f"refused.{refusal.reason}"))
    return state._replace(play=play, welcome=False).say(*row_announcement(play))


def new_game(state: State, world: World) -> State:
    """After a daily, a challenge or an old game, the level's own game goes on if it can."""
    if state.is_own_game:
        if state.play.rows_played and not state.play.over:
            return state._replace(dialog=Question("new-game"))
    elif (own := world.store.find(state.play.level.name)) and not own.over:
        return show(state, own)
    return _begin_anew(state, world)


def give_up(state: State, world: World) -> State:
    if state.play.over:
        return state
    # A game with one try is worth the question even when it is unplayed.
    if state.play.rows_played or not state.play.kind.one_per_level:
        return state._replace(dialog=Question("give-up"))
    return _surrender(state)


def agree(state: State, world: World) -> State:
    match state.dialog:
        case Question("give-up"):
            return _surrender(state)
        case Question("new-game"):
            return _begin_anew(state, world)
        case Question("clear-stats", behind):
            return state._replace(dialog=behind).with_storage_task("clear")
    return state


def _begin_anew(state: State, world: World) -> State:
    return show(state, ORDINARY.begin(state.play.level, "", state.now.today, world.rng))


def _surrender(state: State) -> State:
    play = state.play.give_up(state.now.ms)
    return state._replace(play=play, dialog=None, mode=None, welcome=False).say(*ending(play))
