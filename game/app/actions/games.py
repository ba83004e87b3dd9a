"""Actions that advance, end or begin the game on the board."""

from game.app.actions import marking
from game.app.actions.challenges import finish_composing
from game.app.actions.coaching import close_card
from game.app.actions.parsing import Action, bare
from game.app.actions.screens import close_dialog
from game.app.actions.starting import practice
from game.app.actions.switching import own_game, show
from game.app.coaching import Reading, Way
from game.app.dialogs import CodeSet, Question
from game.app.kinds.ordinary import ORDINARY
from game.app.modes import Activity, Composing, Marking
from game.app.screen.status import ending, row_announcement
from game.app.state import State, World
from game.app.text.language import message
from game.rules import IllegalRow, Level


def confirm(state: State, world: World) -> State:
    if isinstance(state.mode, Composing):
        return finish_composing(state, world, state.mode.editor.pegs)
    if isinstance(state.mode, Marking):  # Enter, where Done stands in place of Confirm.
        return marking.toggle(state, world)
    if not state.is_guessing:
        return state
    if state.play.kind.is_practice and state.play.editor.pegs != state.play.game.secret:
        return _refuse_answer(state)
    try:
        play = state.play.confirm(state.now.ms)
    except IllegalRow as refusal:
        return state.tell(message(f"refused.{refusal.reason}"))
    return state._replace(play=play).say(*row_announcement(play))


def new_game(state: State, world: World) -> State:
    if not state.is_own_game:
        return _back_to_own_game(state, world)
    if state.play.rows_played and not state.play.over:
        return state._replace(dialog=Question("new-game"))
    return _begin(state, world, state.play.level)


def give_up(state: State, world: World) -> State:
    if state.play.over:
        return state
    if state.play.kind.is_practice:
        return state._replace(dialog=None).with_coach(wish=Way(state.play.given))
    # A game with one try is worth the question even when it is unplayed.
    if state.play.rows_played or not state.play.kind.one_per_level:
        return state._replace(dialog=Question("give-up"))
    return _begin(state, world, state.play.level).tell(message("status.no-loss"))


def put_away(state: State, world: World) -> State:
    """Drop a challenge, with no loss: the code that was just set, or the one on the board."""
    if isinstance(state.dialog, CodeSet) and state.dialog.challenge.id != state.play.id:
        challenge = world.store.find(state.dialog.challenge.id) or state.dialog.challenge
        if not challenge.rows_played:
            return state._replace(dialog=None, discarded=challenge)
        state = show(state, challenge)  # Another tab has played it, and its rows are to be seen.
    if state.play.over or not state.play.kind.can_be_put_away:
        return state
    if state.play.rows_played and state.dialog != Question("put-away"):
        return state._replace(dialog=Question("put-away"))
    return _back_to_own_game(state, world)._replace(discarded=state.play)


def agree(state: State, world: World) -> State:
    match state.dialog:
        case Question("give-up"):
            return _surrender(state)
        case Question("new-game"):
            return _begin(state, world, state.play.level)
        case Question("put-away"):
            return put_away(state, world)
        case Question("clear-stats", behind):
            return state._replace(dialog=behind).with_storage_task("clear")
        case Question() if isinstance(state.mode, Activity):
            return state.mode.act(state._replace(dialog=None), world, "agree", "") or state
    return state


def back(state: State, world: World) -> State:
    """Escape, or the browser's Back: close whatever is uppermost."""
    if state.dialog:
        return close_dialog(state, world)
    if isinstance(state.mode, Marking):
        return marking.toggle(state, world)
    if state.is_from_practice and not state.mode and not state.coach.shown:
        return practice(state, world)
    return close_card(state, world)


def _refuse_answer(state: State) -> State:
    """A puzzle takes only the right answer. For any other it shows which rows object."""
    from game.app.coach.rows import warning

    pegs = state.play.editor.pegs
    objection = all(pegs) and warning(state.play.level, state.play.game.history, pegs)
    if not objection:
        return state.tell(message("puzzle.fill"))
    return state.with_coach(shown=Reading((objection,), is_aside=True), wish=None)


def _back_to_own_game(state: State, world: World) -> State:
    own, level = own_game(state, world), state.play.level
    if own and not own.over:
        return show(state, own)
    return _begin(state, world, own.level if own else level)


def _begin(state: State, world: World, level: Level) -> State:
    return show(state, ORDINARY.begin(level, "", state.now.today, world.rng))


def _surrender(state: State) -> State:
    play = state.play.give_up(state.now.ms)
    return state._replace(play=play, dialog=None, mode=None).say(*ending(play))


ACTIONS: dict[str, Action] = {
    "confirm": bare(confirm),
    "new-game": bare(new_game),
    "give-up": bare(give_up),
    "back": bare(back),
    "close-card": bare(close_card),
    "leave": bare(lambda state, _: state._replace(mode=None)),
    "agree": bare(agree),
    "put-away": bare(put_away),
}
