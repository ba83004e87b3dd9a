"""The whole page but its dialog: the settings for the styles, the header, and each other view."""

from game.app.frame.board import Rows
from game.app.frame.controls import Line
from game.app.frame.frame import Chip, Frame
from game.app.text.language import Language, Message
from game.web.dom import Element, translate
from game.web.views import board, cards, controls, notes, pieces, played_rows


def draw(root: Element, frame: Frame, say: Language) -> None:
    with played_rows.scrolled(root, frame.board.rows if frame.board else Rows(), frame.card):
        _draw(root, frame, say)


def _draw(root: Element, frame: Frame, say: Language) -> None:
    settings, ending = frame.settings, frame.board and frame.board.ending
    legend = frame.board and frame.board.legend
    root.show(translate, say)
    root.set(
        lang=say.code,
        data_theme=settings.theme,
        data_hints=settings.hints,
        data_letters="on" if settings.letters else "off",
        data_digits="on" if settings.digits else "off",
        data_has_card=bool(frame.card),
        data_has_legend=bool(legend and legend.form != "bare"),
        data_has_notice=bool(ending and (frame.banners or frame.offer or frame.controls.line)),
        data_has_result=bool(ending),
        data_exact_only=bool(frame.level and not frame.level.scoring.tells_misplaced),
        data_outcome=frame.outcome,
        data_notes_open=bool(frame.grid and frame.grid.is_open),
    )
    root["#chip"].show(_draw_chip, frame.chip, say)
    root["#banner"].show(_draw_banner, frame.banners, frame.offer, say)
    root["#board"].set(hidden=not frame.board)
    if frame.board:
        board.draw(root, frame.board, say)
    else:
        played_rows.clear(root, say)
    is_new = bool(frame.board and frame.board.rows.is_new)
    root["#result"].show(cards.draw_ending, ending, is_new, say)
    controls.draw(root, frame.controls, say)
    root["#notes"].show(notes.draw, frame.grid, say)
    root["#card"].show(cards.draw, frame.card, say)


def _draw_chip(element: Element, chip: Chip, say: Language) -> None:
    element.set(aria_label=say("board.chip", title=chip.name), title=say.say(chip.title) or None)
    element["#chip-name"].write(say.say(chip.name))


def _draw_banner(
    banner: Element, messages: tuple[Message, ...], offer: Line | None, say: Language
) -> None:
    banner.set(hidden=not (messages or offer))
    banner["p"].write(say.say(*messages, offer and offer.lead))
    pieces.draw_buttons(banner[".buttons"], (offer.button,) if offer and offer.button else (), say)
