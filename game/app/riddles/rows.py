"""Finding what may be rows in a text: "507", "5-0-7", "GRWK", "red blue green" or emoji."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, cast

from game.app.playing.notation import colour_named, pegs_from
from game.app.riddles.vocabulary import UNKNOWN, Vocabulary, colour_names
from game.rules import Code, Symbol

_LETTERS = "[RYBOVGNTKWAP]"
_DISCS = {
    disc: label
    for label, discs in {
        "red": "🔴🟥",
        "yellow": "🟡🟨",
        "blue": "🔵🟦",
        "orange": "🟠🟧",
        "violet": "🟣🟪",
        "green": "🟢🟩",
        "brown": "🟤🟫",
        "black": "⚫⬛",
        "white": "⚪⬜",
    }.items()
    for disc in discs
}
_SOLID = re.compile(rf"(?<![\w#])(?:[0-9]{{2,}}|{_LETTERS}{{3,}})(?![^\W_]|%)")
_BETWEEN_PEGS = re.compile(r"[ \t,\-–|/\[\]()*]{0,4}|\n|\.")


class Run(NamedTuple):
    """Symbols that follow each other in the text, from `start` up to `end`."""

    start: int
    end: int
    pegs: Code
    # Where the run would end without its last digit, if that may be a count: "5 0 7 2 correct".
    shorter_end: int | None = None

    @property
    def shape(self) -> tuple[bool, int]:
        """Whether it has digits, and how many pegs. All the rows of a riddle have one shape."""
        return self.pegs[0].is_digit, len(self.pegs)

    def shortened(self) -> "Run":
        return Run(self.start, self.shorter_end, self.pegs[:-1]) if self.shorter_end else self


def runs_in(text: str, languages: Sequence[Vocabulary]) -> list[Run]:
    """Return all that may be a row, in the order of the text."""
    solid = [
        Run(*found.span(), cast(Code, pegs_from(found[0])))
        for found in _SOLID.finditer(text)
        if found[0].isdigit() or not _is_word(found[0], languages)
    ]
    spaced: list[Run] = []
    # In "1 - 2 9 1" both "1 - 2" and "2 9 1" are evenly spaced. The longer one is the row.
    for run in sorted(_evenly_spaced(text, languages), key=lambda run: -len(run.pegs)):
        is_counts = run.shape[0] and re.search(r"[0-9]{3}[^\w\n.;]*$", text[: run.start])
        if not (is_counts or any(run.start < each.end and each.start < run.end for each in spaced)):
            spaced.append(run)
    # Two loose symbols are usually the counts of a clue.
    return sorted(solid + [run for run in spaced if len(run.pegs) > 2]) or sorted(spaced)


def _is_word(letters: str, languages: Sequence[Vocabulary]) -> bool:
    """Whether capitals are a word such as "WRONG", and not a row."""
    is_known = any(each.terms(letters) != (UNKNOWN,) for each in languages)
    return is_known and bool(re.search("[AOY]", letters)) and len(set(letters)) == len(letters)


def _evenly_spaced(text: str, languages: Sequence[Vocabulary]) -> Iterator[Run]:
    """Yield the runs of single symbols that have the same thing between each two."""
    names = colour_names(languages)
    words, names = "|".join(names), names | _DISCS
    single = rf"(?<![\w#])(?:[0-9]|{_LETTERS}|(?i:{words}))(?!\w)|[{''.join(_DISCS)}]"

    def spacing(pair: tuple[re.Match[str], re.Match[str]]) -> str | None:
        first, second = pair
        between = text[first.end() : second.start()]
        word = first[0].casefold() in names and re.fullmatch(r",? (\w+) ", between)
        if word and any(each.terms(word[1]) == ("and",) for each in languages):
            between = ", "  # "Red, blue and green"
        is_alike = first[0].isdigit() == second[0].isdigit()
        return between if is_alike and _BETWEEN_PEGS.fullmatch(between) else None

    def symbol(word: str) -> Symbol | None:
        name = names.get(word.casefold())
        return colour_named(name) if name else pegs_from(word)[0]

    for between, pairs in groupby(pairwise(re.finditer(single, text)), spacing):
        if between is not None:
            linked = list(pairs)
            found = [linked[0][0], *(second for _, second in linked)]
            may_count = found[-1][0].isdigit() and re.match(r" [^\W\d]", text[found[-1].end() :])
            pegs = cast(Code, tuple(symbol(each[0]) for each in found))
            shorter_end = found[-2].end() if may_count and len(pegs) > 3 else None
            yield Run(found[0].start(), found[-1].end(), pegs, shorter_end)
