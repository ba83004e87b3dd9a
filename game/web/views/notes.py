"""The grid of notes."""

from game.app.notes import MARK_NAMES, WHOLE_CODE
from game.app.state import State
from game.app.text import Language, message
from game.web.dom import Element
from game.web.views.pieces import draw_peg


def draw(root: Element, state: State, say: Language) -> None:
    notes, level, grid = state.play.notes, state.play.level, root["#notes [data-grid]"]
    if state.panel != "notes" or not grid.changed("notes", (notes, say)):
        return
    for line, place in grid.repeat("note-line", range(level.pegs + 1)):
        line[".number"].write(say("notes.all") if place == WHOLE_CODE else place)
        for cell, colour in line[".cells"].repeat("note", level.palette):
            mark = MARK_NAMES[notes.mark(place, colour)]
            key = "notes.whole" if place == WHOLE_CODE else "notes.cell"
            cell.set(
                data_value=f"{place} {colour.value}",
                data_mark=mark,
                data_inherited=notes.is_inherited(place, colour),
                tabindex=0 if (place, colour) == (WHOLE_CODE, level.palette[0]) else -1,
            )
            label = say(key, place=place, colour=colour, mark=message(f"notes.{mark}"))
            draw_peg(cell, colour, say, label)
