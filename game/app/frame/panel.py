"""A dialog or a page of its own: markup from static/views, and what goes into its named parts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.app.commands import Action, Command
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


def part(content: Content = True, command: Command | None = None, **attributes: object) -> Part:
    """Give an element attributes as well as content. With a command, a tap on it sends that."""
    if command:
        attributes |= {"data_action": command.action, "data_value": command.value or None}
    return Part(content, attributes)


def tile(name: Content, detail: Content, command: Command, **attributes: object) -> Part:
    """Make a button with two lines of text."""
    return part({"name": name, "detail": detail}, command, **attributes)


def level_radios(levels: Iterable[Level], action: Action[Level], chosen: Level) -> list[Content]:
    """Make a radio button for each level. Choosing one sends the action with that level."""
    radios: list[Content] = []
    for level in levels:
        command = action(level)
        radio = part(True, command, name=action.name, value=command.value, checked=level == chosen)
        radios.append({"radio": radio, "name": level_name(level)})
    return radios
