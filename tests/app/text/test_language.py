import ast
import json
import re
from datetime import date
from typing import get_args, get_type_hints

import pytest

from game.app.commands import DECLARED
from game.app.frame.board import DayMark
from game.app.kinds import KINDS
from game.app.playing.notes import Look
from game.app.playing.play import Outcome
from game.app.playing.sizes import LIMITS, PRESETS
from game.app.playing.stats import GROUPS
from game.app.practice.course import CHAPTERS
from game.app.practice.examples import EXAMPLES
from game.app.progress.focus import TOPICS
from game.app.progress.milestones import MILESTONES
from game.app.storage.settings import LANGUAGES
from game.app.text.language import Language, message
from game.app.text.phrases import hint_in_words, how_often
from game.rules import LEVELS, Hint
from game.rules.pegs import ALL_COLOURS, COLOURS
from game.solver.judging.faults import Cause
from game.solver.judging.standard import Mark
from game.solver.suggestions.aims import Aim
from tests.app.driver import TEXTS, Tab, language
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


EXAMPLE_PAGES = [
    f"{name}.{page}" for name in CHAPTERS for page in range(EXAMPLES[name].pages.count("|") + 2)
]
# Keys that an f-string builds from words that do not stand in its own file.
BUILT_KEYS = [
    ("title.{} chip.{} greeting.{}", KINDS),
    ("ask.{}", [name.removeprefix("agreed-") for name in DECLARED if name.startswith("agreed-")]),
    ("level.{}", LEVELS),
    ("colour.{} letters.{}", [colour.label for colour in ALL_COLOURS]),
    ("unreadable.turn-{0} unreadable.turn-{0}.digits", ["empty", "many", "last", "peg", "length"]),
    ("chapter.{} chapter.{}.about", CHAPTERS),
    ("size.{} size.fewer-{} size.more-{} unreadable.size-{}", LIMITS),
    ("stats.{}", GROUPS),
    ("milestone.{}", [milestone.name for milestone in MILESTONES]),
    ("focus.{}", [topic.name for topic in TOPICS.values()]),
    ("standing.{}", get_args(Outcome)),
    ("banner.{}", ["unsaved", "damaged", "newer"]),
    ("month.{}", range(1, 13)),
    ("weekday.{} day.{}", range(1, 8)),
    ("calendar.{}", set(get_args(DayMark)) - {""}),
    ("aim.{}", get_args(get_type_hints(Aim)["kind"])),
    ("verdict.{} takeaway.{}", get_args(Cause)),
    ("fault.{}", ["blanks", "foreseen", "risky"]),
    ("grade.{}", [*get_args(Mark), "win"]),
    ("verdict.{}", ["won", "lost"]),
    ("times.{} own.clash-{}", range(1, 4)),
    ("help.example-{}", range(1, 6)),
    ("example.{}", EXAMPLE_PAGES),
    ("size.preset.{} size.preset.{}.about", PRESETS),
    ("notes.{}", set(get_args(Look)) - {"taken"}),
    ("own.{} hint.{}", Hint._fields),
    ("own.{}", ["board", "guesser"]),
    ("unreadable.{}", ["newer", "game", "board"]),
    ("check.{}", ["true", "false"]),
    ("refused.{}", ["blank", "empty", "repeats", "early", "early-rest"]),
]


@pytest.mark.parametrize(("forms", "words"), BUILT_KEYS)
def test_keys_that_are_built_from_a_list_have_texts(forms, words):
    """Random play puts all the others that it meets into both languages."""
    assert {form.format(word) for form in forms.split() for word in words} - ENGLISH.keys() == set()


def test_every_form_of_key_has_a_text(sources):
    forms = re.findall(r'message\(\s*f"([^"]+)"', code_in(sources, ".py"))
    patterns = {re.sub(r"\{.*?\}", ".+", form) for form in forms}
    assert len(patterns) > 20
    assert [p for p in patterns if not any(re.fullmatch(p, key) for key in ENGLISH)] == []


def strings_in(code):
    """A Python file's plain strings, and its f-strings with {} for each hole."""
    nodes = list(ast.walk(ast.parse(code)))
    f_strings = [node.values for node in nodes if isinstance(node, ast.JoinedStr)]
    parts = {part for each in f_strings for part in each}
    plain = {node.value for node in nodes if isinstance(node, ast.Constant) and node not in parts}
    forms = {"".join(p.value if type(p) is ast.Constant else "{}" for p in f) for f in f_strings}
    return {each for each in plain if isinstance(each, str)}, forms


def unused(keys, sources):
    """Return the keys that no code can ask for.

    A key is used if it stands whole in the code or in BUILT_KEYS, or if an f-string builds it from
    strings in the same file. An f-string may also add an ending to a key that is used.
    """
    files = [strings_in(code) for name, code in sources.items() if name.endswith(".py")]
    used = set(re.findall(r'data-(?:text|label)="([\w.-]+)"', code_in(sources, ".html")))
    scripts = "".join(sources[name].decode() for name in sources if name.startswith("static/boot/"))
    used |= {f"boot.{word}" for word in re.findall(r'"(?:boot\.)?([\w-]+)"', scripts)}
    used |= {form.format(w) for forms, words in BUILT_KEYS for form in forms.split() for w in words}
    used |= {f"digit.{form}" for form in re.findall(r"\{\w+:(\w+)\}", code_in(sources, ".json"))}
    used = used.union(*(plain for plain, _ in files))
    for line in code_in(sources, ".py").splitlines():
        words = re.findall(r'"([\w-]+)"', line)
        used |= {f"unreadable.{word}" for word in words if re.search(r"Unreadable\(|cause =", line)}
    for plain, forms in files:
        for form in (form for form in forms if "." in form):
            pattern = re.compile(re.escape(form).replace(r"\{\}", "(.+)"))
            found = filter(None, map(pattern.fullmatch, keys))
            used |= {each[0] for each in found if set(each.groups()) <= plain}
    endings = {form[2:] for _, forms in files for form in forms if form.startswith("{}.")}
    used |= {key + ending for key in used if "." in key for ending in endings}
    used |= {key.replace("black.", "red.") for key in used}
    used |= {f"{board}.{key}" for key in used for board in ("digits", "places", "exact-only")}
    return sorted(set(keys) - used)


def test_no_text_is_unused(sources):
    assert unused(ENGLISH, sources) == [], "Delete these texts, or add their form to BUILT_KEYS."


def test_a_key_is_not_used_just_because_its_words_stand_somewhere_in_the_code(sources):
    planted = [
        "ask.won",
        "banner.won",
        "level.red",
        "month.13",
        "stats.daily",
        "unreadable.confirm",
    ]
    assert unused(planted, sources) == planted


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_peg_shows_the_first_two_letters_of_its_colour(code):
    say = language(code)
    letters = [say(f"letters.{colour.label}") for colour in COLOURS]
    assert letters == [say(f"colour.{colour.label}")[:2] for colour in COLOURS]
    every = [say(f"letters.{colour.label}") for colour in ALL_COLOURS]
    assert len(set(every)) == len(every)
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


def test_an_asterisk_in_a_value_is_shown_and_stresses_nothing():
    say = Language("en", {"said": "*{sign}* is {why}", "why": "no {sign}"})
    said = message("said", sign="*", why=message("why", sign="*a*"))
    assert say.parts(said) == ["", "*", " is no *a*"]
    assert "“*” is no peg here" in Tab().do("link", "#board=4-6-1/12*4.11").banner
