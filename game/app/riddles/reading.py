"""Reading a whole riddle: its rows, their hints, and the board that they need."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game.app.kinds.board_links import read_board
from game.app.kinds.links import split_link
from game.app.playing.boards import LONGEST_NAME, check_turn
from game.app.playing.sizes import LIMITS, OPEN_BOARD_ROWS, Size
from game.app.riddles import legend
from game.app.riddles.clues import Clue, read_clue
from game.app.riddles.layout import Layout, Reader
from game.app.riddles.rows import runs_in
from game.app.riddles.vocabulary import Vocabulary
from game.app.text.errors import Unreadable
from game.rules import Hint, Level, Row
from game.rules.levels import MAX_FULL_ROWS
from game.rules.pegs import DIGITS
from game.rules.scoring import EXACT_ONLY, OFFICIAL_SCORING

LONGEST_TEXT = 4000  # In characters.
_MOST_RUNS = 4 * OPEN_BOARD_ROWS
_IGNORED = re.compile('[\u00ad\u200b-\u200f\u2060\u20e3\ufe0e\ufe0f\ufeff`"“”]')


class ReadRow(NamedTuple):
    pegs: Row
    hint: Hint | None  # None if its clue was not understood.
    words: str = ""  # The clue as it was written.


class Riddle(NamedTuple):
    """A riddle as it was read."""

    level: Level
    rows: tuple[ReadRow, ...]
    name: str = ""
    strays: tuple[str, ...] = ()  # What looked like rows of another length, and was left out.
    # Each clue has one count, which was taken for the exact pegs. The player must agree to that.
    assumes_exact: bool = False
    # If each clue only says how many are correct: the riddle that it is if that means exact.
    if_exact: "Riddle | None" = None


def read_riddle(text: str, languages: Sequence[Vocabulary]) -> Riddle:
    """Read a riddle or a board link. Raises Unreadable, with the cause, if it gives no board."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable("riddle-long", limit=LONGEST_TEXT)
    text = _tidied(text)
    if link := re.search(r"(?i)\S*\bboard(?:=|%3d)\S*", text):
        level, history = read_board(split_link(link[0])[1])
        if history:
            return Riddle(level, tuple(ReadRow(*turn) for turn in history))
    marks = legend.defined_marks(text, languages)
    layout = _best_layout(re.sub(r"\S+://\S+", "", text), marks, languages)
    if len(layout.entries) > OPEN_BOARD_ROWS:
        raise Unreadable("board-rows", most=OPEN_BOARD_ROWS)
    size = _size(layout, languages)
    clues = _clues(layout, marks, languages)
    first_line = layout.talk.strip().partition("\n")[0].strip(" #*_:")
    name = first_line if text.strip(" \n#*_").startswith(first_line) else ""

    def riddle(is_exact_only: bool, hints: list[Hint | None]) -> Riddle:
        level = size._replace(scoring=EXACT_ONLY if is_exact_only else OFFICIAL_SCORING).level()
        rows = (
            ReadRow(pegs, _possible(level, pegs, hint), " ".join(words.split()).strip(" :–-—,;"))
            for (pegs, words, _), hint in zip(layout.entries, hints, strict=True)
        )
        is_title = re.search(r"[^\W\d]{3}", name) and len(name) <= LONGEST_NAME
        return Riddle(level, tuple(rows), name if is_title else "", layout.strays, is_exact_only)

    exact_counts = [clue and Hint(clue.exact, 0) for clue in clues]
    if _tell_only_exact(clues, legend.counts_only_exact(layout.talk, languages)):
        return riddle(True, exact_counts)
    if {clue.form for clue in clues if clue and any(clue[:2])} == {"total"}:
        # Until "2 correct" has a meaning, "0 correct" has none either.
        return riddle(False, [None] * len(clues))._replace(if_exact=riddle(True, exact_counts))
    return riddle(False, [_hint(clue) for clue in clues])


def _tidied(text: str) -> str:
    """Undo what keyboards, chat apps and web pages do to digits, spaces and line ends.

    A long stretch of punctuation, such as a ruled line, becomes one space.
    """
    text = _IGNORED.sub("", unicodedata.normalize("NFC", "\n".join(text.splitlines())))
    text = re.sub(r"[\s!-/:-@\[-^{-~]{40,}", lambda rule: "\n" if "\n" in rule[0] else " ", text)
    wide = "[\u00a0\u2000-\u200a\u202f\u3000\uff01-\uff5e\U0001d400-\U0001d7ff]"
    return re.sub(wide, lambda found: unicodedata.normalize("NFKC", found[0]), text)


