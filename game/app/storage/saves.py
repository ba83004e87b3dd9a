"""The stored format of a game, called a save.

A save holds the code and the rows, but no hints. Loading replays the rows through the rules, so an
illegal game cannot be loaded.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import cast

from game.app.kinds import KINDS
from game.app.playing.editor import Editor
from game.app.playing.notation import letters_of, pegs_from
from game.app.playing.notes import Notes
from game.app.playing.play import MOST_WRONG_ANSWERS, Answer, Kind, Play, Score
from game.app.playing.sizes import PATTERN, Size, find_level
from game.app.storage.note_fields import counts_as_crossed, note_fields, notes_from
from game.app.storage.records import MAX_FIELD, Format, Record, field, time_field, without
from game.app.text.errors import Unreadable
from game.rules import LEVELS, Code, Game, IllegalRow, IllegalSecret, Level, Row
from game.rules.levels import check_fit

ID = re.compile(r"([0-9a-z-]{1,32})\.([a-z]+)\.([0-9a-z-]{1,32})")
SHOWN = r"(?:[1-9][0-9]?(?: [1-9][0-9]?){0,29})?"  # Numbers of rows, such as "2 5".
_SIZE = re.compile(PATTERN)
_NOTES, _ROW = ("notes", "crossed", "counts"), ("held", "draft", "selected")


def draft_fields(editor: Editor, held: frozenset[int], notes: Notes) -> Record:
    """Return the fields for the unfinished row, its held pegs and the notes."""
    record: Record = {"draft": letters_of(editor.pegs), "selected": editor.selected}
    if held:
        record["held"] = "".join(map(str, sorted(held)))
    return record | note_fields(notes)


def draft_from(level: Level, record: Record) -> tuple[Editor, frozenset[int], Notes]:
    """Read the fields that `draft_fields` writes."""
    editor = _editor(level, record)
    return editor, _held(editor, record), notes_from(level, record)


def with_less(record: Record, *extras: str) -> Iterator[Record]:
    """Yield a damaged record with more and more of its optional fields left out.

    First comes the whole record, then the record without each single field of the notes, the
    unfinished row or `extras`, and last the record without any of them.
    """
    names = (*_NOTES, *_ROW, *extras)
    for lost in ((), *((name,) for name in names), ("draft", "held"), names):
        yield without(record, *lost)


def _fields(play: Play) -> Record:
    record: Record = {
        "id": play.id,
        "secret": letters_of(play.game.secret),
        "rows": " ".join(map(letters_of, play.game.rows)),
    }
    if play.over:
        record |= {"ended_ms": play.ended_ms, **note_fields(play.notes)}
    else:
        record |= draft_fields(play.editor, play.held, play.notes)
    if (level := play.level).name not in LEVELS:
        record["size"] = Size.of(level).name
    if play.answers:
        record["answers"] = " ".join(answer.text for answer in play.answers)
    if play.wrong_answers:
        record["wrong"] = " ".join(map(letters_of, play.wrong_answers))
    extras: Record = {"given": play.given, "assisted": play.assisted, "gave_up": play.gave_up}
    extras |= {"mine": play.is_mine, "late": play.is_late, "added_ms": play.added_ms}
    extras |= {"shown": " ".join(map(str, sorted(play.shown)))}
    return record | {name: value for name, value in extras.items() if value}


def _play_from(record: Record) -> Play:
    level, kind, tag = _identity(record)
    game = _replay(level, field(record, "secret", str), field(record, "rows", str))
    given = field(record, "given", int, 0)
    if not 0 <= given <= len(game.rows):
        raise Unreadable("field", name="given")
    gave_up = field(record, "gave_up", bool, False)
    if gave_up and (game.won or game.lost):
        raise Unreadable("field", name="gave_up")
    over = gave_up or game.won or game.lost
    editor, held, notes = draft_from(level, without(record, *_ROW) if over else record)
    return Play(
        kind,
        tag,
        game,
        editor,
        notes,
        assisted=field(record, "assisted", bool, False),
        gave_up=gave_up,
        ended_ms=time_field(record, "ended_ms") if over else None,
        given=given,
        is_mine=field(record, "mine", bool, False),
        is_late=field(record, "late", bool, False),
        held=held,
        answers=_answers(level, record),
        added_ms=time_field(record, "added_ms", 0),
        wrong_answers=_wrong_answers(level, record),
        shown=_shown(record),
    )


def _repairs(record: Record) -> Iterator[Record]:
    """Yield ever smaller versions of a damaged save: without optional fields, then last rows."""
    # A flag that is true is never dropped, or damage could turn a helped game into a record.
    flags = (name for name in ("assisted", "mine", "late") if record.get(name) is not True)
    extras = "gave_up", "given", "rival", "answers", "added_ms", "wrong", "shown"
    for rest in with_less(record, *extras, *flags):
        yield rest
        yield rest | {"ended_ms": 0}
    rows = str(record.get("rows"))[:MAX_FIELD].split()[: LEVELS["extreme"].rows]
    for kept in reversed(range(1, len(rows))):
        yield rest | {"rows": " ".join(rows[:kept])}


def _identity(record: Record) -> tuple[Level, Kind, str]:
    """Split an id such as "medium.daily.2027-03-10" into its level, kind and tag."""
    found = ID.fullmatch(field(record, "id", str))
    name, kind, tag = found.groups() if found else ("", "", "")
    level = _sized(name, field(record, "size", str)) if "size" in record else LEVELS.get(name)
    if not level or kind not in KINDS or not KINDS[kind].is_tag(tag):
        raise Unreadable("field", name="id")
    return level, KINDS[kind], tag


@lru_cache(maxsize=4)
def _sized(name: str, size: str) -> Level:
    """Return the level of a save that has a `size`. A name that is itself a size must match it."""
    with suppress(Unreadable):
        level = find_level(size) if _SIZE.fullmatch(size) else None
        if level and name not in LEVELS and (name == level.name or not _SIZE.fullmatch(name)):
            return replace(level, name=name)
    raise Unreadable("field", name="size")


@lru_cache(maxsize=4)  # Cached, as the game on the board is read before every action.
def _replay(level: Level, secret: str, rows: str) -> Game:
    try:
        return Game(level, cast(Code, pegs_from(secret)), tuple(map(pegs_from, rows.split())))
    except (KeyError, IllegalRow, IllegalSecret) as error:
        raise Unreadable("illegal") from error


def _editor(level: Level, record: Record) -> Editor:
    try:
        pegs = pegs_from(field(record, "draft", str, "_" * level.pegs))
        check_fit(level, pegs, IllegalRow)
    except (KeyError, IllegalRow) as error:
        raise Unreadable("field", name="draft") from error
    if record.get("selected") is None:
        return Editor.holding(pegs)
    if field(record, "selected", int) not in range(level.pegs):
        raise Unreadable("field", name="selected")
    return Editor(pegs, record["selected"])


def _held(editor: Editor, record: Record) -> frozenset[int]:
    filled = {str(slot): slot for slot, peg in enumerate(editor.pegs) if peg}
    slots = field(record, "held", str, "")
    if not set(slots) <= filled.keys():
        raise Unreadable("field", name="held")
    return frozenset(filled[slot] for slot in slots)


def _answers(level: Level, record: Record) -> tuple[Answer, ...]:
    answers = []
    for word in field(record, "answers", str, "").split():
        found = re.fullmatch(r"(\w+)(?:\.([0-9a-z]{8}))?", word)
        if not (found and (score := Score.read(found[1], level))):
            raise Unreadable("field", name="answers")
        answers.append(Answer(score, found[2] or ""))
    return tuple(answers)


def _wrong_answers(level: Level, record: Record) -> tuple[Row, ...]:
    words, letters = field(record, "wrong", str, "").split(), set(letters_of(level.palette))
    is_sound = all(len(word) == level.pegs and set(word) <= letters for word in words)
    if not is_sound or len(words) > MOST_WRONG_ANSWERS:
        raise Unreadable("field", name="wrong")
    return tuple(map(pegs_from, words))


def _shown(record: Record) -> frozenset[int]:
    if not re.fullmatch(SHOWN, text := field(record, "shown", str, "")):
        raise Unreadable("field", name="shown")
    return frozenset(map(int, text.split()))


def _to_version_2(record: Record) -> Record:
    """Version 2 has `counts`, in place of a first word of `notes` about the whole code."""
    if "notes" not in record:
        return record
    whole_code, *places = field(record, "notes", str).split() or [""]
    counts = [{".": "?", "x": "0", "o": "1+"}.get(mark, mark) for mark in whole_code]
    return record | {"notes": " ".join(places), "counts": " ".join(counts)}


def _to_version_4(record: Record) -> Record:
    """Version 4 keeps the notes on counts in `crossed` alone, and has `answers` for `rival`."""
    if "rival" in record:
        record = without(record, "rival") | {"answers": record["rival"]}
    return counts_as_crossed(_identity(record)[0], record) if "counts" in record else record


# Version 3 changed no field. It only added pegs: the eighth colour and the digits.
SAVE = Format(_fields, _play_from, (_to_version_2, dict, _to_version_4), _repairs)
