"""The dialogs that hold one question or one text."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.commands import read_command
from game.app.frame.panel import Parts
from game.app.routes import Route
from game.app.shell.effects import Close, Do
from game.app.shell.screen import App, Dialog, Gone, Update, takes
from game.app.text.language import message


@dataclass(frozen=True)
class Question(Dialog):
    """If the player agrees to "give-up", the screen that asked gets "agreed-give-up"."""

    route = Route.ASK
    topic: str
    about: str

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(place[0], place[1] if place[1:] else app.below[-1].subject())

    def place(self) -> tuple[str, ...]:
        return self.topic, self.about

    def caught_up(self, app: App) -> Update:
        if app.below[-1].subject() != self.about:
            raise Gone(self.about)
        return self

    def parts(self, app: App) -> Parts:
        key = f"ask.{self.topic}"
        return {
            "title": message(key),
            "detail": message(f"{key}.detail"),
            "yes": message(f"{key}.yes"),
        }

    @takes(act.AGREE)
    def on_agree(self, app: App) -> Update:
        return self, Close(), Do(read_command(f"agreed-{self.topic}"))


@dataclass(frozen=True)
class TextToCopy(Dialog):
    """Shows a text for the player to copy, in a browser that will neither share nor copy it."""

    route = Route.COPY
    text: str

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(*place)

    def place(self) -> tuple[str, ...]:
        return (self.text,)

    def parts(self, app: App) -> Parts:
        return {"text": self.text}
