"""The coach's card, and the card that ends a game."""

from math import log

from game.app.screen.cards import Bar, Card
from game.app.screen.result import ResultCard, result_of
from game.app.state import State
from game.app.text.language import Language
from game.rules import Row
from game.web.dom import Element
from game.web.views.pieces import draw_button, draw_hint, draw_pegs, draw_text


def draw(root: Element, card: Card | None, state: State, say: Language) -> None:
    root["#card"].set(hidden=not card)
    if card:
        root["#card"].show(_draw_card, card, state.level.pegs, say)
    if state.play.over:
        root["#result"].show(_draw_result, result_of(state), state.has_moved, say)


def _draw_card(element: Element, card: Card, pegs: int, say: Language) -> None:
    element[".kicker"].write(say.say(card.kicker))
    steps = element[".steps"]
    steps.set(hidden=card.pages < 2, aria_label=say("panel.step", page=card.page, pages=card.pages))
    for dot, page in steps.repeat("pip", range(1, card.pages + 1)):
        dot.set(data_done=page <= card.page)
    element["h3"].set(hidden=not card.heading)
    element["h3"].write(say.say(card.heading))
    element[".premise"].set(hidden=not card.premise)
    element[".premise"].write(say.say(card.premise))
    draw_text(element[".sentences"], card.sentences, say)
    draw_text(element[".aside"], card.aside, say)
    element[".task"].set(hidden=not card.task)
    element[".task"].write(say.say(card.task))
    element.set(data_choice=card.is_a_choice)
    element[".known"].set(hidden=not card.reminders)
    for item, reminder in element[".known span + span"].repeat("reminder", card.reminders):
        draw_button(item, reminder, say)
    codes: tuple[Row, ...] = (card.row,) if card.row else card.codes
    element[".row-label"].write(say.say(card.row_label) if card.row else "")
    element[".labelled"].set(hidden=not codes)
    element[".codes"].set(data_one=bool(card.row))
    for item, code in element[".codes"].repeat("code", codes):
        draw_pegs(item, code, say)
    element["figure"].set(hidden=not card.bars)
    element["figcaption"].write(say.say(card.bars_label))
    _draw_bars(element["figure .bars"], card.bars, pegs, say)
    element["#card-back"].set(
        hidden=not card.back, aria_disabled=not (card.back and card.back.action) and "true"
    )
    element[".buttons"].set(hidden=not card.buttons)
    padded = (None, None, *card.buttons)
    draw_button(element["#card-other"], padded[-2], say)
    draw_button(element["#card-next"], padded[-1], say)
    element[".body"].node.scrollTop = 0


def _draw_bars(element: Element, bars: tuple[Bar, ...], pegs: int, say: Language) -> None:
    most = max((bar.codes for bar in bars), default=1)
    for item, bar in element.repeat("bar-up", bars):
        # Codes left are shown by logarithm, so that the last few can be seen beside thousands.
        item.style(share=bar.codes / most if bar.hint else log(bar.codes + 1) / log(most + 1))
        item.set(data_chosen=bar.is_chosen)
        item["b"].write(say("format.value", n=bar.codes))
        item[".hint"].set(hidden=not bar.hint)
        if bar.hint:
            draw_hint(item[".hint"], bar.hint, pegs, say)


def _draw_result(element: Element, result: ResultCard, is_new: bool, say: Language) -> None:
    element.set(data_record=result.record is not None, data_new=is_new)
    element["h2"].write(say.say(result.heading))
    element[".remark"].write(say.say(result.remark))
    element[".record span"].write(say.say(result.record))
    for item, (value, name) in element["dl"].repeat("result-figure", result.figures):
        item["dt"].write(say.say(name))
        item["dd"].write(say("format.value", n=value))
    recent = element[".bars"]
    recent.set(hidden=not result.recent, aria_label=say("result.recent", rows=list(result.recent)))
    for number, (item, rows) in enumerate(recent.repeat("bar-up", result.recent), start=1):
        item.style(share=rows / max(result.recent))
        item.set(data_chosen=number == len(result.recent))
        item["b"].write(rows)
    for item, button in element[".next-steps"].repeat("next-step", result.next_steps):
        item.set(data_action=button.action, data_value=button.value)
        item["span"].write(say.say(button.label))
