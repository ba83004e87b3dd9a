"""What the talk around the clues says: the symbols, the repeats, and what the counts mean."""

import re
from collections.abc import Sequence
from itertools import groupby

from game.app.playing.notation import colour_named
from game.app.riddles.clues import Form, ideas_in
from game.app.riddles.rows import runs_in
from game.app.riddles.vocabulary import Vocabulary, colour_names, known_terms, pattern_for
from game.rules import Symbol
from game.rules.pegs import DIGITS

_NEAR = r"(?:[^\w.!?\n]+\w+){0,3}?[^\w.!?\n]+"  # At most three words, in the same sentence.
_HEADINGS = r"\w(?: *(?:[|/\t]|  ) *[^\W\d]{2}[^|/\t\n]*){2}"  # Of a table with three columns.


def named_symbols(
    talk: str, in_rows: set[Symbol], languages: Sequence[Vocabulary]
) -> set[Symbol] | None:
    """Return the symbols that the talk names, as in "digits 1 to 6", if the rows use no others."""
    to = pattern_for("span", languages)
    spans = re.findall(rf"(?<![\w-])([01]) ?(?:[-–…]|\.\.+|{to}) ?([1-9])(?![\w-])", talk)
    lists = [set(DIGITS[int(first) : int(last) + 1]) for first, last in spans]
    if not any(each.is_digit for each in in_rows):
        names = colour_names(languages)
        for sentence in re.split(r"[.!?\n]", talk.casefold()):
            named = (colour_named(names[w]) for w in re.findall(r"\w+", sentence) if w in names)
            lists.append(set(filter(None, named)))
    lists += [set(run.pegs) for run in runs_in(talk, languages) if len(run.pegs) > 4]
    return next((each for each in lists if in_rows <= each), None)


def forbids_repeats(talk: str, languages: Sequence[Vocabulary]) -> bool:
    """Whether the talk says "three different digits", "no repeats" or the like."""
    different, repeat = pattern_for("different", languages), pattern_for("repeat", languages)
    without = pattern_for("without", languages)
    talk = re.sub("['’]", "", talk)
    for found in re.finditer(rf"({without}{_NEAR})?(?:({different})|{repeat})", talk):
        is_denied, is_different = bool(found[1]), bool(found[2])
        around = " ".join([*talk[: found.start()].split()[-3:], *talk[found.end() :].split()[:1]])
        is_of_pegs = any({"noun", "nouns"} & set(each.terms(around)) for each in languages)
        if is_of_pegs and not is_denied if is_different else is_denied:
            return True
    return False


def counts_only_exact(talk: str, languages: Sequence[Vocabulary]) -> bool:
    """Whether the talk says "the lock only tells how many are in the right place" or the like."""
    tell, whether = pattern_for("tell", languages), pattern_for("whether", languages)
    told = []
    for sentence in re.split(r"[.!?\n]", talk):
        ideas = ideas_in(known_terms(sentence, languages))
        ideas = re.sub(r"present (?:nouns? |and )?exact", "exact", ideas)
        said = set(ideas.split()) & {"exact", "misplaced", "inexact", "present", "not"}
        if said == {"misplaced", "not"} and re.search(tell, sentence):
            return True  # "Misplaced digits are not shown"
        if re.search(tell, sentence) or said & {"misplaced", "inexact"}:
            told.append(said == {"exact"} and not re.search(whether, sentence))
    return bool(told) and all(told)


def redefined_forms(talk: str, languages: Sequence[Vocabulary]) -> set[Form]:
    """Return the short forms to which the talk may give another meaning than the usual one.

    Two counts are usually the exact and the misplaced, and black is usually exact. But a riddle
    may begin "the first count is how many are correct", or "white means right place".
    """
    forms: set[Form] = set()
    is_explained = False
    for language in languages:
        terms = language.terms(talk)
        ideas = ideas_in(terms).replace("inexact", "misplaced").split()
        placings = [idea for idea, _ in groupby(i for i in ideas if i in ("exact", "misplaced"))]
        marks = [idea for idea, _ in groupby(i for i in ideas if i in ("black", "white"))]
        order = placings or [{"black": "exact", "white": "misplaced"}[mark] for mark in marks]
        explains = order or {"place", "total"} & set(terms) or ideas.count("present") > 1
        is_explained |= bool(explains)
        if explains and (order[:2] != ["exact", "misplaced"] or "total" in terms):
            forms.add("pair")
            if placings and re.search(r"\b[A-Z] ?=", talk):
                forms.add("pegs")  # "A = wrong place", and then "1A2B"
        meant = zip(marks, placings, strict=False)
        if any((mark == "black") != (placing == "exact") for mark, placing in meant):
            forms.add("pegs")
        if marks and not placings and "absent" in ideas:
            forms.add("pegs")  # "White is a digit that is not in the code"
        if "present" in ideas and re.search(pattern_for("tell", languages), talk):
            forms.add("count")
    if re.search(_HEADINGS, talk) and not is_explained:
        forms.add("pair")  # The columns have names that are not known.
    return forms
