"""The grammar of one clue, such as "two are correct, one of them well placed".

A clue is a list of statements. Each has a count, and says of that many pegs that they are exact,
misplaced, in the code, or not in it. A clue is understood only if every word is known, and the
statements can be added up in just one way.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.app.riddles.vocabulary import UNKNOWN, Vocabulary

# How a clue was written. The rest of the riddle may change what all but the first mean.
Form = Literal[
    "words",  # "One is right, but misplaced"
    "overlap",  # "2 right, 1 in place". Of colours, players also say this of three pegs.
    "pegs",  # "1 black, 2 white", "1A2B" or "●○○"
    "pair",  # "1 2"
    "count",  # "2"
    "total",  # "Two are correct"
]

# Applied in order to a clue's terms, these leave one term for each idea.
_REWRITES = (
    (r"^(?:pause |and |nope )*nope ", ""),  # Anywhere else it may deny what was said.
    (r"\bnot (?:present )?any\b", "0"),
    (r"\b(0 (?:of |of-them |nouns? )*)any\b", r"\1 "),
    (r"(^|pause |and |but |of-them )(sits|placed) ([0-6]|both|all)\b", r"\1\3 \2"),  # Verb first
    (r"\bnot (other|rest)(?: 1)?(?=(?: pause)*$)", r"\1 not"),  # "…but not the other"
    (r"^((?:pause )*[1-6]) of nouns (?=pause |but )", r"\1 present "),  # "Has two of the digits, …"
    (r"\bin (good|bad) 1(?= pause| and|$)", r"in \1 place"),  # "…and one in the wrong one"
    (r"\bplace (?:good|hit) not(?= pause|$)", "not exact"),  # "Platsen stämmer inte"
    (r"\bplace hit\b", "exact"),
    (r"\bnot (?:sits )?in of-them place\b", "not exact"),
    (r"^(?:pause |and )*wholly\b", "all"),
    (r"\bwholly ", ""),
    (r"\b(in|ought) (?:a|1) (?=good|bad|other|another|misplaced)", r"\1 "),
    (r"\b(sits|placed|move) of-them\b", r"\1"),  # "You put them in the wrong places"
    (r"\bnothing-else\b", "rest absent"),
    (r"\b(?:other|another) place\b", "misplaced"),
    (r"\b(?:ought )+(?:sits |placed )?(?:in )?(?:move|misplaced)\b", "misplaced"),
    (r"\bgood placed?\b", "exact"),
    (r"\bbad placed?\b", "misplaced"),
    (r"\bplaced? (?:but )?not good\b|\bsits not good\b|\bnot sits good\b", "not exact"),
    (r"\b(?:placed?|sits) good\b|\bin place\b|\bin good(?! noun)", "exact"),
    (r"\b(?:placed?|sits) bad\b|\bin bad(?! noun)", "misplaced"),
    (r"\bnot place\b|\bplace not(?= pause|$)", "not exact"),
    (r"\b(?:sits|placed) (?=not |in |exact|misplaced)", ""),
    (r"\bin (?=exact|misplaced|present)", ""),
    (r"(?<=exact )hit\b|\bhit(?= exact)", "noun"),  # "One exact match" may not be all there is.
    (r"\b(?:good|hit)\b", "present"),
    (r"\bbad\b|\bnot present\b", "absent"),
    (r"\bnot exact\b", "inexact"),
    (r"(?<=present )((?:nouns? |pause )*(?:and |but )?)not misplaced\b", r"\1exact"),
    (
        r"(?<=present )((?:nouns? |pause )*and )place(?= pause|$)",
        r"\1exact",
    ),  # "…and its place too"
    (r"\b(?:1 )?(?:other|another)(?: (?:1|a))?\b(?! [2-6])", "1 more"),
    (r"\b(?:more|other|another) ([1-6])\b", r"\1 more"),
    (r"(?<![\w-])a(?![\w-])", "1"),
    (r"\b(all|both|rest) [1-6]\b", r"\1"),
    (r"\b([1-6](?: nouns?)?) both (?=present and)", r"\1 "),
    (r"\b(exact|misplaced) both(?=(?: pause)*$)", r"\1"),
    (r"\ball (?:of )?rest\b", "rest"),
    (r"\b(pause|and|present|nouns) of of-them\b", r"\1 but"),
    (r"\bof (?=present noun)", "of-them "),
    (r"\bof (?:of-them|[2-6](?: present)?|present)\b", "of-them"),
    (r"\bof (?=noun)", ""),
    (r"\bof-which\b", "but"),
    (r"\b(misplaced|inexact)(?: pause)? but(?=(?: pause)*$)", r"\1"),  # "…wrong spot, though"
)
_COUNT = r"(?:[0-6]|all|both|neither|rest)\b"
_STATEMENT = re.compile(
    rf"(?P<link>(?:(?:and|but|pause|total) )*)(?P<count>{_COUNT})(?P<said>.*?)"
    rf"(?= (?:(?:and|but|pause|total(?= \d)) )*{_COUNT}|$) ?"
)
_LABELLED_COUNT = re.compile(r"(\D+?) (\d)\b")
_PAIR = re.compile(r"[^\w\s]?\W*?(\d)[\s,;:/|+\-–]+(\d)[\s.,;)\]|\"*]*")
_SINGLE = re.compile(r"(?:pause )*([0-6])(?: pause| and)*")
_INITIALS = re.compile(r"\W*(\d) ?([a-z])\W*(\d) ?([a-z])[^\w?]*", re.IGNORECASE)
_PLACINGS = {"exact", "misplaced", "inexact", "black", "white"}
# The ideas that one statement may combine, in alphabetical order, and what it then counts.
_KINDS = {
    **dict.fromkeys(("exact", "exact present", "black", "black exact"), "exact"),
    **dict.fromkeys(("misplaced", "misplaced present", "inexact present", "white"), "misplaced"),
    **dict.fromkeys(("inexact", "not"), "unplaced"),  # Misplaced, if known to be in the code.
    **{kind: kind for kind in ("present", "absent", "")},
}
_IDLE = {"noun", "nouns", "and", "but", "pause"}
QUALITIES = {"good", "bad", "hit", "present", "absent", "place", "placed"} | _PLACINGS


class Clue(NamedTuple):
    """What a clue says. `misplaced` is None if it does not speak of misplaced pegs.

    In the form "total", as in "two are correct", `exact` is only that count. It is not known to be
    a count of exact pegs.
    """

    exact: int
    misplaced: int | None
    form: Form = "words"


class _Statement(NamedTuple):
    amount: str  # A number, or "all", "both", "neither" or "rest".
    kind: str  # A value of _KINDS.
    terms: frozenset[str]
    link: frozenset[str]  # The words that join it to the statement before.

    @property
    def is_part(self) -> bool:
        """Whether it is clearly about some of the pegs that an earlier statement counted."""
        is_relative = self.amount in ("all", "both", "neither")
        return is_relative or "of-them" in self.terms or "but" in self.link


class _NotUnderstood(ValueError):
    pass


def read_clue(text: str, pegs: int, languages: Sequence[Vocabulary]) -> Clue | None:
    """Read the clue to a row of this many pegs. Returns None if there is any doubt."""
    readings = set()
    for language in languages:
        try:
            readings.add(_short_form(text, pegs, language) or _sentence(language.terms(text), pegs))
        except _NotUnderstood:
            continue
    return readings.pop() if len(readings) == 1 else None


def ideas_in(terms: Sequence[str]) -> str:
    """Reduce terms to one for each idea: "not in good place" becomes "inexact"."""
    text = " ".join(terms)
    for pattern, replacement in _REWRITES:
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text


def _short_form(text: str, pegs: int, language: Vocabulary) -> Clue | None:
    """Read "1 2", "1A2B", "B1 C2", "BWW", "●○○" or a single count."""
    terms = language.terms(text)
    counts_first = re.sub(r"(?i)^\W*([a-z])[ :=]*(\d)\W*([a-z])[ :=]*(\d)", r"\2\1\4\3", text)
    if found := _INITIALS.fullmatch(counts_first):
        first, letter, second, other = found.groups()
        if (letter + other).lower() in language.initials:
            return Clue(int(first), int(second), "pegs")
        if (other + letter).lower() in language.initials and "a" not in (letter + other).lower():
            return Clue(int(second), int(first), "pegs")
    if found := re.fullmatch(r"\W*([BW]{2,6})\W*", text):
        return Clue(found[1].count("B"), found[1].count("W"), "pegs")
    if UNKNOWN in terms or any(sign > "\u2500" and sign not in "●○⚫⚪⬛⬜■□" for sign in text):
        return None  # A picture beside a bare count may be what gives it its meaning.
    if re.search(rf"-\d.*\+\d|\d ?/ ?{pegs}", text):
        raise _NotUnderstood  # "-2 +1" has the misplaced first, and "0/4" may be a score.
    if found := _PAIR.fullmatch(re.sub(r"^[^\d]*(?=\d)", "", text) if _is_bare(terms) else ""):
        return Clue(int(found[1]), int(found[2]), "pair")
    if (found := _SINGLE.fullmatch(" ".join(terms))) and re.search(r"\d(?! *\+)", text):
        return Clue(int(found[1]), None, "count")
    marks = [term for term in terms if term != "pause"]
    if marks and set(marks) <= {"black", "white"} and (marks[1:] or not re.search(r"\w", text)):
        return Clue(marks.count("black"), marks.count("white"), "pegs")
    return None


def _is_bare(terms: Sequence[str]) -> bool:
    return all(term.isdigit() or term in ("pause", "and") for term in terms)


def _sentence(terms: Sequence[str], pegs: int) -> Clue:
    if "cross" in terms:  # A cross may deny what is said, unless that is "nothing is right".
        if (clue := _sentence([term for term in terms if term != "cross"], pegs)) != Clue(0, 0):
            raise _NotUnderstood
        return clue
    statements = _statements(ideas_in(terms))
    form: Form = "pegs" if {"black", "white"} & set(terms) else "words"
    first, *rest = statements
    if "more" in first.terms:
        raise _NotUnderstood  # More than what? In Swedish, "the other" is also "the second".
    if not rest and first.kind in ("present", "absent", ""):
        return _whole_row(first, pegs)
    if "total" in statements[-1].terms | statements[-1].link:
        *rest, first = statements
    if first.kind == "present":
        return _parts_of_total(first, rest, pegs)
    counts = _counts_side_by_side(statements, pegs, "absent" in terms)
    exact, told = counts.get("exact", 0), counts.get("misplaced")
    if "exact" not in counts and not told:
        raise _NotUnderstood  # "None is misplaced" says nothing of the exact ones.
    # "One is right and well placed" is all that the row found. "One is well placed" may not be.
    is_whole = "absent" in counts or (exact and first.terms & {"present", "black"})
    return Clue(exact, (told or 0) if is_whole else told, form)


def _statements(ideas: str) -> list[_Statement]:
    ideas = re.sub(
        r"^(?:(?:pause|and|of-them(?: nouns(?= pause| \d))?) )+|(?: pause| and)+$", "", ideas
    )
    ideas = re.sub(r"^0 (?:pause )+(?=0 |all )", "", ideas)  # "No, nothing is right"
    if ideas == "nouns absent":
        ideas = "all absent"  # "These digits are not in the code"
    elif not re.search(rf"\b{_COUNT}", ideas) and "noun" in ideas.split():
        ideas = f"1 {ideas}"  # "Right digit, wrong place"
    elif re.fullmatch(r"\D.* \d", ideas) and not re.match(f"(but )?{_COUNT}", ideas):
        ideas = _LABELLED_COUNT.sub(r" \2 \1", ideas)  # "Bulls: 1, cows: 2"
        ideas = " ".join(ideas.split())
    found = list(_STATEMENT.finditer(ideas))
    if not found or "".join(each[0] for each in found) != ideas:
        raise _NotUnderstood
    return [_statement(each["count"], each["said"].split(), each["link"].split()) for each in found]


def _statement(count: str, said: list[str], link: list[str]) -> _Statement:
    terms = frozenset(said)
    meaning = terms - _IDLE - {"of-them", "more", "total"}
    kind = _KINDS.get(" ".join(sorted(meaning)))
    if kind is None or said[:1] == ["and"] or said[-1:] == ["but"] or said.count("inexact") > 1:
        raise _NotUnderstood
    return _Statement(count, kind, terms, frozenset(link))


def _number(statement: _Statement, of: int) -> int:
    """Return a statement's count, where "all" means `of` pegs."""
    words = {"all": of, "rest": of, "both": 2, "neither": 0}
    return words[statement.amount] if statement.amount in words else int(statement.amount)


