"""The grid of notes: a line for each colour, a column for each place, and then its counts."""

from game.app import actions as act
from game.app.frame.board import Grid
from game.app.playing.notes import Look, Note
from game.app.playing.titles import note_in_words
from game.app.text.language import Language
from game.rules import Symbol
from game.rules.levels import most_times
from game.web.dom import Element
from game.web.views.pieces import draw_command, draw_peg


def draw(element: Element, grid: Grid | None, say: Language) -> None:
    element.set(hidden=not grid)
    palette = grid.notes.level.palette if grid else ()
    for line, colour in element["[data-grid]"].repeat("note-line", palette):
        assert grid
        own = frozenset(m for m in grid.notes.marks if m.colour == colour or m.kind == "sure")
        line.show(_draw_line, grid._replace(notes=grid.notes._replace(marks=own)), colour, say)


def _draw_line(line: Element, grid: Grid, colour: Symbol, say: Language) -> None:
    """Draw one colour's line. While the notes are open, its first peg acts as the palette's."""
    notes, whole = grid.notes, line[".whole"]
    left, places = notes.counts(colour), range(1, notes.level.pegs + 1)
    doubted = {each._replace(kind="out") if each.kind == "sure" else each for each in grid.doubted}

    def show(cell: Element, note: Note, look: Look) -> None:
        cell.show(_draw_cell, note, look, note in doubted, say)

    show(whole, Note("absent", colour), "open" if any(left) else "absent")
    draw_command(whole, act.COLOUR(colour) if grid.is_open else act.NOTE(Note("absent", colour)))
    whole.set(tabindex=0 if colour == notes.level.palette[0] else -1)
    for cell, place in line[".cells"].repeat("note", places):
        show(cell, Note("out", colour, place), notes.look(place, colour))
    for cell, n in line[".times"].repeat("count", range(most_times(notes.level) + 1)):
        show(cell, Note("count", colour, n), "open" if n in left else "out")


def _draw_cell(cell: Element, note: Note, look: Look, is_doubted: bool, say: Language) -> None:
    label = note_in_words(note, look)
    cross = act.NOTE(note).value
    cell.set(data_cross=cross, data_mark=look != "open" and look, data_doubted=is_doubted)
    words = say("notes.doubted", note=label) if is_doubted else say.say(label)
    # The peg or the figure names its button, unless a cross has taken its place.
    cell.set(aria_label=note.kind == "out" and look not in ("open", "sure") and words)
    if note.kind != "absent":
        cell.set(data_value=cross)
    if note.kind == "count":
        cell["span"].write(note.number)
        cell["span"].set(aria_label=words)
    else:
        draw_peg(cell, note.colour, say, words)
