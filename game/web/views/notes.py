"""The bar that says what is being marked, and on a wide screen the whole grid of notes."""

from game.app.games.notes import WHOLE_CODE, Count, Notes, counts_to_mark
from game.app.modes import Marking
from game.app.screen.status import count_in_words, note_in_words
from game.app.state import State
from game.app.text.language import Language
from game.rules import Colour, Level
from game.web.dom import Element
from game.web.views.pieces import draw_peg


def draw(root: Element, state: State, say: Language) -> None:
    mode, notes = state.mode, state.play.notes
    is_in_use = state.is_guessing and (isinstance(mode, Marking) or not notes.is_empty)
    root["#notes"].set(hidden=not is_in_use)
    if is_in_use:
        root["#notes [data-grid]"].show(_draw_grid, notes, say)
    if isinstance(mode, Marking):
        root["#marking"].show(_draw_bar, mode, notes.level, say)


def _draw_bar(bar: Element, mode: Marking, level: Level, say: Language) -> None:
    counts = counts_to_mark(level)
    if isinstance(mode.pen, Count) and len(counts) > 1:
        bar.set(aria_label=say("notes.times"))
        for number, (button, count) in enumerate(bar.repeat("segment", counts)):
            button.set(
                data_action="count", data_value=number, aria_pressed=str(count == mode.pen).lower()
            )
            button.set(aria_label=f"{count.text(level)}: {say.say(count_in_words(count, level))}")
            button.write(count.text(level))
        return
    bar.set(aria_label=say("page.notes"))
    for button, place in bar.repeat("segment", range(level.pegs + 1)):
        button.set(
            data_action="place", data_value=place, aria_pressed=str(place == mode.place).lower()
        )
        button.set(aria_label=place != WHOLE_CODE and say("notes.at", place=place))
        button.write(place or say("notes.all"))


def _draw_grid(grid: Element, notes: Notes, say: Language) -> None:
    places = range(1, notes.level.pegs + 1)
    for line, colour in grid.repeat("note-line", notes.level.palette):
        for cell, place in line[".cells"].repeat("note", places):
            mark = notes.mark(place, colour)
            cell.show(
                _draw_cell, place, colour, mark, say.say(note_in_words(notes, place, colour)), say
            )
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