def _whole_row(statement: _Statement, pegs: int) -> Clue:
    """Read a clue that names no places: "nothing is right", "all wrong" or "two are correct"."""
    number = _number(statement, pegs)
    if statement.amount == "rest":
        raise _NotUnderstood
    if number == (pegs if statement.kind == "absent" else 0):
        return Clue(0, 0)
    if statement.kind != "present":
        raise _NotUnderstood
    return Clue(number, None, "total")


def _parts_of_total(whole: _Statement, parts: list[_Statement], pegs: int) -> Clue:
    """Read "two are correct", followed by where some of those two stand."""
    total, counts = _number(whole, pegs), dict[str, int]()
    if [part.kind for part in parts] == ["exact", "absent"]:
        # In "one well placed and one wrong", the last is misplaced or absent. Neither is news.
        if _number(parts[1], pegs - total) not in (pegs - total, total - _number(parts[0], total)):
            raise _NotUnderstood
        parts = parts[:1]
    for part in parts:
        kind = "misplaced" if part.kind == "unplaced" else part.kind
        if kind not in ("exact", "misplaced") or kind in counts:
            raise _NotUnderstood
        if part.terms & {"black", "white"} or (part.amount in ("both", "neither") and total != 2):
            raise _NotUnderstood
        counts[kind] = _number(part, total - sum(counts.values()))
    exact = counts.get("exact", total - counts.get("misplaced", 0))
    misplaced = counts.get("misplaced", total - exact)
    if min(exact, misplaced) < 0 or exact + misplaced != total or "more" in parts[0].terms:
        raise _NotUnderstood
    [part, *others], number = parts, sum(counts.values())
    is_said = part.is_part or others or "total" in whole.terms | whole.link
    if is_said or not number or total + number > pegs:
        return Clue(exact, misplaced)
    # The second count might come on top of the first: "2 correct, 1 misplaced" is often (2, 1).
    if part.kind != "exact" or "and" in part.link or "present" in part.terms:
        raise _NotUnderstood
    return Clue(exact, misplaced, "overlap")


def _counts_side_by_side(
    statements: list[_Statement], pegs: int, says_absent: bool
) -> dict[str, int]:
    """Read statements that are each about other pegs, such as "1 bull, 2 cows".

    `says_absent` is whether the clue says "not in the code", and not just "wrong".
    """
    first, counts = statements[0], dict[str, int]()
    for each in statements:
        number = _number(each, pegs - sum(counts.values()))
        is_clear = each.amount.isdigit() or each.kind == "absent" or "present" in each.terms
        # "Two are misplaced, one of them well placed" contradicts itself.
        is_nested = each is not first and "of-them" in each.terms - first.terms
        if each.kind not in ("exact", "misplaced", "absent") or is_nested or not is_clear:
            raise _NotUnderstood
        if each.kind in counts and "more" not in each.terms:
            raise _NotUnderstood
        counts[each.kind] = counts.get(each.kind, 0) + number
    # In "two in the right place and two wrong", the last two may be in the wrong place.
    is_contrast = "present" in first.terms or statements[-1].amount == "rest" or len(counts) == 3
    if "absent" in counts and not (sum(counts.values()) == pegs and (is_contrast or says_absent)):
        raise _NotUnderstood
    return counts
