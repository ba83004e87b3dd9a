"""How a riddle is laid out: which words are each row's clue, and which are only talk around it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.app.riddles.clues import QUALITIES, read_clue
from game.app.riddles.rows import Run
from game.app.riddles.vocabulary import UNKNOWN, Vocabulary
from game.rules import Code

_COUNTS = {*"0123456", "all", "both", "neither", "another", "other", "rest"}
_PLACES = QUALITIES - {"good", "bad", "present", "absent"}
_SENTENCE = re.compile(r"\s*[^\n]*?(?:[.!?]+(?=\s)|\n|$)")


class Entry(NamedTuple):
    """A row, and the words that belong to it."""

    pegs: Code
    words: str
    is_doubtful: bool = False  # Some of the words may belong to another row.


class Layout(NamedTuple):
    entries: tuple[Entry, ...]
    talk: str  # The title, the rules and all else that is no clue.
    strays: tuple[str, ...]  # What has a clue like a row, but another length than the rows.


class Reader:
    """Splits a text at its rows."""

    def __init__(self, languages: Sequence[Vocabulary]) -> None:
        self._languages = languages
        self._label, self._answer, self._topic = map(self.pattern, ("label", "answer", "topic"))
        self._opening = rf"^\W*(?:{self._label}[ #]*\d+|\d+[.)]\s)"  # "Clue 2" or "2) "

    def pattern(self, name: str) -> str:
        """Return a regular expression for the words of one list, in all the languages."""
        words = (word for each in self._languages for word in each.words_for(name))
        return rf"\b(?i:{'|'.join(words)})\b"

    def layout(self, text: str, rows: list[Run], others: list[Run]) -> Layout | None:
        """Give each row its clue. `others` are the runs that have another shape than the rows."""
        for run in rows[1:]:
            if found := re.search(rf"{self._answer}\W*$", text[: run.start]):
                text, rows = text[: found.start()], rows[: rows.index(run)]  # It gives the answer.
                break
        if not (rows := self._without_talk(text, rows)):
            return None
        strays = [run for run in others if self._is_stray(text, run, rows[0])]
        runs, pegs = sorted(rows + strays), len(rows[0].pegs)
        edges = pairwise([0, *(at for run in runs for at in run[:2]), len(text)])
        gaps = [text[start:end] for start, end in list(edges)[::2]]
        gaps = self._without_numbering(gaps)
        entries, talk = self._clues_after(runs, gaps)
        lead, intro = self._clue_at_end(gaps[0])
        # Is there a clue too many before the first row, and none after the last?
        has_lead = bool(read_clue(lead, pegs, self._languages))
        last = entries[-1].words
        if has_lead and not read_clue(last, pegs, self._languages):
            words = (re.sub(self._opening, "", each) for each in (lead, *gaps[1:-1]))
            entries = [Entry(run.pegs, each) for run, each in zip(runs, words, strict=True)]
            talk = [intro, gaps[-1]]
        elif has_lead or _may_be_numbered(text, rows) or (not last and (lead or _lead_up(gaps))):
            entries = [each._replace(is_doubtful=True) for each in entries]
        kept = tuple(each for each in entries if len(each.pegs) == pegs)
        return Layout(kept, "\n".join(talk), tuple(text[run.start : run.end] for run in strays))

    def _terms(self, text: str) -> set[str]:
        """Return the terms of the text, in the language that knows most of its words."""
        readings = (each.terms(text) for each in self._languages)
        return set(min(readings, key=lambda terms: terms.count(UNKNOWN)))

    def _is_like_a_clue(self, text: str) -> bool:
        terms = self._terms(text)
        is_talk = re.search(self._topic, text) and UNKNOWN in terms and not terms & _PLACES
        return bool(terms & _COUNTS and terms & QUALITIES and not is_talk)

    def _ends_a_clue(self, text: str) -> bool:
        terms = self._terms(text)
        is_known = UNKNOWN not in terms and bool(terms & (QUALITIES | {"0", "not"}))
        return is_known or self._is_like_a_clue(text) or bool(terms & _PLACES)

    def _without_talk(self, text: str, rows: list[Run]) -> list[Run]:
        """Drop numbers that stand inside a sentence with no clue, such as "Riddle 365"."""

        def is_talk(run: Run) -> bool:
            before, after = text[: run.start].rpartition("\n")[2], _rest_of_line(text, run)
            has_words = self._terms(before) & {UNKNOWN, "nouns"} and re.search(
                r"[^\W\d]{2}", before
            )
            is_counted = self._terms(after) & (_COUNTS | QUALITIES) or self._is_like_a_clue(before)
            return bool(has_words and not is_counted)

        kept = [run for run in rows if not is_talk(run)]
        inner = [run for run in rows if kept and kept[0].start <= run.start <= kept[-1].start]
        # Many numbers that are all in such sentences are rows, in a language that is not known.
        return inner if inner or len(rows) < 3 else rows

    def _is_stray(self, text: str, run: Run, row: Run) -> bool:
        """Whether a run of another length is a mistyped row: it begins a line, and has a clue."""
        before, after = text[: run.start].rpartition("\n")[2], _rest_of_line(text, run)
        is_first = re.fullmatch(rf"\W*(?:{self._label}\W*)?(?:\d{{1,2}}\W+)?", before)
        has_clue = self._is_like_a_clue(after) or read_clue(after, len(row.pegs), self._languages)
        is_label = re.match(r"[.):]\s*\W*\d\W?\d", after)
        return bool(run.shape[0] == row.shape[0] and is_first and has_clue and not is_label)

    def _without_numbering(self, gaps: list[str]) -> list[str]:
        """Take the next row's own number, such as "Clue 2:" or "b)", off the end of each gap."""

        def label(sign: str) -> str:
            return rf"(?<![^\s,;.(\[#*])(?:{self._label}[ #]*)?(?i:{sign})\W*$"

        numbers = [str(n) for n in range(1, len(gaps))]
        letters = [rf"{chr(ord('a') + n)}[.):]" for n in range(min(len(gaps) - 1, 26))]
        signs = next((s for s in (numbers, letters) if re.search(label(s[0]), gaps[0])), [])
        # A number that has a word before it or begins a line needs no series to be recognised.
        named, leading = rf"{self._label}[ #]*\d+\W*$", r"(?<=\n)[^\w\n]*\d+[.)]\W*$"
        plain = []
        for index, gap in enumerate(gaps[:-1]):
            found = re.search(label(signs[index]), gap) if index < len(signs) else None
            found = found or re.search(f"{named}|{leading}", gap)
            plain.append(gap[: found.start()] if found and (found.start() or not index) else gap)
        return [*plain, gaps[-1]]

    def _clues_after(self, runs: list[Run], gaps: list[str]) -> tuple[list[Entry], list[str]]:
        """Read each row's clue from the text that follows it. Also returns all the talk."""
        entries: list[Entry] = []
        talk = [gaps[0]]
        for run, (before, after) in zip(runs, pairwise(gaps), strict=True):
            # What stands before the next row on its line is that row's, unless it is of a clue.
            above, _, last_line = after.rpartition("\n")
            is_cut = run is not runs[-1] and "\n" in after and not self._ends_a_clue(last_line)
            words, rest = self._clue_at_start(above if is_cut else after)
            # "Two are right in 682, one of them in place" has its clue on both sides of the row.
            may_begin_here = not entries or re.match(r"[^\n]*\w.*\n", before)
            opening = re.split(r"[\n.:;!?)]", before)[-1] if may_begin_here else ""
            is_split = self._is_like_a_clue(opening)
            follows_bare_row = bool(entries) and not entries[-1].words
            entries.append(Entry(run.pegs, words, is_split or follows_bare_row))
            talk.append(rest)
        return entries, talk

    def _clue_at_start(self, text: str) -> tuple[str, str]:
        """Split the text after a row into its clue and the talk, such as "Can you crack it?"."""
        clue, talk = "", ""
        for sentence in _SENTENCE.findall(text):
            terms = self._terms(sentence) - {"pause"}
            is_apart = bool(talk) or bool(re.search(r"\n\s*\n$", clue + _indent(sentence)))
            is_about_the_code = re.search(self._topic, sentence) and not terms & _PLACES
            if not terms or (UNKNOWN in terms and (is_about_the_code or "?" in sentence)):
                is_clue = not terms or not (is_about_the_code or self._terms(clue) - {"pause"})
                is_clue |= self._is_like_a_clue(sentence)
            elif UNKNOWN not in terms or not self._terms(clue) - {"pause"}:
                is_clue = True
            else:
                goes_on = sentence.lstrip()[0].islower() or terms & (_COUNTS | _PLACES)
                is_clue = self._is_like_a_clue(sentence) or bool(goes_on and not is_apart)
            clue, talk = (clue + sentence, talk) if is_clue else (clue, talk + sentence)
        return clue.strip() if self._terms(clue) - {"pause"} else "", talk

    def _clue_at_end(self, text: str) -> tuple[str, str]:
        """Split the text before the first row into a clue that ends it, if any, and the talk."""
        sentences = [each for each in _SENTENCE.findall(text) if re.search(r"\w", each)]
        clue: list[str] = []
        while sentences and self._is_like_a_clue(sentences[-1]):
            clue.insert(0, sentences.pop())
        return "".join(clue), "".join(sentences)


