"""How a riddle is laid out: which words are each row's clue, and which are only talk around it."""

import re
from collections.abc import Collection, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.app.riddles.clues import QUALITIES, ideas_in, read_clue
from game.app.riddles.rows import Run
from game.app.riddles.vocabulary import UNKNOWN, Vocabulary, known_terms, pattern_for
from game.rules import Code

_COUNTS = {*"0123456", "all", "both", "neither", "another", "other", "rest"}
_PLACES = QUALITIES - {"good", "bad", "hit", "present", "absent"}
_ABOUT_THE_RIDDLE = ("topic", "different", "repeat", "tell")  # Lists of the vocabulary.
_MOST_BREAKS = 4  # A key is looked for only this close to the last row, as each look is slow.
_LINKS = {"pause", "and", "but"}
_MORE = {"more", "another", "other", "rest"}
_SENTENCE = re.compile(r"\s*[^\n]*?(?:[.!?]+(?=\s)|[\u2600-\U0001faff](?= [A-ZÅÄÖ])|\n|$)")


class Entry(NamedTuple):
    """A row, and the words that belong to it."""

    pegs: Code
    words: str
    is_doubtful: bool = False  # Some of the words may belong to another row.


class Layout(NamedTuple):
    entries: tuple[Entry, ...]
    talk: str  # The title, the rules and all else that is no clue.
    strays: tuple[str, ...]  # What has a clue like a row, but another length than the rows.
    heading: str  # The last line with several words before the first row.


