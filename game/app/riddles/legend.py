"""What the talk around the clues says: the symbols, the repeats, and what the counts mean."""

import re
from collections.abc import Sequence
from itertools import groupby

from game.app.playing.notation import colour_named
from game.app.riddles.clues import Clue, Form, ideas_in, read_clue
from game.app.riddles.rows import runs_in
from game.app.riddles.vocabulary import Vocabulary, colour_names, known_terms, pattern_for
from game.rules import Symbol
from game.rules.pegs import DIGITS

_NEAR = r"(?:[^\w.!?\n]+\w+){0,3}?[^\w.!?\n]+"  # At most three words, in the same sentence.
_HEADINGS = r"\w(?: *(?:[|/\t]|  ) *[^\W\d]{2}[^|/\t\n]*){2}"  # Of a table with three columns.


def defined_marks(text: str, languages: Sequence[Vocabulary]) -> tuple[str, ...]:
    """Return the marks for an exact and a misplaced peg, from "X = right place, O = elsewhere"."""
    sign = rf"(?:[\u2194-\U0001faff]|\b[^\W\d_](?= ?[=:]| {pattern_for('means', languages)}))"
    # A sign that nothing follows may belong to the words before it, so it ends no definition.
    definition = rf"({sign})((?:(?!{sign})[^\d.;()\n])+)(?=[.;()\n]|$|{sign}[ =:]*\w)"
    meanings = {(1, 0): set[str](), (0, 1): set[str]()}
    for mark, words in re.findall(definition, text):
        clue = read_clue(f"1 {words.strip(' =:,')}", 2, languages)
        if clue and clue.form in ("words", "pegs"):
            meanings.get((clue.exact, clue.misplaced or 0), set()).add(mark)
    exact, misplaced = meanings.values()
    return (*exact, *misplaced) if len(exact) == len(misplaced) == 1 and exact != misplaced else ()


def read_marks(words: str, marks: tuple[str, ...]) -> Clue | None:
    """Read a clue that has only the marks that the riddle defines: "XOO", "1X 2O" or "X1 O2"."""
    signs, mark = re.sub(r"[\s,.;:=|()\[\]>→–—-]", "", words), f"[{''.join(marks)}]"
    if not marks or not re.fullmatch(rf"{mark}+|(?:\d{mark}){{1,2}}|(?:{mark}\d){{1,2}}", signs):
        return None
    found = re.findall(mark, signs)
    counts = list(zip(found, re.findall(r"\d", signs) or "1" * len(found), strict=True))
    exact, misplaced = (sum(int(n) for sign, n in counts if sign == each) for each in marks)
    return Clue(exact, misplaced)


def has_unknown_columns(heading: str, languages: Sequence[Vocabulary]) -> bool:
    """Whether the line above the rows may name two counts in its own way: "Guess Found Home"."""
    words = re.findall(r"\w+", heading)
    topic = "|".join(pattern_for(name, languages) for name in ("topic", "title"))
    ends_with_topic = re.search(rf"(?:{topic})[\W\d]*$", heading)
    is_title = re.search(r"[.!?]\W*$", heading) or (ends_with_topic and "," not in heading)
    if is_title or not 2 <= len(words) <= 5:
        return False
    ideas = ideas_in(known_terms(heading, languages))
    is_usual = re.search(r"\b(?:exact|black)\b.*\b(?:misplaced|inexact|white)\b", ideas)
    return not (is_usual or any("".join(words[-2:]).lower() in each.initials for each in languages))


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
