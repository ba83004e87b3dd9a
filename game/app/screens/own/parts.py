"""The parts of a frame that all the screens of an own board share."""

from game.app import actions as act
from game.app.desk.desk import Desk
from game.app.desk.drawing import Overlay, board_of
from game.app.frame.board import BoardView, Current
from game.app.frame.controls import Button
from game.app.frame.frame import Chip
from game.app.kinds.board_links import board_link
from game.app.kinds.links import with_check
from game.app.playing.boards import OwnBoard, span_or_list
from game.app.routes import Route
from game.app.shell.effects import Share
from game.app.shell.screen import App
from game.app.text.language import Message, message
from game.app.text.phrases import pegs_and_colours
from game.rules import Level, Row
from game.rules.pegs import Palette

MORE = Button(message("own.more"), act.DIALOG(Route.BOARDS), "icon", "dots")


def size_words(level: Level) -> tuple[Message, Message]:
    """Describe a size in two phrases, such as "3 digits" and "no repeats"."""
    most, name = level.max_repeats, pegs_and_colours(level)
    if level.has_digits and level.custom_palette:
        name = message("own.of-digits", name=name, digits=digits_in_words(level.palette))
    kind = "free" if most >= level.pegs else "none" if most == 1 else "some"
    rule = message(f"own.repeats-{kind}", most=most)
    return name, rule if level.scoring.tells_misplaced else message("own.only-exact", rule=rule)


def size_line(level: Level) -> Message:
    name, rule = size_words(level)
    return message("own.size", name=name, rule=rule)


def board_name(own: OwnBoard) -> Message:
    return message("format.value", n=own.name) if own.name else size_line(own.level)


def digits_in_words(digits: Palette) -> Message:
    return span_or_list([digit.label for digit in sorted(digits)])


def sharing(app: App, own: OwnBoard) -> Share:
    text = message("own.shared", size=size_line(own.level))
    return Share((text, app.world.site + with_check(riddle_link(own))))


def riddle_link(own: OwnBoard) -> str:
    """Return the link that gives a friend the board as a riddle, without its answer."""
    return board_link(own._replace(history=own.riddle_rows))


def own_chip(level: Level) -> Chip:
    return Chip(message("chip.board" if level.open_ended else "chip.guesser"))


def own_board_view(
    desk: Desk, overlay: Overlay | None, current: Current | None, secret: Row | None = None
) -> BoardView:
    """Make the board, with its size as the title. It is dense, to leave room for the bars."""
    title = size_line(desk.level)
    return board_of(desk, overlay, current=current, secret=secret, title=title, is_dense=True)
