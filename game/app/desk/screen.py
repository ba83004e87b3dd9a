"""A screen with a desk. It gets editing, notes and tips for nothing, and they survive a reload."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app.desk import coaching, editing, marking
from game.app.desk.desk import Desk, Draft, Marking
from game.app.model.effects import Changed, Effect, apart
from game.app.model.screen import App, Job, Screen, Update
from game.app.storage.records import Record
from game.app.storage.saves import draft_fields, draft_from


@dataclass(frozen=True)
class DeskScreen(Screen):
    desk: Desk

    def with_desk(self, changed: Changed[Desk], *more: Effect) -> Update:
        desk, effects = apart(changed)
        desk, said = apart(coaching.settled(self.desk, desk))
        return replace(self, desk=desk), effects, more, said

    def act(self, app: App, action: str, value: str) -> Update | None:
        desk = self.desk
        if desk.marking and action in marking.INSTEAD:
            return self.with_desk(marking.INSTEAD[action](desk, value))
        if action in ("back", "close-card") and (desk.coach.shown or desk.coach.wish):
            return self.with_desk(coaching.close_card(desk))
        if update := super().act(app, action, value):
            return update
        for actions, applies in (
            (editing.ACTIONS, desk.is_open),
            (marking.ACTIONS, desk.is_solving),
            (coaching.ACTIONS, True),
        ):
            if applies and action in actions:
                return self.with_desk(actions[action](desk, value))
        return None

    def on_close_card(self, app: App, _: str) -> Update:
        """A card of the screen's own goes with the screen."""
        return self.on_back(app, "")

    def job(self, app: App) -> Job | None:
        if not (wish := self.desk.coach.wish):
            return None
        return Job(
            (type(wish), wish, self.desk.history),
            partial(coaching.answer, self.desk, wish),
            lambda shown: self.with_desk(self.desk.with_coach(wish=None, shown=shown)),
        )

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
        if desk.is_open and not self.stored_game():
            layers[0]["draft"] = draft_fields(*desk.draft)
        if desk.coach.shown or desk.coach.wish:
            layers.append({"card": True})
        return [*layers, {"notes": True}] if desk.marking else layers

    def recalling(self, layer: Record) -> Self:
        desk = self.desk
        if "draft" in layer:
            desk = replace(desk, draft=Draft(*draft_from(desk.level, layer["draft"])))
        if "notes" in layer and desk.is_solving:
            desk = replace(desk, marking=Marking(0))
        return replace(self, desk=desk)
