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
from game.app.text.language import message
from game.app.text.phrases import size_in_words
from game.solver import candidates


@dataclass(frozen=True)
class SizeForm(Dialog):
    route = Route.SIZE
    passes_on = (act.LEVEL,)
    size: Size

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        size = Size.read(place[0]) if place else None
        return cls(size or Size.of(app.offers_below().level or app.level))

    def place(self) -> tuple[str, ...]:
        return (self.size.name,)

    def parts(self, app: App) -> Parts:
        fault = self.size.fault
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
        size = self.size
        word = f"{name}.digits" if size.has_digits and name != "rows" else name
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
        value = size.symbols_label if name == "colours" and size.has_digits else value
        return part({"name": label, "value": value, **steps}, aria_label=label)

    @takes(act.STEP_SIZE)
    def on_step_size(self, app: App, name: str, step: int) -> Update:
        form = SizeForm(self.size.stepped(name, step))
        return form, Say(form.size.fault or size_in_words(form.size.level()))

    @takes(act.PLAY_SIZE)
    def on_play_size(self, app: App) -> Update:
        if self.size.fault:
            return self, Say(self.size.fault)
        return self, Close(), Do(act.LEVEL(self.size.level()))

    @takes(act.SIZE_PUZZLES)
    def on_size_puzzles(self, app: App) -> Update:
        if self.size.fault:
            return self, Say(self.size.fault)
        level = self.size.level()
        game = open_game(app.over(self), Link(ORDINARY, level))
        return self, game, Open(Route.PRACTICE, (level.name, "1", "endless"))
