"""All that is under the board: the status line, the palette and the buttons."""

from game.app.frame.controls import Choice, Controls, Line, Swatch
from game.app.text.language import Language, colour_name, message
from game.web.dom import Element
from game.web.views.pieces import draw_button, draw_buttons, draw_choice, draw_line, draw_noted_peg


def draw(root: Element, controls: Controls, say: Language) -> None:
    line, tools = controls.line, controls.tools
    root["#status"].set(data_empty=not (line or tools), data_tools=bool(tools))
    root["#status"].show(_draw_status, line, say)
    root["#peg-tools"].show(draw_buttons, tools, say)
    root["#choices"].show(_draw_choices, controls.choices, say)
    root["#palette"].show(_draw_palette, controls.palette, say)
    root["#buttons"].set(data_crowded=controls.is_crowded)
    root["#buttons"].show(draw_buttons, controls.buttons, say)


def _draw_status(element: Element, line: Line | None, say: Language) -> None:
    draw_line(element["#line"], line, say)
    element["#more"].set(hidden=not (line and line.button))
    if line and line.button:
        draw_button(element["#more"], line.button, say)


def _draw_choices(element: Element, choices: tuple[Choice, ...], say: Language) -> None:
    element.set(hidden=not choices)
    for item, choice in element.repeat("labelled-bar", choices):
        item["small"].set(hidden=not choice.pip)
        item["small"].write(say.say(choice.label))
        item[".sample"].set(hidden=not choice.pip)
        item["i"].set(data_pip=choice.pip)
        draw_choice(item[".bar"], choice, say)


def _draw_palette(element: Element, palette: tuple[Swatch, ...], say: Language) -> None:
    element.set(hidden=not palette)
    for button, swatch in element.repeat("colour", palette):
        button.show(_draw_swatch, swatch, say)


def _draw_swatch(button: Element, swatch: Swatch, say: Language) -> None:
    button.set(data_value=colour_name(swatch.colour), data_pointed_at=swatch.is_pointed_at)
    label = message("board.colour", colour=swatch.colour)
    draw_noted_peg(button, swatch.colour, swatch.look, label, say)
