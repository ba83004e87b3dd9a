"""The parts of a frame that all the screens of an own board share."""

from game.app import actions as act
from game.app.desk.desk import Desk
from game.app.desk.drawing import Overlay, board_of
from game.app.frame.board import BoardView, Current
from game.app.frame.controls import Button
from game.app.frame.frame import Chip
from game.app.routes import Route
from game.app.text.language import Message, message
from game.app.text.phrases import pegs_and_colours
from game.rules import Level, Row
from game.rules.pegs import Palette

MORE = Button(message("own.more"), act.DIALOG(Route.BOARDS), "icon", "dots")


def size_words(level: Level) -> tuple[Message, Message]:
    """Describe a size in two phrases, such as "3 digits" and "no repeats"."""
    most = level.max_repeats
    rule = "free" if most >= level.pegs else "none" if most == 1 else "some"
    return pegs_and_colours(level), message(f"own.repeats-{rule}", most=most)


def size_line(level: Level) -> Message:
    name, rule = size_words(level)
    return message("own.size", name=name, rule=rule)


def digits_in_words(digits: Palette) -> Message:
    """Name a board's digits: as "0 to 9" if they follow each other, and otherwise one by one."""
    labels = [digit.label for digit in sorted(digits)]
    if int(labels[-1]) - int(labels[0]) + 1 == len(labels):
        return message("own.digit-span", first=labels[0], last=labels[-1])
    return message("format.value", n=labels)


def own_chip(level: Level) -> Chip:
    return Chip(message("chip.board" if level.open_ended else "chip.guesser"))


def own_board_view(
    desk: Desk, overlay: Overlay | None, current: Current | None, secret: Row | None = None
) -> BoardView:
    """Make the board, with its size as the title. It is dense, to leave room for the bars."""
    title = size_line(desk.level)
    return board_of(desk, overlay, current=current, secret=secret, title=title, is_dense=True)
