"""The coach's card, and the card that ends a game."""

from game.app.frame.board import Ending
from game.app.frame.card import Card, ShortLine
from game.app.text.language import Language
from game.web.dom import Element
from game.web.views.pieces import draw_buttons, draw_command, draw_pegs, draw_text


def draw(element: Element, card: Card | None, say: Language) -> None:
    element.set(hidden=not card, data_coach=bool(card), aria_busy=card and card.is_busy and "true")
    draw_buttons(element[".buttons"], card.buttons if card else (), say)
    if not card:
        return
    element.set(data_grade=card.mark or None, data_steady=card.is_steady)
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
    element[".in-short"].show(_draw_short, card.lines, say)
    element[".link span"].write(say.say(card.link and card.link.label))
    element[".labelled"].set(hidden=not card.codes)
    element[".codes"].set(data_one=len(card.codes) == 1)
    for item, code in element[".codes"].repeat("code", card.codes):
        draw_pegs(item, code, say)
    element[".body"].node.scrollTop = 0


def draw_ending(element: Element, result: Ending | None, is_new: bool, say: Language) -> None:
    element.set(hidden=not result, data_streak=result and result.streak)
    if not result:
        return
    element.set(data_record=bool(result.record), data_flawless=result.is_flawless, data_new=is_new)
    element["h2"].write(say.say(result.heading))
    element[".remark span"].write(say.say(result.remark))
    element[".record span"].write(say.say(result.record))
    element[".run"].write(say.say(result.run))
    element[".afterword"].write(say.say(result.afterword))
    element[".week"].set(hidden=not result.week)
    for item, (day, mark, is_chosen) in element[".seven"].repeat("week-day", result.week):
        item.set(data_went=mark or None, data_chosen=is_chosen)
        item["small"].write(say(f"weekday.{day.isoweekday()}"))
    element.set(data_short=bool(result.lines))
    element[".remark"].set(hidden=bool(result.lines) and not result.remark)
    element[".short"].set(hidden=not result.lines)
    element[".in-short"].show(_draw_short, result.lines, say)
    draw_buttons(element[".next-steps"], result.next_steps, say)


def _draw_short(element: Element, lines: tuple[ShortLine, ...], say: Language) -> None:
    """Draw the way in short: a button for each conclusion, with the rows that show it."""
    element.set(hidden=not lines)
    for item, line in element.repeat("short-line", lines):
        draw_command(item["button"], line.command)
        item["button"].set(aria_current=line.is_current and "step")
        item[".found"].write(say.say(line.sentence))
        item["small"].write(say.say(line.rows))
