"""The grid of notes: a line for each colour, a column for each place, and then its counts."""

from game.app.games.notes import Note
from game.app.games.titles import note_in_words
from game.app.text.language import Language, colour_name
from game.app.view.board import Grid
from game.rules import Symbol
from game.rules.levels import most_times
from game.web.dom import Element
from game.web.views.pieces import draw_peg


def draw(element: Element, grid: Grid | None, say: Language) -> None:
    element.set(hidden=not grid)
    palette = grid.notes.level.palette if grid else ()
    for line, colour in element["[data-grid]"].repeat("note-line", palette):
        assert grid
        own = frozenset(
            each for each in grid.notes.marks if each.colour == colour or each.kind == "sure"
        )
        line.show(_draw_line, grid._replace(notes=grid.notes._replace(marks=own)), colour, say)


def _draw_line(line: Element, grid: Grid, colour: Symbol, say: Language) -> None:
    """While the grid has the palette's room, the colours at its edge are the palette."""
    notes, name, whole = grid.notes, colour_name(colour), line[".whole"]
    _draw_cell(
        whole, grid, Note("absent", colour), "absent" if notes.is_absent(colour) else "", say
    )
    whole.set(data_action="colour" if grid.is_open else "note")
    whole.set(data_value=name if grid.is_open else f"absent {name} 0")
    whole.set(tabindex=0 if colour == notes.level.palette[0] else -1)
    draw_peg(whole, colour, say)
    for cell, place in line[".cells"].repeat("note", range(1, notes.level.pegs + 1)):
        _draw_cell(cell, grid, Note("out", colour, place), notes.look(place, colour), say)
        draw_peg(cell, colour, say)
    for cell, n in line[".times"].repeat("count", range(most_times(notes.level) + 1)):
        look = "" if n in notes.counts(colour) else "out"
        _draw_cell(cell, grid, Note("count", colour, n), look, say)
        cell.write(n)


def _draw_cell(cell: Element, grid: Grid, note: Note, look: str, say: Language) -> None:
    cross = f"{note.kind} {colour_name(note.colour)} {note.number}"
    is_doubted = note in grid.doubted or (
        note.kind == "out" and note._replace(kind="sure") in grid.doubted
    )
    label = note_in_words(grid.notes, note)
    cell.set(data_cross=cross, data_mark=look not in ("", "open") and look, data_doubted=is_doubted)
    cell.set(aria_label=say("notes.doubted", note=label) if is_doubted else say.say(label))
    if note.kind != "absent":
        cell.set(data_value=cross)
