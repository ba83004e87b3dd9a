"""A regular package, so that no installed one of the same name is found first."""

import game.host  # noqa: F401  It turns away a Python too old to read the rest.
