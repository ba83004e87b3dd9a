"""The grid of notes, on a wide screen."""

from game.app.games.notes import WHOLE_CODE, Notes
from game.app.games.titles import note_in_words
from game.app.text.language import Language
from game.rules import Colour
from game.web.dom import Element
from game.web.views.pieces import draw_peg


def draw(element: Element, notes: Notes | None, say: Language) -> None:
    element.set(hidden=not notes)
    if not notes:
        return
    for line, colour in element["[data-grid]"].repeat("note-line", notes.level.palette):
        for cell, place in line[".cells"].repeat("note", range(1, notes.level.pegs + 1)):
            label = say.say(note_in_words(notes, place, colour))
            cell.show(_draw_cell, place, colour, notes.mark(place, colour), label, say)
        text, words = (
            notes.times(colour).text(notes.level),
            note_in_words(notes, WHOLE_CODE, colour),
        )
        line[".count"].set(data_value=colour.value, aria_label=f"{text}. {say.say(words)}")
        line[".count"].write(text)


def _draw_cell(
    cell: Element, place: int, colour: Colour, mark: str, label: str, say: Language
) -> None:
    cell.set(data_value=f"{place} {colour.value}", data_mark=mark != "open" and mark)
    cell.set(tabindex=0 if (place, colour) == (1, Colour.RED) else -1)
    draw_peg(cell, colour, say, label)
