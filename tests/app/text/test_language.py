import ast
import json
import re
from datetime import date
from typing import get_args

import pytest

from game.app import anywhere
from game.app.desk import coaching, editing, marking
from game.app.kinds import KINDS
from game.app.playing.play import Outcome
from game.app.playing.sizes import LIMITS
from game.app.playing.stats import GROUPS
from game.app.practice.course import CHAPTERS
from game.app.screens import SCREENS, screen_named
from game.app.storage.settings import LANGUAGES
from game.app.text.language import message
from game.app.text.phrases import hint_in_words, how_often
from game.rules import LEVELS, Hint
from game.rules.pegs import COLOURS
from game.solver.deduction.puzzles import DIFFICULTIES
from tests.app.driver import TEXTS, language
from tests.pegs import pegs


def texts_of(code):
    files = [json.loads(path.read_bytes()) for path in TEXTS.rglob(f"{code}.json")]
    texts = {key: text for file in files for key, text in file.items()}
    assert len(texts) == sum(map(len, files)), "A key stands in two files."
    return texts


ENGLISH = texts_of("en")


def shape(text):
    if isinstance(text, dict):
        return {form: shape(each) for form, each in text.items()}
    return set(re.findall(r"\{(\w+)[\w:]*\}", text))


@pytest.mark.parametrize("code", LANGUAGES)
def test_languages_have_the_same_keys_forms_and_values(code):
    texts = texts_of(code)
    assert {key: shape(text) for key, text in texts.items()} == {
        key: shape(text) for key, text in ENGLISH.items()
    }


@pytest.fixture(scope="module")
def strings(sources):
    """For each Python file: its plain strings, and its f-strings with {} for each hole."""

    def read(code):
        nodes = list(ast.walk(ast.parse(code)))
        joined = (node.values for node in nodes if isinstance(node, ast.JoinedStr))
        return (
            {str(node.value) for node in nodes if isinstance(node, ast.Constant)},
            {"".join(p.value if type(p) is ast.Constant else "{}" for p in ps) for ps in joined},
        )

    return [read(data) for name, data in sources.items() if name.endswith(".py")]


def code_in(sources, *endings):
    return "".join(data.decode() for name, data in sources.items() if name.endswith(endings))


def test_every_key_that_the_code_names_has_a_text(sources):
    code = code_in(sources, ".py", ".html")
    named = set(re.findall(r'(?:message\(\s*|say\(\s*|data-text=|data-label=)"([\w.-]+)"', code))
    named |= {f"unreadable.{cause}" for cause in re.findall(r'Unreadable\("([\w-]+)"', code)}
    topics = re.findall(r'Open\("ask", \("([\w-]+)"', code)
    named |= {f"ask.{topic}{part}" for topic in topics for part in ("", ".detail", ".yes")}
    rules = re.findall(r'size_rule\("([\w.-]+)"', code)
    named |= {rule + part for rule in rules for part in ("", ".free")}
    assert len(named) > 200
    assert named - ENGLISH.keys() == set()


@pytest.mark.parametrize(
    ("forms", "words"),
    [
        ("title.{} chip.{} greeting.{}", KINDS),
        ("level.{}", LEVELS),
        ("colour.{} letters.{}", [colour.label for colour in COLOURS]),
        ("chapter.{} chapter.{}.about example.{}.0", CHAPTERS),
        ("practice.difficulty.{}", DIFFICULTIES),
        ("size.{} size.fewer-{} size.more-{} unreadable.size-{}", LIMITS),
        ("stats.{}", GROUPS),
        ("standing.{}", get_args(Outcome)),
        ("banner.{}", ["unsaved", "damaged", "newer"]),
        ("month.{}", range(1, 13)),
        ("weekday.{}", range(1, 8)),
    ],
)
def test_keys_that_are_built_from_a_list_have_texts(forms, words):
    """Random play puts all the others that it meets into both languages."""
    assert {form.format(word) for form in forms.split() for word in words} - ENGLISH.keys() == set()


