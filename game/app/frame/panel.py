"""A dialog or a page of its own: markup from static/views, and what goes into its named parts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.app.frame.controls import Button, Choice, Line
from game.app.playing.titles import level_name
from game.app.text.language import Message
from game.rules import Hint, Level, Row


class Pegs(NamedTuple):
    row: Row


class Plate(NamedTuple):
    hint: Hint
    pegs: int


class Sentences(NamedTuple):
    messages: tuple[Message, ...]


class QrCode(NamedTuple):
    url: str


class Part(NamedTuple):
    """Content, with attributes for its element. `style` holds variables for the styles."""

    content: "Content"
    attributes: Mapping[str, object]


# None and False hide an element, and True only shows it. A mapping fills the parts inside it. A
# list repeats the template that the element names in data-each.
Leaf = Message | str | int | Line | Button | Choice | Pegs | Plate | Sentences | QrCode | None
Content: TypeAlias = Leaf | Part | Mapping[str, "Content"] | Sequence["Content"]
Parts = Mapping[str, Content]


class Panel(NamedTuple):
    name: str
    parts: Parts


def part(content: Content = True, **attributes: object) -> Part:
    return Part(content, attributes)


def tile(name: Content, detail: Content, action: str, value: str, **attributes: object) -> Part:
    """A button with two lines of text."""
    texts = {"name": name, "detail": detail}
    return part(texts, data_action=action, data_value=value, **attributes)


def level_radios(levels: Iterable[Level], action: str, chosen: Level) -> list[Content]:
    return [
        {
            "radio": part(
                name=action, value=level.name, data_action=action, checked=level == chosen
            ),
            "name": level_name(level),
        }
        for level in levels
    ]
