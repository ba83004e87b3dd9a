"""Versioned JSON objects: the envelope of everything that is stored."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from game.app.playing.clock import LATEST_MS
from game.app.text.errors import TooNew, Unreadable

MAX_NESTING = 8
# Parsed, a list or object takes twenty times the room of its brackets. Each game is one object.
MAX_GROUPS = 60_000
MAX_VALUES = 10 * MAX_GROUPS
MAX_FIELD = 1_000  # Characters. The longest game has 140.

Record = dict[str, Any]
T = TypeVar("T")

_LEADING_VERSION = re.compile(r'\{"version":(\d{1,9})')
_BRACKET = re.compile(r"[\[\]{}]")


class Format(NamedTuple, Generic[T]):
    """Migration n turns a record of version n into one of the next, so adding one is a new version.

    `repairs` gives what to try in place of a damaged record, from the smallest loss upwards.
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
        """The most that can be read of a damaged value."""
        for repaired in self.repairs(value if isinstance(value, dict) else {}):
            with suppress(Unreadable):
                return self.decode(repaired)
        return None


def dump(record: Record) -> str:
    return json.dumps(record, separators=(",", ":"))


def parse(text: str, version: int) -> object:
    """`version` is the latest that can be read, since a later one may nest deeper."""
    _check_limits(text, version)
    try:
        return json.loads(text, parse_float=_number)
    except ValueError as error:
        raise Unreadable("json") from error


def field(record: Record, name: str, kind: type[T], default: T | None = None) -> T:
    value = record.get(name, default)
    if type(value) is not kind or (isinstance(value, str) and len(value) > MAX_FIELD):
        raise Unreadable("field", name=name)
    return value


def time_field(record: Record, name: str, default: int | None = None) -> int:
    ms = field(record, name, int, default)
    if not 0 <= ms <= LATEST_MS:
        raise Unreadable("field", name=name)
    return ms


def without(record: Record, *names: str) -> Record:
    return {name: value for name, value in record.items() if name not in names}


def _number(text: str) -> float:
    """To JSON, 1.0 and 1 are the same, and some formatters write the one for the other."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _check_limits(text: str, latest: int) -> None:
    """Before the parser builds anything. It also recurses, which is fatal if the stack runs out."""
    if len(text) < MAX_VALUES and text.count("[") + text.count("{") <= MAX_NESTING:
        return
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    if unescaped.count('"') > 4 * MAX_VALUES:
        raise Unreadable("values", limit=MAX_VALUES)
    outside_strings = "".join(unescaped.split('"')[::2])
    depth = 0
    for number, bracket in enumerate(_BRACKET.finditer(outside_strings)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            version = _LEADING_VERSION.match(text)
            is_newer = version and int(version[1]) > latest
            raise TooNew if is_newer else Unreadable("nesting", limit=MAX_NESTING)
        if number >= 2 * MAX_GROUPS:
            raise Unreadable("groups", limit=MAX_GROUPS)
    if outside_strings.count(",") > MAX_VALUES:
        raise Unreadable("values", limit=MAX_VALUES)
