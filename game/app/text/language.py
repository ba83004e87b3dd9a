"""Messages, and putting them into a language."""

import json
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from game.rules import Symbol
from game.rules.pegs import Digit

_VALUE = re.compile(r"\{(\w+):?(\w*)\}")
# These texts are about sizes in general, whatever is on the board.
_NEVER_OF_DIGITS = ("help.", "menu.", "settings.", "size.", "unreadable.")


class Message(NamedTuple):
    key: str
    values: Mapping[str, object]


def message(key: str, **values: object) -> Message:
    """Values may be messages, colours, numbers, dates or lists. `n` chooses the plural form."""
    return Message(key, values)


def colour_name(peg: Symbol | None) -> str:
    return peg.label if peg else "blank"


class Language:
    """The texts of one language, which may be spread over several files.

    A bare digit could be taken for a count, so it is "the 7". A text asks for another form with
    {colour:a}, {colour:noun}, {colour:many} or {colour:bare}. A colour has only one. In turn,
    a count of pegs could be taken for a digit, so among digits {n:count} is a word.
    """

    def __init__(self, code: str, texts: Mapping[str, Any], has_digits: bool = False) -> None:
        self.code, self._has_digits = code, has_digits
        self._texts = texts

    @staticmethod
    def read(folder: Path, code: str) -> "Language":
        files = (json.loads(path.read_bytes()) for path in folder.rglob(f"{code}.json"))
        return Language(code, {key: text for file in files for key, text in file.items()})

    def __call__(self, key: str, **values: object) -> str:
        return self.say(Message(key, values))

    def with_red_hints(self) -> "Language":
        """Where a text speaks of black hints, it then says red."""
        red = {f"black.{key[4:]}": text for key, text in self._texts.items() if key[:4] == "red."}
        return Language(self.code, {**self._texts, **red})

    def with_digits(self) -> "Language":
        """Where a text speaks of colours or pegs, it then says digits."""
        words = dict(pair.split(" > ") for pair in self._texts["digit.words"].split(", "))
        words |= {old.capitalize(): new.capitalize() for old, new in words.items()}
        pattern = re.compile(rf"(?<!{{)\b({'|'.join(map(re.escape, words))})\b")

        def reworded(text: Any) -> Any:
            if isinstance(text, str):
                return pattern.sub(lambda found: words[found[0]], text)
            return {form: reworded(each) for form, each in text.items()}

        keys = (key for key in self._texts if not key.startswith(_NEVER_OF_DIGITS))
        changed = {key: reworded(self._texts[key]) for key in keys}
        return Language(self.code, {**self._texts, **changed}, has_digits=True)

    def say(self, *messages: Message | None) -> str:
        """The messages as sentences, each with a capital first letter."""
        return "".join(self.parts(*messages))

    def parts(self, *messages: Message | None) -> list[str]:
        """The same text in parts, of which every second is stressed. A text marks those with *."""
        phrases = (self._phrase(each).rstrip() for each in messages if each)
        return " ".join(map(_capitalised, phrases)).split("*")

    def _phrase(self, value: object, form: str = "the") -> str:
        match value:
            case Message(key, values):
                return self._filled(self._texts[key], values, form)
            case Digit():
                return str(self._texts[f"digit.{form}"].split(", ")[int(value.label)])
            case int() if form == "count" and self._has_digits:
                return str(self._texts["digit.count"].split(", ")[value])
            case Symbol() | None:
                return str(self._texts[f"colour.{colour_name(value)}"])
            case int():
                return f"{value:,}".replace(",", self._texts["format.thousands"])
            case float():
                return f"{value:.1f}".replace(".", self._texts["format.decimal"])
            case date():
                month = self._texts["format.months"].split()[value.month - 1]
                return self._phrase(message("format.date", day=value.day, month=month))
            case [*others, last] if others:
                head = ", ".join(self._phrase(each, form) for each in others)
                return self._phrase(message("format.list", head=head, last=last), form)
            case [only]:
                return self._phrase(only, form)
            case _:
                return str(value)

    def _filled(self, text: Any, values: Mapping[str, object], form: str) -> str:
        template = text if isinstance(text, str) else text["one" if values["n"] == 1 else "other"]

        def value(at: re.Match[str]) -> str:
            phrase = self._phrase(values[at[1]], at[2] or form)
            begins_a_sentence = template.endswith((". ", "? ", "! "), 0, at.start())
            return _capitalised(phrase) if begins_a_sentence else phrase

        return _VALUE.sub(value, template)


def _capitalised(phrase: str) -> str:
    end = 2 if phrase.startswith("*") else 1
    return phrase[:end].upper() + phrase[end:]
