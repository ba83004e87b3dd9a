"""What the coach hands to the screen."""

from typing import NamedTuple

from game.app.words.language import Line, Message
from game.rules import Code, Row


class Tip(NamedTuple):
    """A fact or a warning with the rows that prove it, or a suggested row."""

    line: Line
    proof: tuple[int, ...] = ()
    row: Row | None = None
    is_warning: bool = False


class RowComment(NamedTuple):
    before: int
    after: int
    grade: str
    badge: Message
    codes: Message
    remarks: tuple[Message, ...]
    better: Row | None


class ReviewPage(NamedTuple):
    par: Message | None
    rows: tuple[RowComment, ...]
    certain: Message | None
    shortlist: Message | None
    last_codes: tuple[Code, ...]
