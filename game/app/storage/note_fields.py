"""Writing and reading the player's notes, as two fields of a save or a board.

`notes` has a word for each place, with a sign for each colour: "x.o..." says that red is not there
and that blue is. `crossed` has a word for each colour: "02" says that it occurs neither 0 nor 2
times, "x" that it is not in the code, and "." nothing.
"""

import re

from game.app.playing.notes import Note, Notes
from game.app.storage.records import Record, field, without
from game.app.text.errors import Unreadable
from game.rules import Level, Symbol
from game.rules.levels import most_times


def note_fields(notes: Notes) -> Record:
    """Return the fields `notes` and `crossed`, or none if nothing is marked."""
    if notes.is_empty:
        return {}
    level, cells = notes.level, notes.cells
    signs = {(at, colour): "x" if kind == "out" else "o" for kind, colour, at in cells}
    places = range(1, level.pegs + 1)
    words = ("".join(signs.get((at, colour), ".") for colour in level.palette) for at in places)
    crossed = (_crossed(notes.marks - cells, colour) for colour in level.palette)
    return {"notes": " ".join(words), "crossed": " ".join(crossed)}


def notes_from(level: Level, record: Record) -> Notes:
    """Read the notes of a save or a board. Raises Unreadable if they do not fit the level."""
    marks = set()
    places = _words(record, "notes", f"[.xo]{{{level.colours}}}", level.pegs)
    for place, word in enumerate(places, start=1):
        signs = zip(level.palette, word, strict=True)
        marks |= {Note("out" if s == "x" else "sure", c, place) for c, s in signs if s != "."}
    crossed = _words(record, "crossed", rf"\.|x?[0-{most_times(level)}]*", level.colours)
    for colour, word in zip(level.palette, crossed, strict=False):
        marks |= {Note("absent", colour)} if "x" in word else set()
        marks |= {Note("count", colour, int(sign)) for sign in word if sign.isdecimal()}
    return Notes(level, frozenset(marks))


def counts_as_crossed(level: Level, record: Record) -> Record:
    """Migrate the old field `counts`, which gave the range of counts left for each colour.

    If a colour may occur up to three times, "1-2" becomes "03": 0 and 3 are crossed out.
    A record that had both fields keeps `crossed`, which was the more exact.
    """
    if "counts" not in record or "crossed" in record:
        return without(record, "counts")
    n = f"[0-{most_times(level)}]"
    ranges = _words(record, "counts", rf"\?|{n}(\+|-{n})?", level.colours)
    crossed = " ".join(_counts_outside(each, most_times(level)) for each in ranges)
    return without(record, "counts") | {"crossed": crossed}


def _counts_outside(counts: str, limit: int) -> str:
    """Return the word of `crossed` for a range such as "?", "0", "2", "1+" or "0-1"."""
    if counts == "0":
        return "x"
    first, _, last = counts.replace("?", "0+").replace("+", f"-{limit}").partition("-")
    left = range(int(first), int(last or first) + 1)
    if not left:
        raise Unreadable("field", name="counts")
    return "".join(str(times) for times in range(limit + 1) if times not in left) or "."


def _crossed(marks: frozenset[Note], colour: Symbol) -> str:
    """Return one colour's word of `crossed`."""
    own = sorted(each for each in marks if each.colour == colour)
    return "".join("x" if kind == "absent" else str(n) for kind, _, n in own) or "."


def _words(record: Record, name: str, pattern: str, count: int) -> list[str]:
    """Split an optional field into words. Raises Unreadable if their number or form is wrong."""
    words = field(record, name, str, "").split()
    if name in record and (len(words) != count or not all(re.fullmatch(pattern, w) for w in words)):
        raise Unreadable("field", name=name)
    return words