def test_every_form_of_key_has_a_text(sources):
    forms = re.findall(r'message\(\s*f"([^"]+)"', code_in(sources, ".py"))
    patterns = {re.sub(r"\{.*?\}", ".+", form) for form in forms}
    assert len(patterns) > 20
    assert [p for p in patterns if not any(re.fullmatch(p, key) for key in ENGLISH)] == []


def test_no_text_is_unused(sources, strings):
    """A key stands in the code, or an f-string makes it from words that do."""
    words = set(re.findall(r"[\w.-]+", code_in(sources, ".html", ".js")))
    words = words.union(*(plain for plain, _ in strings), map(str, range(20)))
    words |= {colour.label for colour in COLOURS} | {"a", "noun", "many", "bare"}

    def is_made(key):
        for plain, forms in strings:
            for form in (form for form in forms if re.search("[.-]", form)):
                found = re.fullmatch(re.escape(form).replace(r"\{\}", "(.+)"), key)
                # A form that has no word of its own would fit nearly any key.
                known = words if re.search("[a-z]", form) else plain
                if found and all(w in known or w in ENGLISH for w in found.groups()):
                    return True
        return False

    keys = {
        re.sub(r"^unreadable\.", "", re.sub(r"^red\.", "black.", key)) for key in ENGLISH
    } - words
    assert sorted(key for key in keys if not is_made(key)) == []


def test_every_control_has_an_action(sources):
    markup = (data.decode() for name, data in sources.items() if name.endswith(".html"))
    controls = set(re.findall(r'data-action="([\w-]+)"', "".join(markup)))
    methods = (name for screen in map(screen_named, SCREENS) for name in dir(screen))
    taken = {name[3:].replace("_", "-") for name in methods if name.startswith("on_")}
    taken = taken.union(*(each.ACTIONS for each in (anywhere, coaching, editing, marking)))
    assert controls - taken == {"import", "dismiss"}  # The page and the session take those.


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_peg_shows_the_first_two_letters_of_its_colour(code):
    say = language(code)
    letters = [say(f"letters.{colour.label}") for colour in COLOURS]
    assert letters == [say(f"colour.{colour.label}")[:2] for colour in COLOURS]
    assert len(set(letters)) == 8


@pytest.mark.parametrize(
    ("said", "english", "swedish"),
    [
        (message("hint.exact", n=0), "0 exact", "0 rätt placerade"),
        (message("hint.exact", n=1), "1 exact", "1 rätt placerad"),
        (message("hint.misplaced", n=2), "2 misplaced", "2 fel placerade"),
        (how_often(3), "Three times", "Tre gånger"),
        (how_often(4), "4 times", "4 gånger"),
        (message("spoken.rows-left", n=1), "1 row left.", "1 rad kvar."),
        (message("format.value", n=113_610), "113,610", "113\u00a0610"),
        (message("format.value", n=3.986), "4.0", "4,0"),
        (message("board.pegs", pegs=pegs("RY_")), "Red, yellow and blank", "Röd, gul och tom ruta"),
        (message("board.pegs", pegs=pegs("G")), "Green", "Grön"),
        (message("format.value", n=date(2027, 5, 1)), "1 May", "1 maj"),
    ],
)
def test_wording(said, english, swedish):
    assert (language("en").say(said), language("sv").say(said)) == (english, swedish)


@pytest.mark.parametrize(
    ("hint", "said"),
    [
        (Hint(1, 2), "1 rätt placerad, 2 fel placerade"),
        (Hint(0, 4), "4 fel placerade"),
        (Hint(2, 0), "2 rätt placerade"),
        (Hint(0, 0), "inga ledtrådar"),
    ],
)
def test_a_hint_leaves_out_a_count_of_zero(hint, said):
    assert language("sv").say(hint_in_words(hint)).lower() == said
