"""Choosing a common size, or one of one's own."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.frame.panel import Content, Parts, part, tile
from game.app.kinds.links import Link
from game.app.kinds.ordinary import ORDINARY
from game.app.playing.sizes import LIMITS, PRESETS, Size
from game.app.routes import Route
from game.app.shell.effects import Close, Do, Open, Say
from game.app.shell.screen import App, Dialog, Update, takes
from game.app.shell.switching import open_game
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.app.text.phrases import size_in_words
from game.rules.pegs import DIGITS
from game.solver import candidates


@dataclass(frozen=True)
class SizeForm(Dialog):
    route = Route.SIZE
    passes_on = (act.LEVEL,)
    size: Size

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        if place:
            return cls(Size(*map(int, place)))
        return cls(Size.of(app.offers_below().level or app.play.level))

    def place(self) -> tuple[str, ...]:
        return tuple(map(str, self.size))

    @property
    def _fault(self) -> Message | None:
        try:
            self.size.level()
        except Unreadable as error:
            return error.cause
        return None

    def parts(self, app: App) -> Parts:
        fault = self._fault
        outlook = fault or message("size.codes", n=len(candidates(self.size.level(), ())))
        return {
            "presets": list(map(self._preset, PRESETS)),
            "steppers": [self._stepper(name) for name in LIMITS],
            "outlook": part(outlook, data_impossible=bool(fault)),
            "puzzles": part(aria_disabled=bool(fault) and "true"),
            "play": part(aria_disabled=bool(fault) and "true"),
        }

    def _preset(self, name: str) -> Content:
        level = PRESETS[name]
        texts = message(f"size.preset.{name}"), message(f"size.preset.{name}.about")
        return tile(*texts, act.LEVEL(level), title=size_in_words(level))

    def _stepper(self, name: str) -> Content:
        size, has_digits = self.size, self.size.colours == len(DIGITS)
        word = f"{name}.digits" if has_digits and name != "rows" else name
        label = message(f"size.{word}")
        is_free = name == "repeats" and size.repeats == size.pegs
        steps = {
            way: part(
                command=act.STEP_SIZE(name, step),
                aria_label=message(f"size.{way}-{word}"),
                aria_disabled=size.stepped(name, step) == size and "true",
            )
            for way, step in (("fewer", -1), ("more", 1))
        }
        value = message("size.any") if is_free else getattr(size, name)
        value = "0–9" if word == "colours.digits" else value
        return part({"name": label, "value": value, **steps}, aria_label=label)

    @takes(act.STEP_SIZE)
    def on_step_size(self, app: App, name: str, step: int) -> Update:
        form = SizeForm(self.size.stepped(name, step))
        return form, Say(form._fault or size_in_words(form.size.level()))

    @takes(act.PLAY_SIZE)
    def on_play_size(self, app: App) -> Update:
        if self._fault:
            return self, Say(self._fault)
        return self, Close(), Do(act.LEVEL(self.size.level()))

    @takes(act.SIZE_PUZZLES)
    def on_size_puzzles(self, app: App) -> Update:
        if self._fault:
            return self, Say(self._fault)
        level = self.size.level()
        game = open_game(app.over(self), Link(ORDINARY, level))
        return self, game, Open(Route.PRACTICE, (level.name, "1", "endless"))
