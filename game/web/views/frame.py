"""The whole page but its dialogs: its state for the styles, the header, and each other view."""

from game.app.games.titles import level_name, title
from game.app.modes import Activity
from game.app.screen.board import board_of
from game.app.screen.cards import card_of
from game.app.screen.result import other_buttons
from game.app.state import State
from game.app.text.language import Language, Message
from game.web.dom import Element, translate
from game.web.views import board, cards, controls, notes


def draw(root: Element, state: State, say: Language) -> None:
    play, settings, card = state.play, state.settings, card_of(state)
    shown = board_of(state, card)
    root.show(translate, say)
    root.set(
        lang=say.code,
        data_theme=settings.theme,
        data_hints=settings.hints,
        data_letters="on" if settings.letters else "off",
        data_digits="on" if settings.digits else "off",
        data_outcome=play.outcome,
        data_mode=_name_of_mode(state),
        data_giving=shown.hint is not None,
        data_editing=shown.editor is not None,
        data_buttons="other" if other_buttons(state) else "moves" if state.editor else "afterwards",
        data_card=card is not None,
        data_welcome=state.welcome and (state.welcome if play.untouched else "legend"),
        data_begun=bool(play.game.rows),
    )
    root.style(
        pegs=shown.level.pegs,
        colours=shown.level.colours,
        rows=shown.level.rows if shown.has_limit else max(8, len(shown.rows.history) + 1),
    )
    own_title = (
        (state.mode.title() or level_name(state.level))
        if isinstance(state.mode, Activity)
        else None
    )
    root["#chip"].show(
        _draw_chip, own_title or title(play), own_title or level_name(play.level), say
    )
    root["#banner"].show(_draw_banner, state.banners, say)
    board.draw(root, shown, state, say)
    controls.draw(root, shown, state, say)
    notes.draw(root, state, say)
    cards.draw(root, card, state, say)
    if isinstance(state.mode, Activity) and state.mode.name == "practice":
        from game.web.views import practice

        practice.draw(root, state, say)


def _name_of_mode(state: State) -> str:
    if isinstance(state.mode, Activity):
        return state.mode.name
    if state.mode:
        return type(state.mode).__name__.lower()
    return "over" if state.play.over else "playing"


def _draw_chip(chip: Element, game: Message, level: Message, say: Language) -> None:
    chip.set(aria_label=say("board.chip", title=game))
    chip["#chip-name"].write(say.say(level))


def _draw_banner(banner: Element, messages: tuple[Message, ...], say: Language) -> None:
    banner.set(hidden=not messages)
    banner["p"].write(say.say(*messages))
