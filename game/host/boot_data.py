"""The data that the scripts in static/boot need before Python runs, made by the game's own code."""

import json
import re
import sys
from datetime import date
from hashlib import sha256
from pathlib import PurePosixPath
from random import Random
from typing import Any
from unittest.mock import MagicMock

from game.app import actions as act
from game.app.commands import Command
from game.app.playing.clock import FIRST_DAY, Now
from game.app.session import FIRST_LEVEL, Session
from game.app.shell.screen import World
from game.app.storage.safe_storage import PREFIX
from game.app.storage.settings import LANGUAGES
from game.app.storage.store import Store
from game.app.text.language import Language
from game.host.markup import without_comments
from game.host.sources import Files
from game.rules import LEVELS, Colour

# The views import these, but need nothing of them to draw on a sketch.
for _name in ("js", "pyodide", "pyodide.ffi", "pyscript", "pyscript.ffi"):
    sys.modules.setdefault(_name, MagicMock())

from game.web.picture import picture_of, slot_pictures  # noqa: E402

_LINKS = {f"#level={name}": name for name in LEVELS}


def game_data(sources: Files) -> dict[str, object]:
    """Return the early texts, the pictures of blank boards, and what is needed to pick one."""
    page = without_comments(sources["index.html"])
    texts = {code: _texts(sources, code) for code in LANGUAGES}
    return {
        "prefix": PREFIX,
        "firstLevel": FIRST_LEVEL.name,
        "firstDay": FIRST_DAY.isoformat(),
        "links": _LINKS,
        "waitingActions": [action.name for action in act.WAITING_FOR_PYTHON],
        "viewsVersion": _views_version(page, Language("en", texts["en"])),
        "texts": {code: _early_texts(page, texts[code]) for code in LANGUAGES},
        "slots": {code: slot_pictures(Language(code, texts[code])) for code in LANGUAGES},
        "blanks": {code: _pictures(Language(code, texts[code])) for code in LANGUAGES},
    }


def _views_version(page: str, say: Language) -> str:
    """Return a hash of the page's markup and of what the views draw on it.

    A stored picture is shown only if it was recorded under the same hash.
    """
    markup = re.sub(r"(?s)<head>.*?</head>|<script.*?</script>", "", page).split()
    a_row = act.COLOUR(Colour.RED), act.CONFIRM()
    drawn = [_pictures(say), _pictures(say, *a_row)]
    return sha256(json.dumps([markup, drawn]).encode()).hexdigest()[:12]


def _pictures(say: Language, *commands: Command) -> dict[str, str]:
    """Return a picture of each level, as a new player sees it after these actions.

    Each is a string of JSON, so that the page parses only the one that it shows.
    """
    pictures = {}
    for link, name in _LINKS.items():
        session = Session(World(Store({}), lambda: Now(0, date(2027, 1, 1), 0), Random(0)))
        for command in (act.LINK(link), *commands):
            session.act(command)
        picture = picture_of(session.frame, say)
        pictures[name] = json.dumps(picture, separators=(",", ":"), default=str)
    return pictures


def _texts(sources: Files, code: str) -> dict[str, Any]:
    names = (name for name in sources if name.startswith("static/text/"))
    files = (json.loads(sources[name]) for name in names if PurePosixPath(name).stem == code)
    return {key: text for file in files for key, text in file.items()}


def _early_texts(page: str, texts: dict[str, Any]) -> dict[str, str]:
    """Return the texts that can show before Python: the scripts' own, and the page's fixed ones.

    Those in dialogs are left out, since no dialog opens that early.
    """
    outside_dialogs = re.sub(r"(?s)<dialog.*?</dialog>", "", page)
    fixed = set(re.findall(r'data-(?:text|label)="(.+?)"', outside_dialogs))
    return {key: text for key, text in texts.items() if key in fixed or key.startswith("boot.")}
