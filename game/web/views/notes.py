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
    lines = element["[data-grid]"].repeat("note-line", grid.notes.level.palette if grid else ())
    if not grid:
        return
    notes, level, looks = grid.notes, grid.notes.level, grid.notes.looks
    doubted = {each._replace(kind="out") if each.kind == "sure" else each for each in grid.doubted}
    for line, colour in lines:
        at_places = [looks[place, colour] for place in range(1, level.pegs + 1)]
        left, absent = notes.counts(colour), Note("absent", colour)
        whole = line[".whole"]
        whole.show(_draw_cell, absent, "open" if any(left) else "absent", absent in doubted, say)
        # While the notes are open, a line's first peg acts as the palette's.
        whole.show(_draw_command, colour, grid.is_open)
        whole.set(tabindex=0 if colour == level.palette[0] else -1)
        line[".cells"].show(_draw_places, colour, at_places, doubted, say)
        line[".times"].show(_draw_counts, colour, left, most_times(level), doubted, say)


def _draw_command(whole: Element, colour: Symbol, is_open: bool) -> None:
    draw_command(whole, act.COLOUR(colour) if is_open else act.NOTE(Note("absent", colour)))


def _draw_places(
    element: Element, colour: Symbol, looks: list[Look], doubted: set[Note], say: Language
) -> None:
    for place, (cell, look) in enumerate(element.repeat("note", looks), start=1):
        note = Note("out", colour, place)
        cell.show(_draw_cell, note, look, note in doubted, say)


def _draw_counts(
    element: Element, colour: Symbol, left: list[int], most: int, doubted: set[Note], say: Language
) -> None:
    for cell, times in element.repeat("count", range(most + 1)):
        note = Note("count", colour, times)
        cell.show(_draw_cell, note, "open" if times in left else "out", note in doubted, say)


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
