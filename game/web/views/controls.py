"""All that is under the board: the status line, the palette and the buttons."""

from game.app.modes import Composing, Panel
from game.app.play.notes import WHOLE_CODE
from game.app.state import State
from game.app.words.language import Language, colour_name, message
from game.app.words.status import shown_tip, status_line
from game.rules import Colour
from game.web.dom import Element
from game.web.views.pieces import draw_line, draw_peg, draw_pegs


def draw(root: Element, state: State, say: Language) -> None:
    tip, last_tip = shown_tip(state), state.coach.tip
    draw_line(root["#line"], status_line(state), say)
    root["#status"].set(data_notice=state.notice is not None)
    root["#another"].set(hidden=not tip or not tip.proof or tip.is_warning)
    root["#suggestion"].set(hidden=not (tip and tip.row))
    if tip and tip.row:
        draw_pegs(root["#suggestion .pegs"], tip.row, say)
    _draw_palette(root["#palette"], state, say)

    root["#tip"].set(data_busy=state.coach.asked_for is not None)
    root["#tip span"].write(say("board.suggest" if last_tip and not last_tip.row else "page.tip"))
    root["#confirm"].write(
        say("board.done" if isinstance(state.mode, Composing) else "page.confirm")
    )
    root["#again"].write(say("page.new-game" if state.is_own_game else "page.play-on"))
    for panel in Panel:
        root[f"#open-{panel.value}"].set(aria_expanded=str(state.mode is panel).lower())


def _draw_palette(element: Element, state: State, say: Language) -> None:
    play = state.play
    place = WHOLE_CODE if play.editor.selected is None else play.editor.selected + 1
    for button, colour in element.repeat("colour", play.level.palette):
        mark = play.notes.mark(place, colour) if state.is_guessing else "open"
        button.show(_draw_colour, colour, mark, say)


def _draw_colour(button: Element, colour: Colour, mark: str, say: Language) -> None:
    key = "board.colour" if mark == "open" else "board.noted"
    button.set(data_value=colour_name(colour), data_mark=mark)
    draw_peg(button, colour, say, say(key, colour=colour, mark=message(f"notes.{mark}")))