def _best_layout(text: str, marks: tuple[str, ...], languages: Sequence[Vocabulary]) -> Layout:
    """Try each shape of run as the rows. The one with most rows and clues wins."""
    runs, reader, layouts = runs_in(text, languages), Reader(languages, marks), []
    if len(runs) > _MOST_RUNS:
        raise Unreadable("board-rows", most=OPEN_BOARD_ROWS)
    # Black and white alone are hints, unless other rows have colours too.
    likely = [run for run in runs if {peg.label for peg in run.pegs} - {"black", "white"}]
    for shape in sorted({each.shape for run in likely for each in (run, run.shortened())}):
        fitted = [run.shortened() if run.shortened().shape == shape else run for run in runs]
        rows = [run for run in fitted if run.shape == shape]
        layouts.append(reader.layout(text, rows, [run for run in fitted if run.shape != shape]))

    def merit(layout: Layout) -> tuple[int, int]:
        understood = sum(map(bool, _clues(layout, marks, languages)))
        return len(layout.entries) + 2 * understood, len(layout.entries[0].pegs)

    best = max(filter(None, layouts), key=merit, default=None)
    if not best or not (best.entries[1:] or best.entries[0].words):
        raise Unreadable("riddle-empty")
    return best


def _clues(
    layout: Layout, marks: tuple[str, ...], languages: Sequence[Vocabulary]
) -> list[Clue | None]:
    """Read each clue, and drop those that the rest of the riddle makes doubtful."""
    entries, pegs = layout.entries, len(layout.entries[0].pegs)
    if {sum(map(each.words.count, marks)) for each in entries} == {pegs}:
        marks = ()  # With a mark for every peg, "wrong place" may also be said of an absent one.
    clues = [
        None if doubt else legend.read_marks(words, marks) or read_clue(words, pegs, languages)
        for _, words, doubt in entries
    ]
    # A last clue that is not understood may have run on into a key to the others.
    key = "" if clues[-1] else re.sub(r"^[^\n.(]*", "", entries[-1].words)
    doubted = legend.redefined_forms(f"{layout.talk}\n{key}", languages)
    if legend.has_unknown_columns(layout.heading, languages):
        doubted.add("pair")
    # If every row has as many discs as pegs, the white ones may stand for nothing.
    discs = [len(re.findall("[●○⚫⚪⬛⬜■□]", each.words)) for each in entries]
    if len(entries) > 2 and set(discs) == {pegs}:
        doubted.add("pegs")
    # A clue that is not understood may be "1 right, 2 in place", whose counts do not overlap.
    if not entries[0].pegs[0].is_digit or not all(clues):
        doubted.add("overlap")
    if "count" in doubted:  # It is said to be how many are correct.
        clues = [c._replace(form="total") if c and c.form == "count" else c for c in clues]
    return [None if clue and clue.form in doubted else clue for clue in clues]


def _tell_only_exact(clues: list[Clue | None], is_stated: bool) -> bool:
    """Whether the clues count only exact pegs. `is_stated` says that the talk claims so."""
    read = list(filter(None, clues))
    if not read or any(clue.misplaced or clue.form == "pair" for clue in read):
        return False
    if is_stated or any(clue.form == "total" for clue in read):
        return is_stated
    untold = [clue for clue in read if clue.misplaced is None]
    # "None is in the right place" would be a useless clue in any other kind of riddle.
    is_plain = any(not clue.exact for clue in untold)
    return is_plain or (bool(untold) and all(clue in untold or not clue.exact for clue in read))


def _hint(clue: Clue | None) -> Hint | None:
    """Return the hint in a riddle that tells misplaced pegs. There, those unmentioned are none."""
    if not clue or clue.form in ("count", "total") or (clue.misplaced is None and not clue.exact):
        return None
    return Hint(clue.exact, clue.misplaced or 0)


def _possible(level: Level, pegs: Row, hint: Hint | None) -> Hint | None:
    try:
        if hint:
            check_turn(level, pegs, hint)
    except Unreadable:
        return None
    return hint


def _size(layout: Layout, languages: Sequence[Vocabulary]) -> Size:
    """Work out the size. Unless the talk says otherwise, any digit may occur, and may repeat."""
    pegs = len(layout.entries[0].pegs)
    in_rows = {peg for each in layout.entries for peg in each.pegs}
    symbols = legend.named_symbols(layout.talk, in_rows, languages)
    if not symbols:
        has_room = len(DIGITS) ** pegs <= MAX_FULL_ROWS
        symbols = set(DIGITS) if has_room and in_rows <= set(DIGITS) else in_rows
    are_different = legend.forbids_repeats(layout.talk, languages) and len(symbols) >= pegs
    size = Size(pegs, 0, None, 1 if are_different else pegs).with_symbols(symbols)
    if pegs > LIMITS["pegs"][1]:
        raise Unreadable("riddle-beyond", n=pegs, most=LIMITS["pegs"][1])
    return size
