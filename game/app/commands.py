"""How actions are declared, sent and handled. The actions themselves are in `actions.py`.

An `Action` is something that a player can do, such as selecting a slot. A `Command` is one use of
it, with its values as text, which is how the page holds it: `SLOT(2)` gives `Command("slot", "2")`.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast, overload

Values = TypeVarTuple("Values")
A = TypeVar("A")
B = TypeVar("B")
Subject = TypeVar("Subject")
Result = TypeVar("Result")


class UnknownAction(ValueError):
    """The page named an action that is not declared, or gave one a value that it cannot have."""


class Command(NamedTuple):
    """An action's name and its values, as a control has them in data-action and data-value."""

    action: str
    value: str = ""


class Value(Generic[A]):
    """A type of value that an action may have, and how it is read from text and written as text."""

    def __init__(self, read: Callable[[str], A], write: Callable[[A], str] = str) -> None:
        self.read, self.write = read, write


class Action(Generic[*Values]):
    """Something that a player can do. Call it with its values to get a `Command`."""

    def __init__(self, name: str, types: tuple[Value[Any], ...]) -> None:
        self.name, self._types = name, types

    def __call__(self, *values: *Values) -> Command:
        given: tuple[object, ...] = values
        words = (kind.write(value) for kind, value in zip(self._types, given, strict=True))
        return Command(self.name, " ".join(words))

    def values_in(self, text: str) -> tuple[*Values]:
        """Read the values of a command. Spaces part them, and the last one takes all the rest."""
        words = text.split(" ", len(self._types) - 1) if self._types else ()
        try:
            values = [kind.read(word) for kind, word in zip(self._types, words, strict=True)]
        except (ValueError, LookupError) as error:
            raise UnknownAction(f"The action {self.name!r} cannot take {text!r}.") from error
        return cast(tuple[*Values], tuple(values))


AnyAction = Action[*tuple[Any, ...]]
DECLARED: dict[str, AnyAction] = {}


@overload
def declare(name: str, /) -> Action[()]: ...
@overload
def declare(name: str, value: Value[A], /) -> Action[A]: ...
@overload
def declare(name: str, first: Value[A], second: Value[B], /) -> Action[A, B]: ...
def declare(name: str, /, *types: Value[Any]) -> AnyAction:
    """Make a new action, with the name that the markup uses and the types of its values."""
    if name in DECLARED:
        raise ValueError(f"The action {name!r} is declared twice.")
    DECLARED[name] = Action(name, types)
    return DECLARED[name]


def read_command(name: str, text: str = "") -> Command:
    """Check a command that comes from the page. Raises UnknownAction if it makes no sense."""
    if name not in DECLARED:
        raise UnknownAction(f"There is no action called {name!r}.")
    DECLARED[name].values_in(text)
    return Command(name, text)


def values_of(command: Command) -> tuple[Any, ...]:
    return DECLARED[command.action].values_in(command.value)


def is_one_of(command: Command, *actions: AnyAction) -> bool:
    return any(command.action == action.name for action in actions)


class Handlers(Generic[Subject, Result]):
    """A table of plain functions that handle actions. Each gets a subject, such as a desk.

    `@table.on(SLOT)` enters the function below it, and mypy checks that it takes SLOT's values.
    """

    def __init__(self) -> None:
        self._functions: dict[str, Callable[..., Result]] = {}

    def __contains__(self, command: Command) -> bool:
        return command.action in self._functions

    def on(
        self, action: Action[*Values]
    ) -> Callable[[Callable[[Subject, *Values], Result]], Callable[[Subject, *Values], Result]]:
        def enter(
            function: Callable[[Subject, *Values], Result],
        ) -> Callable[[Subject, *Values], Result]:
            if self._functions.setdefault(action.name, function) is not function:
                raise ValueError(f"The action {action.name!r} has two handlers.")
            return function

        return enter

    def take(self, subject: Subject, command: Command) -> Result | None:
        """Call the command's function. Returns None if this table has none for it."""
        function = self._functions.get(command.action)
        return function(subject, *values_of(command)) if function else None
