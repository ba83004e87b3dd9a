"""A screen with a desk. It gets editing, notes and tips for nothing, and they survive a reload."""

from dataclasses import dataclass, replace
from typing import Self

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.desk import coaching, editing, marking
from game.app.desk.desk import Desk, Draft, Reading
from game.app.shell.effects import Changed, Effect, apart
from game.app.shell.screen import App, Job, Screen, Update
from game.app.storage.note_fields import note_fields, notes_from
from game.app.storage.records import Record
from game.app.storage.saves import draft_fields, draft_from


@dataclass(frozen=True)
class DeskScreen(Screen):
    desk: Desk

    @property
    def is_saved(self) -> bool:
        """Whether the store has its unfinished row and notes. If not, its layer has them."""
        return False

    def with_desk(self, changed: Changed[Desk], *more: Effect) -> Update:
        desk, effects = apart(changed)
        desk, said = apart(coaching.settled(self.desk, desk))
        return replace(self, desk=desk), effects, more, said

    def handle(self, app: App, command: Command) -> Update | None:
        desk = self.desk
        if desk.is_marking and (changed := marking.WHILE_OPEN.take(desk, command)):
            return self.with_desk(changed)
        if desk.is_marking and is_one_of(command, act.SLOT):
            desk = replace(desk, is_marking=False)
        if is_one_of(command, act.BACK, act.CLOSE_CARD) and desk.card:
            return self.with_desk(replace(desk, card=None))
        if update := super().handle(app, command):
            return update
        for actions, applies in (
            (editing.ACTIONS, desk.is_open),
            (marking.ACTIONS, desk.is_solving),
            (coaching.ACTIONS, True),
        ):
            if applies and (changed := actions.take(desk, command)):
                return self.with_desk(changed)
        return None

    def job(self, app: App) -> Job | None:
        return coaching.job(self.desk, self.with_desk)

    def caught_up(self, app: App) -> Update:
        desk = self.aided(app, self.desk)
        return self if desk is self.desk else self.with_desk(desk)

    def aided(self, app: App, desk: Desk) -> Desk:
        """An aid that was turned on elsewhere waits for the next row, or it would be unasked help.

        In a puzzle one code is left, and to show it would be to answer.
        """
        aids = app.shared.settings.aids
        if desk.history == self.desk.history:
            aids -= app.shared.unasked_aids - desk.aids
        if desk.purpose == "answer":
            aids -= {"remaining"}
        return desk if aids == desk.aids else replace(desk, aids=aids)

    def layers(self) -> list[Record]:
        desk, layers = self.desk, super().layers()
        if desk.is_open and not self.is_saved:
            layers[0]["draft"] = draft_fields(*desk.draft)
        if reading := desk.reading:
            fields = {"rows": reading.rows, "page": reading.number}
            layers[0]["reading"] = fields | note_fields(reading.notes) | {"of": self._position}
        if desk.card:
            kept = layers[0].get("reading", {})
            layers.append({"card": desk.card, "of": self._position, "reading": kept})
        return [*layers, {"notes": True}] if desk.is_marking else layers

    def recalling(self, layer: Record) -> Self:
        """A tip is for one position, and is not given again in another."""
        desk, kept = self.desk, layer.get("reading", {})
        if "draft" in layer:
            desk = replace(desk, draft=Draft(*draft_from(desk.level, layer["draft"])))
        if kept.get("of") == self._position and not desk.reading:
            notes = notes_from(desk.level, kept)
            desk = replace(desk, reading=Reading(kept["rows"], notes, kept["page"]))
        if layer.get("of") == self._position:
            desk = replace(desk, card=layer["card"])
        return replace(self, desk=replace(desk, is_marking="notes" in layer and desk.is_solving))

    @property
    def _position(self) -> str:
        return f"{self.subject()} {len(self.desk.history)}"
