"""On a board of digits, every sentence speaks of digits."""

import re
from random import Random

import pytest

from game.app.storage.settings import LANGUAGES
from game.app.text.language import message
from tests.app.driver import Tab, language
from tests.app.frames import messages_in, offers
from tests.app.text.test_language import texts_of
from tests.pegs import pegs

OF_COLOURS = re.compile(r"(?i)colour|färg|\bpegs?\b|pinn[ea]")
# "The 7" and "7:an" are definite already.
ONE_WORD_TOO_MANY = re.compile(
    r"\b(an?|any|another|no|one|more|second|third|en|någon|ingen|mer|fler|tredje) (the \d|\d:an)"
)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_text_that_a_board_can_show_is_fit_for_digits(code):
    say, (seven,) = language(code).with_digits(), pegs("7")
    for key, text in texts_of(code).items():
        if not key.startswith(("digit.", "help.", "menu.", "settings.", "size.", "unreadable.")):
            names = re.findall(r"\{(\w+)", str(text))
            values = {name: seven if name in ("colour", "colours", "pegs") else 2 for name in names}
            for n in (1, 2):
                said = say(key, **values | {"n": n})
                assert not OF_COLOURS.search(said), key
                assert not ONE_WORD_TOO_MANY.search(said), key


@pytest.mark.parametrize("link", ["#size=4-10-10-1", "#size=3-10-9-3"])
def test_nothing_that_is_said_in_play_speaks_of_colours(link):
    tab, rng, said = Tab().do("link", link), Random(0), []
    for _ in range(150):
        if not tab.frame.has_digits or tab.dialog:
            tab.do("link", link)
        elif tab.board.current and rng.random() < 0.15:
            tab.play(rng.choices(tab.board.level.palette, k=tab.board.level.pegs))
        else:
            offered = [each for each in offers(tab.frame) if each[0] != "dialog"]
            action = rng.choice(sorted({action for action, _ in offered}))
            tab.do(*rng.choice([each for each in offered if each[0] == action]))
        if tab.wait().frame.has_digits and not tab.dialog:
            said += messages_in((tab.frame, tab.effects))
    for code, digit in (("en", "digit"), ("sv", "siffr")):
        text = language(code).with_digits().say(*said)
        assert digit in text
        assert OF_COLOURS.findall(text) == []


@pytest.mark.parametrize(
    ("said", "english", "swedish"),
    [
        (message("board.pegs", pegs=pegs("07_")), "0, 7 and blank", "0, 7 och tom ruta"),
        (message("term.peg-at", colour=pegs("0"), place=2), "The 0 in place 2", "0:an på plats 2"),
        (
            message("try.all-have", pegs=pegs("8")),
            "All that are left have an 8.",
            "Alla som är kvar har en 8:a.",
        ),
        (message("term.nth.2", colour=pegs("7")), "A second 7", "En 7:a till"),
        (message("term.more", colours=pegs("37")), "More 3s and 7s", "Fler 3:or och 7:or"),
        (
            message("try.take", n=2, pegs=pegs("123")),
            "Take two of the 1, the 2 and the 3.",
            "Ta två av 1:an, 2:an och 3:an.",
        ),
        (message("size.colours"), "Colours", "Färger"),
    ],
)
def test_a_digit_takes_the_form_that_its_sentence_needs(said, english, swedish):
    assert [language(code).with_digits().say(said) for code in ("en", "sv")] == [english, swedish]
