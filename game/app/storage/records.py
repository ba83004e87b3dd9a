"""Versioned JSON objects: the envelope of everything that is stored."""

import json
import re
from typing import Any, TypeVar

from game.app.errors import TooNew, Unreadable

VERSION = 1
MAX_NESTING = 8

Record = dict[str, Any]
T = TypeVar("T")

_LEADING_VERSION = re.compile(r'\{"version":(\d{1,9})')
_ESCAPE = re.compile(r"\\.")
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")


def dump(record: Record) -> str:
    return json.dumps(record, separators=(",", ":"))


def parse(text: str) -> object:
    _check_nesting(text)
    try:
        return json.loads(text, parse_float=_number)
    except ValueError as error:
        raise Unreadable("json") from error


def versioned(value: object) -> Record:
    """The value as a record in the format that this release reads."""
    if not isinstance(value, dict):
        raise Unreadable("field", name="version")
    version = field(value, "version", int)
    if version > VERSION:
        raise TooNew
    if version < 1:
        raise Unreadable("field", name="version")
    return value


def field(record: Record, name: str, kind: type[T], default: T | None = None) -> T:
    value = record.get(name, default)
    if type(value) is not kind:
        raise Unreadable("field", name=name)
    return value


def _number(text: str) -> float:
    """To JSON, 1.0 and 1 are the same, and some formatters write the one for the other."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _check_nesting(text: str) -> None:
    """The JSON parser recurses, and running out of stack is fatal in a browser."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    depth = 0
    for bracket in _NOT_BRACKET.sub("", outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            version = _LEADING_VERSION.match(text)
            is_newer = version and int(version[1]) > VERSION
            raise TooNew if is_newer else Unreadable("nesting", limit=MAX_NESTING)
