"""The coach's card."""

from game.app.frame.board import Ending
from game.app.frame.card import Card
from game.app.text.language import Language
from game.web.dom import Element
from game.web.views.pieces import draw_buttons, draw_command, draw_pegs, draw_short, draw_text


def draw(element: Element, card: Card | None, say: Language) -> None:
    element.set(hidden=not card, data_coach=bool(card), aria_busy=card and card.is_busy and "true")
    element.set(data_paged=bool(card and card.pages))
    draw_buttons(element[".buttons"], card.buttons if card else (), say)
    if not card:
        return
    element.set(data_grade=card.mark or None, data_steady=card.is_steady, data_low=card.is_low)
    element[".grade"].set(hidden=not card.mark)
    element[".kicker"].write(say.say(card.kicker))
    element[".page"].write(
        say("panel.step", page=card.page, pages=card.pages) if card.pages else ""
    )
    for part, said in (
        ("h3", card.heading),
        (".task", card.task),
        (".row-label", card.codes_label),
    ):
        element[part].set(hidden=not said)
        element[part].write(say.say(said))
    draw_text(element[".sentences"], card.sentences, say)
    draw_text(element[".aside"], card.aside, say)
    draw_text(element[".unseen"], card.in_words, say)
    element[".link"].set(hidden=not card.link)
    draw_command(element[".link"], card.link.command if card.link else None)
    element[".link svg"].set(hidden=not (card.link and card.link.icon))
    element[".in-short"].show(draw_short, card.lines, say)
    element[".link span"].write(say.say(card.link and card.link.label))
    element[".labelled"].set(hidden=not card.codes)
    element[".codes"].set(data_one=len(card.codes) == 1)
    for item, code in element[".codes"].repeat("code", card.codes):
        draw_pegs(item, code, say)
    element[".body"].node.scrollTop = 0


def draw_ending(element: Element, ending: Ending | None, is_new: bool, say: Language) -> None:
    element.set(hidden=not ending, data_streak=ending and ending.streak)
    if ending:
        from game.web.views import ending as view  # Not needed at the start.

        view.draw(element, ending, is_new, say)
