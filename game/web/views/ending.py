"""The panel that ends a game or a puzzle."""

from game.app.frame.board import Duel, Ending
from game.app.playing.play import Score
from game.app.text.language import Language, Message, message
from game.web.dom import Element
from game.web.views.pieces import draw_button, draw_buttons, draw_command, draw_short


def draw(element: Element, ending: Ending, is_new: bool, say: Language) -> None:
    element.set(data_new=is_new, data_record=bool(ending.record))
    element.set(data_game=bool(ending.duel), data_daily=bool(ending.week))
    element["h2"].write(say.say(ending.heading))
    element[".duel"].show(_draw_duel, ending.duel, say)
    element[".remark"].write(say.say(ending.remark))
    element[".record span"].write(say.say(ending.record))
    element[".aside"].write(say.say(ending.aside))
    element[".turn"].set(hidden=not ending.turn)
    element.set(data_has_turn=bool(ending.turn))
    if ending.turn:
        draw_button(element[".turn"], ending.turn, say)
    else:
        draw_command(element[".turn"], None)
    element[".run"].write(say.say(ending.run))
    element[".afterword"].write(say.say(ending.afterword))
    element[".last-line"].set(hidden=not (ending.week or ending.run or ending.afterword))
    element[".week"].set(hidden=not ending.week)
    for item, (day, mark, is_chosen) in element[".seven"].repeat("week-day", ending.week):
        item.set(data_went=mark or None, data_chosen=is_chosen)
        item["small"].write(say(f"weekday.{day.isoweekday()}"))
    element.set(data_short=bool(ending.lines))
    element[".remark"].set(hidden=not (ending.remark or ending.duel))
    element[".solution"].set(hidden=not ending.lines)
    element[".in-short"].show(draw_short, ending.lines, say)
    draw_buttons(element[".next-steps"], ending.next_steps, say)
    element[".next-steps"].set(hidden=not (ending.next_steps or ending.duel))  # Keep its room.


def _draw_duel(element: Element, duel: Duel | None, say: Language) -> None:
    element.set(hidden=not duel, data_won=duel and duel.is_won)
    if not duel:
        return
    you = message("ending.you-helped" if duel.own.assisted else "ending.you")
    coach = message("ending.coach")
    element[".own"].set(aria_label=say.say(_in_words(you, duel.own)))
    element[".own b"].write(duel.own.rows or "–")
    element[".own small"].write(say.say(you))
    coachs = _in_words(coach, duel.coachs) if duel.coachs else coach
    element[".coachs .unseen"].write(say("ending.show-coach", score=coachs))
    element[".coachs b"].write((duel.coachs.rows or "–") if duel.coachs else "")


def _in_words(who: Message, score: Score) -> Message:
    rows = message("ending.rows", n=score.rows) if score.rows else message("ending.no-win")
    return message("ending.score", who=who, rows=rows)