def _lead_up(gaps: list[str]) -> bool:
    """Whether text leads up to every row, as it would if each clue stood before its row."""
    end_their_lines = all(not re.match(r"[^\n.]*\w", gap) for gap in gaps[1:])
    return end_their_lines and bool(re.search(r"\w", gaps[0]))


def _rest_of_line(text: str, run: Run) -> str:
    return text[run.end :].partition("\n")[0]


def _indent(sentence: str) -> str:
    return sentence[: len(sentence) - len(sentence.lstrip())]


def _may_be_numbered(text: str, rows: list[Run]) -> bool:
    """Whether a row's own number may have been taken for a peg, or a peg for its number.

    For example, the rows may be "1 5 0 7", "2 6 1 4" and so on, or "5,072" and "1,234".
    """
    leads = [re.search(r"(?m)^([0-9])[,. ]\Z", text[: run.start]) for run in rows]
    if all(leads):
        return "".join(each[1] for each in leads if each) not in "0123456789"
    are_spaced = all(run.end - run.start > len(run.pegs) > 3 for run in rows)
    counts_up = all(run.pegs[0].label == str(n) for n, run in enumerate(rows, 1))
    is_numbered = re.search(r"1\W+$", text[: rows[0].start])
    return len(rows) > 2 and are_spaced and counts_up and not is_numbered
