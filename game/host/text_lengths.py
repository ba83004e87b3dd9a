"""Counting the words of the coach's texts, so that it can fill pages without knowing a language."""

import json
import re

from game.host.sources import Files, fill

TARGET = "game/app/coach/text_lengths.py"
_BORROWED = ("term.", "times.", "format.list")  # texts of other files that the coach's pages use
# The count `n` is one word. Any other value is counted by the coach, who knows what it is.
_VALUE = re.compile(r"\{(?!n[:}])")


def with_text_lengths(sources: Files) -> Files:
    """Return the sources with the table in TARGET brought up to date."""
    most: dict[str, int] = {}
    for name in (name for name in sources if name.startswith("static/text/")):
        for key, text in json.loads(sources[name]).items():
            if name.startswith("static/text/coach/") or key.startswith(_BORROWED):
                for form in text.values() if isinstance(text, dict) else [text]:
                    own = sum(not _VALUE.search(word) for word in form.split())
                    most[key] = max(own, most.get(key, 0))
    lines = "".join(f'    "{key}": {most[key]},\n' for key in sorted(most))
    return sources | {TARGET: fill(sources[TARGET], f"OWN_WORDS = {{\n{lines}}}\n")}
