"""Notes, as the fields of a save."""

import re

from game.app.playing.notes import Note, Notes
from game.app.storage.records import Record, field
from game.app.text.errors import Unreadable
from game.rules import Level, Symbol
from game.rules.levels import most_times


def note_fields(notes: Notes) -> Record:
    """`counts` has a range for each colour. `crossed` is added when that does not say it all."""
    if notes.is_empty:
        return {}
    level, marks = notes
    signs = {(at, colour): "x" if kind == "out" else "o" for kind, colour, at in notes.cells}
    places = range(1, level.pegs + 1)
    words = ("".join(signs.get((at, colour), ".") for colour in level.palette) for at in places)
    ranges = (_range(notes.counts(colour), level) for colour in level.palette)
    record = {"notes": " ".join(words), "counts": " ".join(ranges)}
    if notes_from(level, record) != notes:
        record["crossed"] = " ".join(_crossed(marks - notes.cells, c) for c in level.palette)
    return record


def notes_from(level: Level, record: Record) -> Notes:
    marks = set()
    places = _words(record, "notes", f"[.xo]{{{level.colours}}}", level.pegs)
    for place, word in enumerate(places, start=1):
        signs = zip(level.palette, word, strict=True)
        marks |= {Note("out" if s == "x" else "sure", c, place) for c, s in signs if s != "."}
    n = f"[0-{most_times(level)}]"
    ranges = _words(record, "counts", rf"\?|{n}(\+|-{n})?", level.colours)
    crossed = _words(record, "crossed", rf"\.|x?{n}*", level.colours)
    for colour, word in zip(level.palette, crossed or map(_outside, ranges), strict=False):
        marks |= {Note("absent", colour)} if "x" in word else set()
        counts = range(most_times(level) + 1)
        marks |= {Note("count", colour, times) for times in counts if str(times) in word}
    return Notes(level, frozenset(marks))


def _range(left: list[int], level: Level) -> str:
    least, most = (left[0], left[-1]) if left else (0, most_times(level))
    if least == most:
        return str(least)
    return f"{least}-{most}" if most < most_times(level) else f"{least}+" if least else "?"


def _outside(word: str) -> str:
    """A range, as the counts that it crosses out."""
    least, _, most = word.replace("?", "0+").replace("+", "-9").partition("-")
    most = most or least
    if least > most:
        raise Unreadable("field", name="counts")
    return "x" if word == "0" else "".join(n for n in "0123456" if not least <= n <= most)


def _crossed(marks: frozenset[Note], colour: Symbol) -> str:
    own = sorted(each for each in marks if each.colour == colour)
    return "".join("x" if kind == "absent" else str(n) for kind, _, n in own) or "."


def _words(record: Record, name: str, pattern: str, count: int) -> list[str]:
    words = field(record, name, str, "").split()
    if name in record and (len(words) != count or not all(re.fullmatch(pattern, w) for w in words)):
        raise Unreadable("field", name=name)
    return words
