"""Choosing a size of one's own."""

from game.app.games.sizes import LIMITS, Size
from game.app.text.errors import Unreadable
from game.app.text.language import Language, message
from game.solver import candidates
from game.web.dom import Element


def draw(dialog: Element, size: Size, say: Language) -> None:
    for stepper, part in dialog[".steppers"].repeat("stepper", LIMITS):
        name, is_free = say(f"size.{part}"), part == "repeats" and size.repeats == size.pegs
        stepper.set(aria_label=name)
        stepper[".name"].write(name)
        stepper["b"].write(say("size.any") if is_free else getattr(size, part))
        for way, step in (("fewer", -1), ("more", 1)):
            stepper[f".{way}"].set(
                data_value=f"{part} {step}",
                aria_label=say(f"size.{way}-{part}"),
                aria_disabled=size.stepped(part, step) == size and "true",
            )
    try:
        outlook, is_impossible = message("size.codes", n=len(candidates(size.level(), ()))), False
    except Unreadable as error:
        outlook, is_impossible = error.cause, True
    dialog[".outlook"].write(say.say(outlook))
    dialog[".outlook"].set(data_impossible=is_impossible)
    dialog["[data-action=play-size]"].set(aria_disabled=is_impossible and "true")
