"""The grid of notes."""

from game.app.modes import Panel
from game.app.play.notes import WHOLE_CODE, Notes
from game.app.state import State
from game.app.words.language import Language
from game.rules import Level
from game.web.dom import Element
from game.web.views.pieces import draw_peg


def draw(root: Element, state: State, say: Language) -> None:
    if state.mode is Panel.NOTES:
        root["#notes [data-grid]"].show(_draw_grid, state.play.notes, state.play.level, say)


def _draw_grid(grid: Element, notes: Notes, level: Level, say: Language) -> None:
    for line, place in grid.repeat("note-line", range(level.pegs + 1)):
        line[".number"].write(
            say("notes.all" if place == WHOLE_CODE else "notes.place", place=place)
        )
        for cell, colour in line[".cells"].repeat("note", level.palette):
            cell.set(
                data_value=f"{place} {colour.value}",
                data_mark=notes.mark(place, colour),
                tabindex=0 if (place, colour) == (WHOLE_CODE, level.palette[0]) else -1,
            )
            draw_peg(cell, colour, say, say.say(None))
