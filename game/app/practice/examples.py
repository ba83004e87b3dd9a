"""Each chapter's idea, as a small picture and as a few pages about one board."""

from typing import NamedTuple


class Example(NamedTuple):
    """A chapter's worked example, in a small notation.

    `board` is a code of Easy and its rows. Pegs in lower case are drawn faint.

    `picture` is the rows on the chapter's tile. A row after "?" is pencilled.

    `pages` are the pages after the first, parted by "|". Each is a few words:

    - "2" lights row 2, and a row such as "RVO" is checked against the lit rows;
    - "-R" crosses out red, "-R2" crosses it out in place 2, and "+R2" rings it there;
    - "ways" lists the codes that row 1 leaves, and "sets" their sets of colours;
    - "start" hides the rows.
    """

    board: str
    picture: str
    pages: str


EXAMPLES = {
    "fit": Example("VYO RYB ORV", "RYB ?VYO", "RVO 1 | RVO 2 | VYO 1 2"),
    "reading": Example("BVO RYR OBV", "ryr OBV", "1 -R -Y | 2 -O1 -B2 -V3"),
    "count-colours": Example("RBV yyo ByR", "yyo ByR", "1 -Y -O | 2 | 2"),
    "count-places": Example("RVB yro yrB", "yro yrB", "1 -Y1 -R2 -O3 | 2 | 2 +B3"),
    "try": Example("RBY RYB BYO ROV", "?RBY ?BYR", "ways 1 | ways 2 | ways 3 | RBY 1 2 3"),
    "choose": Example("OBV OVB", "OVB ?___", "start OVB | OBV 1 | ways OBV | ways OOV"),
    "outside": Example("OVR RYB", "ryb ?OV_", "1 | sets"),
    "no-white": Example("VYO Ryb bRo", "Ryb bRo", "1 -R2 -R3 | 2 -R1 | 1 2 -R"),
    "compare": Example("RVO ryB ryO", "ryB ryO", "1 2 | 1 2 +O3"),
    "add": Example("YRO RYr BOb Vrb", "RYr BOb", "1 | 2 | 1 2 3 -V"),
    "suppose": Example("RYO RYB BYV", "?_YB BYV", "_YB 1 | _YB 2 | 1 +R1"),
}
