from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.kinds.challenge import challenge_link
from game.app.kinds.daily import DAILY
from game.app.kinds.links import read_link
from game.app.kinds.short_codes import PACKINGS, read_short_code, short_code
from game.app.text.errors import Unreadable
from game.rules import LEVELS
from tests.app.driver import Tab
from tests.games import make_play

LINKS = [challenge_link(make_play(level, tag=str(n))) for level in LEVELS for n in range(25)]


def test_a_challenge_takes_twelve_characters_at_most():
    for link in LINKS:
        assert read_short_code(short_code(link)) == read_link(link)
        assert len(short_code(link).replace(" ", "")) <= 12


@given(st.text("0123456789abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=60))
def test_any_token_comes_back_from_the_hook_that_every_kind_has(token):
    assert read_short_code(short_code(f"#daily=hard-{token}")) == (DAILY, LEVELS["hard"], token)


def test_no_two_kinds_share_a_number():
    numbers = [packing.kind_number for packing in PACKINGS.values()]
    assert len(set(numbers) & set(range(8))) == len(numbers)
    assert (short_code("#level=easy"), short_code("")) == (None, None)


@pytest.mark.parametrize("alike", ["OI", "ol", "Q|"])
def test_case_spaces_and_look_alikes_are_forgiven(alike):
    careless = str.maketrans("012568V ", f"{alike}zsgbu-")
    for link in LINKS:
        typed = "\u00a0 ".join(short_code(link).translate(careless).lower())
        assert read_short_code(f" {typed}.\n") == read_link(link)


def test_a_slip_of_the_finger_hardly_ever_passes():
    rng, passed = Random(1), 0
    for code in map(short_code, LINKS * 20):
        at = rng.choice([at for at, each in enumerate(code) if each != " "])
        slip = rng.choice([each for each in ["", *"3479ACDEF"] if each != code[at]])
        try:
            passed += bool(read_short_code(code[:at] + slip + code[at + 1 :]))
        except Unreadable:
            continue
    assert passed <= 2


@given(st.text() | st.text("0123456789ACDEFHJK ") | st.just("7" * 10**6))
def test_any_text_opens_a_game_or_is_refused_in_the_dialog(text):
    tab = Tab().do("dialog", "friends").do("enter-code", text)
    assert tab.dialog is None or (tab.dialog.name == "friends" and tab.spoken)


def test_a_pasted_link_works_as_a_code():
    tab = Tab().do("dialog", "friends")
    assert tab.do("enter-code", " ").spoken == "Type the game code first."
    tab.do("enter-code", f"Can you crack it? https://example.org/game/{LINKS[0]}&score=4 ")
    assert (tab.dialog, tab.on_board.answers[0].score.rows) == (None, 4)
