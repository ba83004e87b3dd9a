"""The screens. They never import each other to open one another: they name a `Route`."""

from importlib import import_module

from game.app.routes import Route
from game.app.shell.screen import Screen


def screen_class(route: Route) -> type[Screen]:
    """Return the class of a screen, and import its module if this is its first use."""
    module, _, class_name = route.value.rpartition(".")
    screen: type[Screen] = getattr(import_module(f"{__name__}.{module}"), class_name)
    return screen
