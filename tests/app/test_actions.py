"""Every action and route that is named exists, and every control that is shown does something."""

import os
import re
from random import Random

import pytest

from game.app import actions, anywhere
from game.app.commands import DECLARED, Command, UnknownAction, read_command
from game.app.desk import coaching, editing, marking
from game.app.routes import Route
from game.app.screens import screen_class
from game.app.screens.own import entry
from game.app.shell.screen import Dialog
from game.app.storage.settings import CHOICES
from tests.app.driver import Tab, tab_with
from tests.app.frames import offers, untaken
from tests.app.screens.test_navigation import tab_on
from tests.app.test_random_play import Witness, step

STEPS = int(os.environ.get("RANDOM_STEPS", "25"))


def found_in(sources, pattern, *suffixes):
    texts = (data.decode() for name, data in sources.items() if name.endswith(suffixes))
    return {found for text in texts for found in re.findall(pattern, text)}


def test_markup_styles_and_scripts_name_only_actions_that_exist(sources):
    pattern = r"""(?:data-action=|action [!=]== )["']?([\w-]+)"""
    named = found_in(sources, pattern, ".html", ".css", ".js")
    assert "confirm" in named
    assert named - DECLARED.keys() == set()


def test_the_values_in_the_markup_can_be_read(sources):
    tags = found_in(sources, r"<[^>]*data-action=[^>]*>", ".html")
    for tag in tags:
        attributes = dict(re.findall(r'data-(action|value)="(.*?)"', tag))
        if "value" in attributes:
            read_command(attributes["action"], attributes["value"])
        if attributes["action"] in ("dialog", "begin"):
            screen = screen_class(Route.from_word(attributes["value"]))
            assert issubclass(screen, Dialog) == (attributes["action"] == "dialog"), tag
    assert tags


def test_the_settings_dialog_has_a_control_for_each_choice_and_no_other(sources):
    markup = sources["static/views/header/settings.html"].decode()
    controls = set(re.findall(r'<input[^>]* name="(.+?)"(?: value="(.+?)")?', markup))
    assert controls == {
        (name, "" if isinstance(value, bool) else value)
        for name, values in CHOICES.items()
        for value in values
    }


def test_python_never_spells_an_action(sources):
    """It names the constant instead, which mypy checks."""
    assert found_in(sources, r"""(?:data_action=|[^`]\bCommand\()f?["'].*""", ".py") == set()


def test_every_action_has_a_handler():
    tables = anywhere.ACTIONS, coaching.ACTIONS, editing.ACTIONS, entry.ACTIONS, marking.ACTIONS
    of_screens = {name for route in Route for name in screen_class(route)._handlers}
    assert [
        n for n in DECLARED.keys() - of_screens if not any(Command(n) in t for t in tables)
    ] == []


@pytest.mark.parametrize("route", Route)
def test_a_route_leads_to_the_screen_that_names_it(route):
    assert screen_class(route).route is route


@pytest.mark.parametrize(
    "text",
    [
        "confrim",
        "slot",
        "slot one",
        "slot -9",
        "copy-row 0",
        "dialog stat",
        "colour rde",
        "setting theme drak",
    ],
)
def test_a_misspelt_action_or_value_is_refused(text):
    with pytest.raises(UnknownAction, match=text.split()[0]):
        read_command(*text.split(maxsplit=1))


def test_an_action_that_the_screen_does_not_take_is_answered():
    tab = tab_with().do(*actions.NEXT_PUZZLE())
    assert tab.line == tab.spoken == "That does not work here."


@pytest.mark.parametrize("route", Route)
def test_every_control_and_key_is_taken_in_random_play_from_each_screen(route):
    tab, rng, tried = tab_on(route.word), Random(route.word), set()
    witness = Witness(tab.storage)
    for _ in range(STEPS):
        assert untaken(tab, tried) == [], tab.screens
        tab, _ = step(tab, witness, rng)
        tab.wait(rng.choice([0, 300]))


@pytest.mark.parametrize("route", Route)
def test_a_dialog_or_a_page_fills_only_parts_that_its_markup_has(route, sources):
    frame = tab_on(route.word).frame
    for panel in filter(None, (frame.dialog, frame.page)):
        (markup,) = (sources[name] for name in sources if name.endswith(f"/{panel.name}.html"))
        assert f' id="{panel.name}"' in markup.decode()
        assert panel.parts.keys() <= set(re.findall(r'data-part="(.+?)"', markup.decode()))


def test_a_drawn_code_has_the_level_that_the_menu_marks():
    tab = tab_on("compose").do("dialog", "levels").do("level", "hard")
    tab.do("dialog", "levels").do("dialog", "friends").do("draw-code")
    assert tab.top.play.level.name == "hard"


def test_the_hints_of_a_worked_example_are_put_into_words():
    tab = Tab().do("practice").do("go-on").do("explain", "1")
    assert (tab.top.name, tab.line) == ("example", "Row 1: 1 exact")


def test_the_graded_row_of_a_retry_is_no_control():
    tab = tab_on("retry").place("YBV").do("confirm").wait()
    assert tab.board.rows.grades
    assert "verdict" not in dict(offers(tab.frame))
