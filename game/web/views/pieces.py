"""Pegs, hints, buttons and lines of text, wherever they stand."""

from game.app.commands import Command
from game.app.frame.card import ShortLine
from game.app.frame.controls import Button, Choice, Line
from game.app.playing.notes import Look
from game.app.playing.titles import look_in_words
from game.app.text.language import Language, Message, message
from game.app.text.phrases import hint_in_words
from game.rules import Hint, Row, Symbol
from game.web.dom import Element


def draw_peg(element: Element, peg: Symbol | None, say: Language, label: str | None = None) -> None:
    """Draw a peg in the element's `.peg` child. `label` is its name for screen readers."""
    is_digit = bool(peg and peg.is_digit)
    letters = f"letters.{peg.label}" if peg and not is_digit else None
    element.set(data_colour=peg and peg.label, data_digit=is_digit)
    element[".peg"].set(data_text=letters, aria_label=label)
    element[".peg"].write(say(letters) if letters else peg.label if peg else "")


def draw_noted_peg(
    element: Element, peg: Symbol | None, look: Look, label: Message, say: Language
) -> None:
    if look != "open":
        label = message("board.noted", colour=label, mark=look_in_words(look))
    element.set(data_mark=look != "open" and look)
    draw_peg(element, peg, say, say.say(label))


def draw_pegs(element: Element, pegs: Row, say: Language) -> None:
    """Draw a row of pegs that cannot be tapped."""
    element.set(aria_label=say("board.pegs", pegs=list(pegs)))
    for hole, peg in element.repeat("hole", pegs):
        draw_peg(hole, peg, say)


def draw_hint(element: Element, hint: Hint, size: int, say: Language, row: int = 0) -> None:
    words = hint_in_words(hint)
    [(plate, _)] = element.repeat("plate", [hint])
    plate.set(aria_label=say("board.hint", row=row, hint=words) if row else say.say(words))
    pips = ["exact"] * hint.exact + ["misplaced"] * hint.misplaced + ["none"] * size
    for pip, kind in plate[".pips"].repeat("pip", pips[:size]):
        pip.set(data_pip=kind)
    plate[".pips"].style(across=(size + 1) // 2)
    plate[".exact"].write(hint.exact)
    plate[".misplaced"].write(hint.misplaced)


def draw_line(element: Element, line: Line | None, say: Language) -> None:
    element["b"].write(say.say(line.lead) if line else "")
    element["span"].write(say.say(line.detail) if line else "")


def draw_text(element: Element, messages: tuple[Message, ...], say: Language) -> None:
    """Draw sentences. The parts that a text marks with * are stressed."""
    element.set(hidden=not messages)
    for number, (part, text) in enumerate(element.repeat("part", say.parts(*messages))):
        part.set(data_stressed=number % 2 == 1)
        part.write(text)


def draw_command(element: Element, command: Command | None) -> None:
    """Make a tap on the element send this command, or nothing."""
    action, value = command or (None, None)
    element.set(data_action=action, data_value=value or None)


def draw_buttons(element: Element, buttons: tuple[Button, ...], say: Language) -> None:
    element.set(hidden=not buttons)
    for item, button in element.repeat("button", buttons):
        draw_button(item, button, say)


def draw_button(element: Element, button: Button, say: Language) -> None:
    """Draw a button. With no command it is dimmed but not disabled, so it can keep the focus."""
    is_icon, label = button.look == "icon", say.say(button.label)
    draw_command(element, button.command)
    element.set(
        data_look=button.look or None,
        data_next=button.look == "next",
        data_irreversible=button.is_irreversible,
        aria_disabled=not button.command and "true",
        aria_label=is_icon and label,
    )
    element["svg"].set(hidden=not button.icon)
    element["use"].set(href=button.icon and f"#{button.icon}-icon")
    element["span"].write("" if is_icon else label)


def draw_choice(element: Element, choice: Choice, say: Language) -> None:
    element.set(aria_label=say.say(choice.label))
    for button, segment in element.repeat("segment", choice.segments):
        text, command, is_pressed, label = segment
        draw_command(button, command)
        button.set(aria_pressed=str(is_pressed).lower())
        button.set(aria_label=label and say.say(label))
        button.write(text if isinstance(text, str) else say.say(text))


def draw_short(element: Element, lines: tuple[ShortLine, ...], say: Language) -> None:
    """Draw the solution in short: a button for each conclusion, with the rows that show it."""
    element.set(hidden=not lines)
    for item, line in element.repeat("short-line", lines):
        draw_command(item["button"], line.command)
        item["button"].set(aria_current=line.is_current and "step")
        item[".found"].write(say.say(line.sentence))
        item["small"].write(say.say(line.rows))
