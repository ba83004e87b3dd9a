"""The practice page, and the sheet of puzzles that it prints."""

from pyscript.ffi import to_js

from game.app.activities.practice import Exercise, Practice, course
from game.app.games.titles import level_name
from game.app.state import State
from game.app.text.language import Language, colour_name, message
from game.app.text.phrases import repeat_limit
from game.rules import LEVELS, Level
from game.web.dom import Element, install
from game.web.views.pieces import draw_hint, draw_pegs

_DIFFICULTIES = (1, 2, 3)


def draw(root: Element, state: State, say: Language) -> None:
    if isinstance(page := state.mode, Practice):
        install("practice", say, parent="#app > main")
        install("sheet", say)
        root["#practice"].show(_draw_page, page, say)
        root.set(data_sheet=bool(page.sheet))
        root["#sheet"].show(_draw_sheet, page.sheet, say)


def _draw_page(element: Element, page: Practice, say: Language) -> None:
    for item, (name, plays) in element[".chapters"].repeat("chapter", course().items()):
        solved = [play.id in page.solved for play in plays]
        item[".choice b"].write(say(f"chapter.{name}"))
        item[".choice small"].write(say(f"chapter.{name}.about"))
        _draw_opener(item, name, page)
        item[".steps"].set(aria_label=say("practice.solved", n=sum(solved[1:]), of=len(plays) - 1))
        for dot, is_solved in item[".steps"].repeat("pip", solved[1:]):
            dot.set(data_done=is_solved)
        for button, number in item[".inside"].repeat(
            "button", range(len(plays) if page.opened == name else 0)
        ):
            label = say("practice.puzzle", number=number) if number else say("practice.example")
            button.set(
                data_action="activity",
                data_value=f"course {name} {number}",
                data_done=solved[number],
            )
            button.set(
                aria_label=say("practice.is-solved", puzzle=label) if solved[number] else label
            )
            button.write(number or label)
    count = len(page.mistakes or ())
    key = (
        "status.thinking"
        if page.mistakes is None
        else "practice.mistakes.some"
        if count
        else "practice.mistakes.none"
    )
    element[".mistakes small"].write(say(key, n=count))
    _draw_opener(element[".endless"], "endless", page)
    levels = {name: say.say(level_name(level)) for name, level in LEVELS.items()}
    _draw_bar(element[".level"], "level", levels, page.level.name)
    difficulties = {str(number): say(f"practice.difficulty.{number}") for number in _DIFFICULTIES}
    _draw_bar(element[".difficulty"], "difficulty", difficulties, str(page.difficulty))
    element.show(_reveal, page.opened)


def _reveal(element: Element, opened: str) -> None:
    if inside := element.node.querySelector(".inside:not([hidden])"):
        inside.parentNode.scrollIntoView(to_js({"block": "nearest"}))


def _draw_opener(item: Element, name: str, page: Practice) -> None:
    is_open = page.opened == name
    item[".choice"].set(data_value=f"open {name}", aria_expanded=str(is_open).lower())
    item[".inside"].set(hidden=not is_open)


def _draw_bar(bar: Element, word: str, labels: dict[str, str], chosen: str) -> None:
    for button, (value, label) in bar.repeat("segment", labels.items()):
        button.set(
            data_action="activity",
            data_value=f"{word} {value}",
            aria_pressed=str(value == chosen).lower(),
        )
        button.write(label)


def _draw_sheet(sheet: Element, exercises: tuple[Exercise, ...], say: Language) -> None:
    sheet.set(hidden=not exercises)
    for number, (item, (game, _)) in enumerate(sheet[".puzzles"].repeat("exercise", exercises), 1):
        item["h3"].write(say("practice.puzzle", number=number))
        for row, (pegs, hint) in item["ol"].repeat("given", game.history):
            draw_pegs(row[".pegs"], pegs, say)
            draw_hint(row[".hint"], hint, len(pegs), say)
        draw_pegs(item[".answer"], (None,) * game.level.pegs, say)
        sheet[".rules"].write(_rules(game.level, say))
    codes = sheet[".at-a-glance"].repeat("solution", exercises)
    for number, (item, (game, _)) in enumerate(codes, 1):
        item["h3"].write(say("practice.puzzle", number=number))
        draw_pegs(item[".pegs"], game.secret, say)
    for number, (item, (_, way)) in enumerate(sheet[".answers"].repeat("answer", exercises), 1):
        item["h3"].write(say("practice.puzzle", number=number))
        for line, tip in item["ol"].repeat("reason", way[:-1]):
            line.write(say.say(*(sentence for page in tip.pages for sentence in page.sentences)))


def _rules(level: Level, say: Language) -> str:
    colours = [
        message("sheet.colour", colour=each, letters=say(f"letters.{colour_name(each)}"))
        for each in level.palette
    ]
    return say("sheet.rules", pegs=level.pegs, limit=repeat_limit(level), colours=colours)
