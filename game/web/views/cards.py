"""The coach's card, and the card that ends a game."""

from math import log

from game.app.text.language import Language
from game.app.view.board import Ending
from game.app.view.card import Bar, Card
from game.rules import Row
from game.web.dom import Element
from game.web.views.pieces import draw_buttons, draw_hint, draw_pegs, draw_text


def draw(element: Element, card: Card | None, pegs: int, say: Language) -> None:
    element.set(hidden=not card)
    if not card:
        return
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
    element[".known"].set(hidden=not card.reminders)
    for item, reminder in element[".known span + span"].repeat("reminder", card.reminders):
        item.set(
            data_action=reminder.action, data_value=reminder.value, disabled=not reminder.action
        )
        item.write(say.say(reminder.label))
    codes: tuple[Row, ...] = (card.row,) if card.row else card.codes
    element[".row-label"].write(say.say(card.row_label) if card.row else "")
    element[".labelled"].set(hidden=not codes)
    element[".codes"].set(data_one=bool(card.row))
    for item, code in element[".codes"].repeat("code", codes):
        draw_pegs(item, code, say)
    element["figure"].set(hidden=not card.bars)
    element["figcaption"].write(say.say(card.bars_label))
    _draw_bars(element["figure .bars"], card.bars, pegs, say)
    draw_buttons(element[".buttons"], card.buttons, say)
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


def draw_ending(element: Element, result: Ending | None, is_new: bool, say: Language) -> None:
    element.set(hidden=not result)
    if not result:
        return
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
    draw_buttons(element[".next-steps"], result.next_steps, say)
