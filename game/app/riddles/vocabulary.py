"""The words that riddles are written in, and turning a text into the terms that they stand for.

Each language has a file static/text/riddle/words-CODE.json. In it "right", "correct" and "well"
all stand for the term "good", so that one grammar can read every language. The lists under
"about" are for the talk around the clues, and its "lookalikes" are words that are not typos.
"""

import json
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

UNKNOWN = "unknown"
LEFT_OUT = ("filler", "label", "article")  # Terms that carry no meaning.
_LONGEST_PHRASE = 6  # In words.
_SHORTEST_WITH_TYPO = 5  # A shorter word is too often another word when one letter changes.
_COUNTS = {*"0123456", "a", "all", "both", "neither"}

# What signs mean in every language. A sign that limits or denies a count is never skipped.
_SIGNS = {
    **dict.fromkeys("●⚫⬛■◼", "black"),
    **dict.fromkeys("○⚪⬜□◻◯", "white"),
    **dict.fromkeys("&+", "and"),
    **dict.fromkeys(",;:.!()[]/|=•\n", "pause"),
    **dict.fromkeys("❌✗✘✖×❎🚫⛔👎", "cross"),
    **dict.fromkeys("?<>≤≥≠~±%", UNKNOWN),
}
_TOKEN = re.compile(r"[^\W\d_]+|\d+|\n|\S")


def words_in(text: str) -> list[str]:
    """Split a text into words, numbers and signs, in one spelling.

    Case, accents and doubled letters are dropped, so "Rätt", "ratt" and "rät" are the same word.
    """
    text = re.sub(r"(?<=\w)['’\u00b4](?:(?<!\bit.)s\b|re\b)?", "", text.casefold())
    text = re.sub(r"[-=>]+>|~+(?!\w)", ":", text)  # An arrow or an ornament
    plain = re.sub("[\u0300-\u0337]", "", unicodedata.normalize("NFD", text))
    return _TOKEN.findall(re.sub(r"([a-z])\1+", r"\1", unicodedata.normalize("NFC", plain)))


class Vocabulary:
    """The words of one language."""

    def __init__(self, file: Path) -> None:
        words = json.loads(file.read_bytes())
        self._terms = _by_phrase(words["terms"])
        in_terms = {word for phrase in self._terms for word in phrase}
        self._known = in_terms.union(*_by_phrase(words["about"]))
        self._lists = {name: text.split(", ") for name, text in words["about"].items()}
        self._lists["label"] = words["terms"]["label"].split(", ")
        self.colours = {
            word: label for label, text in words["colours"].items() for word in text.split(", ")
        }
        # Pairs of letters for the exact and the misplaced count, as in "1A2B".
        self.initials: list[str] = words["initials"].split(", ")
        self.terms = lru_cache(maxsize=1024)(self._terms_of)  # A text is reread as it is typed.
        self._typos: dict[str, set[str]] = {}
        for word in in_terms:
            term = self._terms.get((word,))
            # A word that is wrongly taken for a count or for filler would change the clue.
            for slip in _slips(word, term in _COUNTS or (term in LEFT_OUT and len(word) < 7)):
                self._typos.setdefault(slip, set()).add(word)

    def words_for(self, name: str) -> list[str]:
        """Return one of the lists under "about", or the labels, as they are spelt."""
        return list(self._lists[name])

    def _terms_of(self, text: str) -> tuple[str, ...]:
        """Return the terms of a text, such as ("1", "good", "but", "bad", "place").

        Words that carry no meaning are left out, and a word that is not known gives UNKNOWN.
        """
        words, terms = list(map(self._corrected, words_in(text))), []
        while words:
            lengths = range(min(_LONGEST_PHRASE, len(words)), 0, -1)
            length = next((n for n in lengths if tuple(words[:n]) in self._terms), 1)
            terms.append(self._terms.get(tuple(words[:length])) or _term_of_sign(words[0]))
            del words[:length]
            if terms[-1] == "article" and words and words[0].isdigit():
                terms[-1] = UNKNOWN  # "The 2 is right" names a peg, and counts none.
        return tuple(term for term in terms if term not in LEFT_OUT)

    def _corrected(self, word: str) -> str:
        """Mend one slip of the finger, if all the words that it may have been mean the same."""
        if word in self._known or not word.isalpha():
            return word
        spellings = [word] if word in self._typos else _with_any_letter(word)
        meant = sorted({each for typo in spellings for each in self._typos.get(typo, ())})
        meanings = {self._terms.get((each,), each) for each in meant}
        return meant[0] if len(meanings) == 1 else word


@cache
def vocabularies(texts: Path) -> tuple[Vocabulary, ...]:
    """Load every language's words from the folder of texts."""
    return tuple(map(Vocabulary, sorted(texts.rglob("words-*.json"))))


def colour_names(languages: Sequence[Vocabulary]) -> dict[str, str]:
    """Map each word for a colour, in any of the languages, to that colour's label."""
    return {word: label for each in languages for word, label in each.colours.items()}


def pattern_for(name: str, languages: Sequence[Vocabulary]) -> str:
    """Return a regular expression for the words of one list, in all the languages."""
    words = dict.fromkeys(word for each in languages for word in each.words_for(name))
    return rf"\b(?i:{'|'.join(words)})\b"


def known_terms(text: str, languages: Sequence[Vocabulary]) -> tuple[str, ...]:
    """Return the terms of the text, in the language that knows most of its words."""
    return min((each.terms(text) for each in languages), key=lambda terms: terms.count(UNKNOWN))


def _by_phrase(lists: dict[str, str]) -> dict[tuple[str, ...], str]:
    return {tuple(words_in(each)): name for name in lists for each in lists[name].split(", ")}


def _term_of_sign(token: str) -> str:
    if token.isalnum():
        return token if token in _COUNTS - {"a", "all", "both", "neither"} else UNKNOWN
    return _SIGNS.get(token, "filler")


def _slips(word: str, is_strict: bool) -> set[str]:
    """Return the misspellings of a word that are taken for it.

    Two letters may change places in any word. A long word may also gain, lose or change a letter,
    unless `is_strict`. The first letter must be right, so "might" is never taken for "right".
    """
    swaps = {word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1)}
    if is_strict or len(word) < _SHORTEST_WITH_TYPO:
        return swaps
    lost = {word[:n] + word[n + 1 :] for n in range(1, len(word))}
    gained = {f"{word[:n]}*{word[n:]}" for n in range(1, len(word) + 1)}
    return {*swaps, *lost, *gained, *_with_any_letter(word)}


def _with_any_letter(word: str) -> list[str]:
    """Return the word with a "*" for each of its later letters in turn: "o*e" and "on*"."""
    return [f"{word[:n]}*{word[n + 1 :]}" for n in range(1, len(word))]
