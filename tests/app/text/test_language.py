import json
import re
from datetime import date

import pytest

from game.app.actions import ACTIONS
from game.app.storage.settings import LANGUAGES
from game.app.text.language import message
from game.app.text.phrases import how_often
from game.rules import Colour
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
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("code", LANGUAGES)
def test_languages_have_the_same_keys_forms_and_values(code):
    texts = texts_of(code)
    assert {key: shape(text) for key, text in texts.items()} == {
        key: shape(text) for key, text in ENGLISH.items()
    }


def test_every_key_that_the_code_names_has_a_text(sources):
    code = "".join(
        data.decode() for name, data in sources.items() if name.endswith((".py", "html"))
    )
    named = set(re.findall(r'(?:message\(\s*|say\(\s*|data-text=|data-label=)"([\w.-]+)"', code))
    named |= {f"unreadable.{cause}" for cause in re.findall(r'Unreadable\("([\w-]+)"', code)}
    assert len(named) > 200
    assert named - ENGLISH.keys() == set()


def test_every_control_has_an_action(sources):
    markup = (data.decode() for name, data in sources.items() if name.endswith(".html"))
    controls = set(re.findall(r'data-action="([\w-]+)"', "".join(markup)))
    assert controls - ACTIONS.keys() == {"import"}  # It opens the browser's file picker.


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_peg_shows_the_first_two_letters_of_its_colour(code):
    say = language(code)
    for colour in Colour:
        name = colour.name.lower()
        assert say(f"letters.{name}") == say(f"colour.{name}")[:2]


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