class Reader:
    """Splits a text at its rows."""

    def __init__(self, languages: Sequence[Vocabulary], marks: Collection[str]) -> None:
        self._languages = languages
        self._marks = marks  # The signs that the riddle's own key explains.
        self._label = pattern_for("label", languages)
        self._answer = pattern_for("answer", languages)
        self._within = pattern_for("within", languages)
        self._lead_in = pattern_for("lead-in", languages)
        self._question = pattern_for("question", languages)
        self._topic = "|".join(pattern_for(name, languages) for name in _ABOUT_THE_RIDDLE)
        self._opening = rf"^\W*(?:{self._label}[ #]*\d+|\d+[.)]\s)"  # "Clue 2" or "2) "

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
        gaps = self._with_clues_joined(self._without_speaker(self._without_numbering(gaps)))
        gaps[-1], legend = self._split_at_legend(gaps[-1])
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
        left_out = tuple(text[run.start : run.end] for run in strays)
        *_, heading = "", *re.findall(r"(?m)^.*[^\W\d][^\w\n]+[^\W\d].*", gaps[0])
        return Layout(kept, "\n".join([*talk, legend]), left_out, heading)

    def _terms(self, text: str) -> set[str]:
        return set(known_terms(text, self._languages))

    def _says_anything(self, text: str) -> bool:
        return bool(self._terms(text) - {"pause"}) or any(mark in text for mark in self._marks)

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
        number = r"(?:[ #]*\d+| \w+(?=:))"  # "Clue 2" or "Clue two:"
        named = rf"(?:{self._label}{number}|\b\d[a-z]{{2}} {self._label})(?: {self._lead_in})?\W*$"
        leading = r"(?<=\n)[^\w\n]*(?:\d+|[IVX]+)[.)]\W*$"
        plain = []
        for index, gap in enumerate(gaps[:-1]):
            found = re.search(label(signs[index]), gap) if index < len(signs) else None
            found = found or re.search(f"{named}|{leading}", gap)
            plain.append(gap[: found.start()] if found and (found.start() or not index) else gap)
        return [*plain, gaps[-1]]

    def _without_speaker(self, gaps: list[str]) -> list[str]:
        """Take a name that opens every clue, such as "Kim:" in a chat, off the gaps."""
        found = [re.match(r"\W*([^\W\d]+): (?=\w+ \w|[^\W\d])", gap) for gap in gaps[1:]]
        names = {each and each[1] for each in found}
        if len(found) < 2 or len(names) > 1 or self._terms(names.pop() or "") != {UNKNOWN}:
            return gaps
        return [gaps[0], *(each.string[each.end() :] for each in found if each)]

    def _with_clues_joined(self, gaps: list[str]) -> list[str]:
        """Put "one digit of 573 is correct" in the usual order: "573 one digit is correct"."""
        joined, head = list[str](), ""
        for gap in gaps[:-1]:
            opening = _last_phrase(gap)
            before = gap.removesuffix(opening)
            is_spare = not joined or head or re.search(r"\w", before)  # Not the last row's clue.
            next_head = self._head_of_clue(opening) if is_spare else ""
            joined.append(head + (before if next_head else gap))
            head = next_head
        return [*joined, head + gaps[-1]]

    def _head_of_clue(self, opening: str) -> str:
        """Return "one digit " of "one digit in the number ", or "" if that begins no clue."""
        if not (found := re.fullmatch(rf"(.*){self._within}(.*)", opening)):
            return ""
        terms = known_terms(found[1], self._languages)
        is_head = _COUNTS & set(terms) and UNKNOWN not in terms and terms[-1] not in _LINKS
        return found[1] if is_head and self._terms(found[2]) <= {"noun"} else ""

    def _split_at_legend(self, text: str) -> tuple[str, str]:
        """Split the text after the last row where a key or a question begins.

        A key is such as "(B is bulls, C is cows)", and a question such as "what is the code".
        """
        if found := re.search(
            rf"{self._question}(?=[^.\n]*(?:{self._topic}|{self._lead_in}))", text
        ):
            text = f"{text[: found.start()]}\n\n{text[found.start() :]}"
        for found in islice(re.finditer(r"[(\n]|\. ", text), _MOST_BREAKS):
            clue, legend = text[: found.start()], text[found.start() :]
            terms = known_terms(legend, self._languages)
            ideas = set(ideas_in(terms).split())
            explains = UNKNOWN in terms or bool(ideas & {"exact", "misplaced"})
            has_both = ideas >= {"exact", "misplaced"} or ideas >= {"black", "white"}
            if explains and has_both and not _COUNTS & set(terms) and self._says_anything(clue):
                return clue, legend
        return text, ""

    def _clues_after(self, runs: list[Run], gaps: list[str]) -> tuple[list[Entry], list[str]]:
        """Read each row's clue from the text that follows it. Also returns all the talk."""
        entries: list[Entry] = []
        talk = [gaps[0]]
        for run, (before, after) in zip(runs, pairwise(gaps), strict=True):
            is_last = run is runs[-1]
            own = after if is_last else self._without_lead_in(after)
            words, rest = self._clue_at_start(own.removeprefix("?"), is_last)
            # "Two are right for 682, one of them in place" has its clue on both sides of the row.
            may_begin_here = not entries or re.match(r"[^\n]*\w.*\n", before)
            opening = _last_phrase(before) if may_begin_here else ""
            is_split = self._is_like_a_clue(opening)
            follows_bare_row = bool(entries) and not entries[-1].words
            entries.append(Entry(run.pegs, words, is_split or follows_bare_row))
            talk.append(rest)
        return entries, talk

    def _without_lead_in(self, gap: str) -> str:
        """Drop the words that only lead up to the next row, such as "Then I tried"."""
        above, newline, line = gap.rpartition("\n")
        if newline and not (self._ends_a_clue(line) or re.search(r"[^\W\dIVX]{3}[.;]", line)):
            return above
        above, stop, sentence = gap.rpartition("!" if gap.rfind("!") > gap.rfind(".") else ".")
        counts = self._terms(sentence) & _COUNTS
        if (last := re.search(r"\b\w+ $", sentence)) and not self._terms(last[0]) & _COUNTS:
            counts -= _MORE  # "The third said" counts no pegs.
        is_lead_in = stop and not (self._ends_a_clue(sentence) or counts)
        return above if is_lead_in else re.sub(rf"(?:,? {self._lead_in}){{1,8}} $", "", gap)

    def _clue_at_start(self, text: str, is_last: bool) -> tuple[str, str]:
        """Split the text after a row into its clue and the talk, such as "Can you crack it?"."""
        clue, talk = "", ""
        for sentence in _SENTENCE.findall(text):
            terms = self._terms(sentence)
            if UNKNOWN not in terms or self._is_like_a_clue(sentence):
                is_clue = True
            elif not self._says_anything(clue):
                is_clue = not re.search(self._topic, sentence) or bool(terms & (_COUNTS | _PLACES))
            else:
                is_clue = not talk and self._may_go_on(clue, sentence, is_last)
            clue, talk = (clue + sentence, talk) if is_clue else (clue, talk + sentence)
        return clue.strip() if self._says_anything(clue) else "", talk

    def _may_go_on(self, clue: str, sentence: str, is_last: bool) -> bool:
        """Whether a sentence with unknown words may add to the clue, as "One floats" would."""
        terms = [term for term in known_terms(sentence, self._languages) if term != "pause"]
        breaks = (clue[len(clue.rstrip()) :] + _indent(sentence)).count("\n")
        counts = _COUNTS - {"0", "all"}
        opens_with_count = terms[0] in counts or bool(_MORE.intersection(terms))
        if breaks > 1 or "?" in sentence:
            return False
        is_lower = sentence.lstrip()[0].islower()
        is_linked = clue.rstrip().endswith(",") or (is_lower and terms[0] in _LINKS)
        has_places = bool(_PLACES.intersection(terms))
        if re.search(self._topic, sentence) and not is_linked:
            return (opens_with_count or has_places) and not breaks
        if is_linked or has_places or opens_with_count:
            return True
        if is_last:  # Greetings and chat are likely here.
            return bool(counts.intersection(terms)) and not breaks
        return bool(counts.intersection(terms)) or is_lower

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


def _last_phrase(text: str) -> str:
    return re.split(r"[\n.:;!?)]", text)[-1]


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
