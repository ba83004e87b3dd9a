"""Messages, and turning them into the words of a language.

Logic never builds sentences. It returns a `Message`, and the texts are in static/text.
"""

import json
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from game.rules import Level, Symbol
from game.rules.pegs import BoxColour, Digit

# What a * in a text becomes before its values are filled in, so that a * in a value stays a *.
_STRESS = "\ufdd0"  # Unicode sets this code point aside for a program's own use.
_PLACEHOLDER = re.compile(r"\{(\w+):?(\w*)\}")
# Texts with these prefixes are not about the board in view, so they keep the word "colour".
_NOT_REWORDED_FOR_DIGITS = ("help.", "menu.", "settings.", "size.", "unreadable.")


class Message(NamedTuple):
    """The key of a text, and the values for its {placeholders}."""

    key: str
    values: Mapping[str, object]


def message(key: str, **values: object) -> Message:
    """Make a message, such as `message("stats.rows", n=3)`.

    A value may be another message, a symbol, a number, a date or a list. The value `n` also chooses
    between a text's "one" and "other" forms.
    """
    return Message(key, values)


def colour_name(peg: Symbol | None) -> str:
    """Return the peg's label, such as "red" or "7", or "blank" for no peg."""
    return peg.label if peg else "blank"


def has_black_or_white(level: Level) -> bool:
    """Whether pegs can be black or white, so that hints cannot be called that."""
    return BoxColour.BLACK in level.palette or BoxColour.WHITE in level.palette


class Language:
    """The texts of one language.

    A placeholder can ask for a form of its value, which matters on a board of digits. There a bare
    7 could be taken for a count, so {colour} gives "the 7". The other forms are {colour:a},
    {colour:noun}, {colour:many} and {colour:bare}. A colour's name is the same in all of them.

    A count could likewise be taken for a digit, so on such a board {n:count} is written as a word.
    """

    def __init__(self, code: str, texts: Mapping[str, Any], has_digits: bool = False) -> None:
        self.code, self._has_digits = code, has_digits
        self._texts = texts

    @staticmethod
    def read(folder: Path, code: str) -> "Language":
        """Load a language from all the files named CODE.json under the folder."""
        files = (json.loads(path.read_bytes()) for path in folder.rglob(f"{code}.json"))
        return Language(code, {key: text for file in files for key, text in file.items()})

    def __call__(self, key: str, **values: object) -> str:
        """Return one text with its values filled in."""
        return self.say(Message(key, values))

    def with_red_hints(self) -> "Language":
        """Return this language with the "red.*" texts in place of "black.*", for red hint pegs."""
        red = {f"black.{key[4:]}": text for key, text in self._texts.items() if key[:4] == "red."}
        return Language(self.code, {**self._texts, **red})

    def with_digits(self) -> "Language":
        """Return this language for a board of digits, where texts say "digit" for "colour" or
        "peg".

        The text "digit.words" lists the words to replace. A text "digits.KEY" replaces all of KEY.
        """
        words = dict(pair.split(" > ") for pair in self._texts["digit.words"].split(", "))
        words |= {old.capitalize(): new.capitalize() for old, new in words.items()}
        pattern = re.compile(rf"(?<!{{)\b({'|'.join(map(re.escape, words))})\b")

        def reworded(text: Any) -> Any:
            if isinstance(text, str):
                return pattern.sub(lambda found: words[found[0]], text)
            return {form: reworded(each) for form, each in text.items()}

        keys = (key for key in self._texts if not key.startswith(_NOT_REWORDED_FOR_DIGITS))
        changed = {key: reworded(self._texts[key]) for key in keys}
        return Language(self.code, {**self._texts, **changed}, has_digits=True)._with("digits.")

    def for_board(self, level: Level) -> "Language":
        """Return this language as it is spoken of this board.

        Hints are not called black and white where pegs can be. Such a board borrows the texts for
        digits, which say "right place" and "wrong place", and has "places.KEY" where those do not
        suit. A board that tells only the exact pegs has "exact-only.KEY" in place of KEY.
        """
        language = self.with_digits() if level.has_digits else self
        if has_black_or_white(level):
            language = language._with("digits.")._with("places.")
        return language if level.scoring.tells_misplaced else language._with("exact-only.")

    def _with(self, prefix: str) -> "Language":
        """Put the texts whose keys have this prefix in place of those without it."""
        texts = self._texts
        own = {key.removeprefix(prefix): texts[key] for key in texts if key.startswith(prefix)}
        return Language(self.code, {**texts, **own}, self._has_digits)

    def say(self, *messages: Message | None) -> str:
        """Return the messages as one string of sentences, each with a capital first letter."""
        return "".join(self.parts(*messages))

    def parts(self, *messages: Message | None) -> list[str]:
        """Return the text of `say`, split at each *, so that every second part is to be stressed.

        For example, "It is *red* here." gives ["It is ", "red", " here."].
        """
        phrases = (self._phrase(each).rstrip() for each in messages if each)
        return " ".join(map(_capitalised, phrases)).split(_STRESS)

    def _phrase(self, value: object, form: str = "the") -> str:
        """Put any value into words. `form` is what follows the colon in a placeholder."""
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
        """Choose the text's plural form, and fill in its placeholders."""
        template = text if isinstance(text, str) else text["one" if values["n"] == 1 else "other"]

        def value(at: re.Match[str]) -> str:
            phrase = self._phrase(values[at[1]], at[2] or form)
            begins_a_sentence = template.endswith((". ", "? ", "! "), 0, at.start())
            return _capitalised(phrase) if begins_a_sentence else phrase

        return _PLACEHOLDER.sub(value, template.replace("*", _STRESS))


def _capitalised(phrase: str) -> str:
    end = 2 if phrase.startswith(_STRESS) else 1
    return phrase[:end].upper() + phrase[end:]
