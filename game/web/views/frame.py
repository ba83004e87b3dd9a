"""The whole page but its dialogs: its state for the styles, the header, and each other view."""

from game.app.screen.board import board_of
from game.app.screen.cards import card_of
from game.app.state import State
from game.app.words.language import Language, Message
from game.app.words.phrases import level_name, title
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
        data_level=play.level.name,
        data_outcome=play.outcome,
        data_mode=type(state.mode).__name__.lower()
        if state.mode
        else "over"
        if play.over
        else "playing",
        data_card=card is not None,
        data_welcome=state.welcome,
    )
    root.style(pegs=shown.level.pegs, colours=shown.level.colours, rows=shown.level.rows)
    root["#chip"].show(_draw_chip, title(play), level_name(play.level), say)
    root["#banner"].show(_draw_banner, state.banners, say)
    board.draw(root, shown, state, say)
    controls.draw(root, shown, state, say)
    notes.draw(root, state, say)
    cards.draw(root, card, state, say)


def _draw_chip(chip: Element, game: Message, level: Message, say: Language) -> None:
    chip.set(aria_label=say("board.chip", title=game))
    chip["#chip-name"].write(say.say(level))


def _draw_banner(banner: Element, messages: tuple[Message, ...], say: Language) -> None:
    banner.set(hidden=not messages)
    banner["p"].write(say.say(*messages))
