"""Count how many riddles the reader reads whole, in part and wrongly.

    python3 -m tools.score_reader FILE.json

The file is a list such as [{"text": "507: one bull …", "rows": [["507", 1, 0], …]}]. Pegs are
written as in a save. A misplaced count of null says that only exact pegs are told. An exact count
of null says that the clue has no sure meaning, so that any reading of it is wrong.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any, Literal

from game.app.playing.notation import letters_of
from game.app.riddles.reading import read_riddle
from game.app.riddles.vocabulary import vocabularies
from game.app.text.errors import Unreadable
from game.host.sources import PAGE

Rows = list[tuple[str, int | None, int | None]]
Verdict = Literal["whole", "partial", "wrong"]


def rows_read(text: str) -> Rows:
    """Return the rows as the player is shown them. A text that is refused has none."""
    try:
        riddle = read_riddle(text, vocabularies(PAGE / "static/text"))
    except Unreadable:
        return []
    is_told = riddle.level.scoring.tells_misplaced
    return [
        (letters_of(pegs), hint and hint.exact, hint.misplaced if hint and is_told else None)
        for pegs, hint, _ in riddle.rows
    ]


def verdict(read: Rows, true: Rows) -> Verdict:
    """A reading is wrong if it gives any row counts that the riddle does not give that row."""
    if read == true:
        return "whole"
    return "wrong" if any(row[1] is not None and row not in true for row in read) else "partial"


def main(path: str) -> int:
    riddles: list[dict[str, Any]] = json.loads(Path(path).read_bytes())
    counts = Counter[Verdict]()
    for number, riddle in enumerate(riddles, 1):
        true = [("".join(map(str, pegs)), *hint) for pegs, *hint in riddle["rows"]]
        read = rows_read(riddle["text"])
        counts[result := verdict(read, true)] += 1
        if result != "whole":
            print(f"{number}. {result}\n{riddle['text']}")
            print(f"  missed: {[row for row in true if row not in read]}")
            print(f"  read:   {[row for row in read if row not in true]}\n")
    print(f"{counts['whole']} whole, {counts['partial']} partial, {counts['wrong']} wrong")
    return 1 if counts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
