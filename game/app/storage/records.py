"""What all stored formats share: a JSON object with a version, called a record."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import cycle
from typing import Any, Generic, NamedTuple, TypeVar

from game.app.playing.clock import LATEST_MS
from game.app.text.errors import TooNew, Unreadable
from game.steps import Steps, finish

MAX_NESTING = 8
# The most lists and objects in one text. Each game is one object. They have a limit of their own
# since, once parsed, even an empty one takes twenty times the memory of its text.
MAX_GROUPS = 60_000
MAX_VALUES = 10 * MAX_GROUPS
MAX_FIELD = 1_000  # Characters in one string. The rows of the longest game take 140.

Record = dict[str, Any]
T = TypeVar("T")

_LEADING_VERSION = re.compile(r'\{"version":(\d{1,9})')
_NOT_SPACE = re.compile(r"[^ \t\n\r]")
_BRACKET = re.compile(r"[\[\]{}]")


class Format(NamedTuple, Generic[T]):
    """How one type of value is written as a record, and read from a record of any version.

    The first migration turns a record of version 1 into version 2, the second turns 2 into 3, and
    so on. So adding a migration raises the version that is written.

    `repairs` takes a damaged record and gives others to try in its place, starting with the one
    that loses least.
    """

    to_fields: Callable[[T], Record]
    from_fields: Callable[[Record], T]
    migrations: tuple[Callable[[Record], Record], ...] = ()
    repairs: Callable[[Record], Iterable[Record]] = lambda _: ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, value: T) -> Record:
        return {"version": self.version, **self.to_fields(value)}

    def text(self, value: T) -> str:
        return dump(self.encode(value))

    def decode(self, value: object) -> T:
        """Migrate and read a record. Raises TooNew for a later version, or else Unreadable."""
        record = value if isinstance(value, dict) else {}
        version = field(record, "version", int)
        if version > self.version:
            raise TooNew
        if version < 1:
            raise Unreadable("field", name="version")
        for migrate in self.migrations[version - 1 :]:
            record = migrate(record)
        return self.from_fields(record)

    def salvage(self, value: object) -> T | None:
        """Return as much of a damaged record as can be read, or None if nothing can."""
        for repaired in self.repairs(value if isinstance(value, dict) else {}):
            with suppress(Unreadable):
                return self.decode(repaired)
        return None


def dump(record: Record) -> str:
    return json.dumps(record, separators=(",", ":"))


def parse(text: str, version: int) -> object:
    """Parse JSON within the limits above. Raises Unreadable if that fails.

    `version` is the latest that the caller can read. Text of a later version may be allowed to nest
    deeper, so it is reported as too new and not as damaged.
    """
    if len(text) >= MAX_VALUES or text.count("[") + text.count("{") > MAX_NESTING:
        finish(_check_limits(text, version))
    try:
        return _DECODER.decode(text)
    except ValueError as error:
        raise Unreadable("json") from error


def parse_in_steps(text: str, version: int) -> Steps[object]:
    """Like `parse`, for a whole backup. Each item of the lists in it is parsed in a step."""
    yield from _check_limits(text, version)
    try:
        value, end = yield from _value_at(text, 0, levels=2)
    except ValueError as error:
        raise Unreadable("json") from error
    if end < len(text):
        raise Unreadable("json")
    return value


def _value_at(text: str, at: int, levels: int) -> Steps[tuple[object, int]]:
    """Parse one value, and return it with the place after it. Raises ValueError.

    Lists and objects are taken apart this many levels down. The `json` module parses the parts.
    """
    at = _after_space(text, at)
    closer = {"[": "]", "{": "}"}.get(text[at : at + 1])
    if not (closer and levels):
        yield
        value, at = _DECODER.raw_decode(text, at)
        return value, _after_space(text, at)
    parts: list[object] = []  # In an object, names and values take turns.
    separators, at = cycle("," if closer == "]" else ":,"), _after_space(text, at + 1)
    while not text.startswith(closer, at):
        if parts and not text.startswith(next(separators), at):
            raise ValueError("A separator is missing.")
        part, at = yield from _value_at(text, at + 1 if parts else at, levels - 1)
        parts.append(part)
    if closer == "]":
        return parts, _after_space(text, at + 1)
    if not all(isinstance(name, str) for name in parts[::2]):
        raise ValueError("A name is no string.")
    return dict(zip(parts[::2], parts[1::2], strict=True)), _after_space(text, at + 1)


def _after_space(text: str, at: int) -> int:
    found = _NOT_SPACE.search(text, at)
    return found.start() if found else len(text)


def field(record: Record, name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field's value. Raises Unreadable if it is missing, too long or of another type."""
    value = record.get(name, default)
    if type(value) is not kind or (isinstance(value, str) and len(value) > MAX_FIELD):
        raise Unreadable("field", name=name)
    return value


def time_field(record: Record, name: str, default: int | None = None) -> int:
    """Return a time in milliseconds since 1970, checked to be a date that can be shown."""
    ms = field(record, name, int, default)
    if not 0 <= ms <= LATEST_MS:
        raise Unreadable("field", name=name)
    return ms


def without(record: Record, *names: str) -> Record:
    return {name: value for name, value in record.items() if name not in names}


def _number(text: str) -> float:
    """Read 1.0 as the integer 1. JSON treats them alike, and some formatters swap them."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(parse_float=_number)


def _check_limits(text: str, latest: int) -> Steps[None]:
    """Refuse text that is too deeply nested or has too many values, before it is parsed.

    Parsing it could use up the memory, or overflow the stack, which stops Pyodide for good.
    """
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    if unescaped.count('"') > 4 * MAX_VALUES:
        raise Unreadable("values", limit=MAX_VALUES)
    yield
    outside_strings = "".join(unescaped.split('"')[::2])
    depth = 0
    for number, bracket in enumerate(_BRACKET.finditer(outside_strings)):
        yield
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            version = _LEADING_VERSION.match(text)
            is_newer = version and int(version[1]) > latest
            raise TooNew if is_newer else Unreadable("nesting", limit=MAX_NESTING)
        if number >= 2 * MAX_GROUPS:
            raise Unreadable("groups", limit=MAX_GROUPS)
    if outside_strings.count(",") > MAX_VALUES:
        raise Unreadable("values", limit=MAX_VALUES)
