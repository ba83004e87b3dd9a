"""Pasting a riddle, mending how it was read, and getting its answer."""

import pytest

from game.app.shell.effects import Paste, Print
from game.steps import finish
from tests.app.driver import Tab, language
from tests.app.own.test_board import LOCK, link_of, opened, typed
from tests.pegs import pegs

TEXT = """The red safe
1. 2 9 1 – one is right, and well placed
2. 2 4 5 – one is right, but wrongly placed
3. 4 6 3 – two are right, both wrongly placed
4. 5 7 8 – all wrong
5. 5 6 9 – one is right but misplaced"""
UNCLEAR = TEXT.replace("one is right but misplaced", "one hit, sort of")


def pasted(text, tab=None):
    return (tab or Tab().do("begin", "riddle")).do("paste-riddle", text)


def shown(tab):
    """The counts of each row, as the page's hooks have them."""
    rows = tab.frame.page.parts["reading"]["rows"].content
    return [(row.attributes["data_exact"], row.attributes["data_misplaced"]) for row in rows]


def labels(buttons):
    return [language("en").say(button.label) for button in buttons]


def test_a_riddle_is_shown_before_it_is_stored_and_its_answer_waits_to_be_asked_for():
    tab = Tab().do("begin", "riddle")
    assert isinstance(tab.press(tab.frame.controls.buttons[-1]).effects[0], Paste)
    assert shown(pasted(TEXT, tab)) == [(1, 0), (0, 1), (0, 2), (0, 0), (0, 1)]
    assert (finish(tab.store.boards()), tab.spoken.startswith("5 rows were read.")) == ([], True)
    tab.do("confirm").wait()
    assert (tab.screens, link_of(tab), tab.top.own.name) == (
        ["game", "board"],
        LOCK,
        "The red safe",
    )
    assert labels(tab.card.buttons) == ["Give me a tip", "Show the answer"]
    assert (tab.card.codes, any(tab.board.secret), tab.board.stars in range(1, 6)) == (
        (),
        False,
        True,
    )
    assert tab.press(tab.card.buttons[1]).card.codes == (pegs("394"),)


def test_the_way_in_short_and_a_tip_are_offered_beside_the_answer():
    tab = opened()
    assert len(tab.press(tab.card.link).wait().card.lines) > 1
    tab.do("close-card")
    assert tab.press(tab.card.buttons[0]).wait().card.page == 1


def test_the_riddles_card_gives_way_to_the_next_row_and_can_be_closed():
    tab = typed(opened(), "1")
    assert (tab.card, len(tab.frame.controls.choices)) == (None, 2)
    tab = opened().do("close-card")
    assert (tab.top.name, tab.card, tab.line.strip()) == ("board", None, "Only one code fits.")


def test_a_clue_that_was_not_understood_must_be_given_or_removed():
    tab = pasted(UNCLEAR)
    assert (shown(tab)[4], tab.line.startswith("Row 5 was not understood.")) == ((None, None), True)
    assert (tab.do("confirm").top.name, tab.top.chosen, finish(tab.store.boards())) == (
        "riddle",
        5,
        [],
    )
    assert "cannot be in a wrong one" in tab.do("give", "exact 2").do("give", "misplaced 1").line
    assert "one hit, sort of" in tab.do("give", "exact 0").line
    tab = tab.reload().do("edit-riddle", f"{UNCLEAR}\nGood luck!")
    assert link_of(tab.do("confirm")) == LOCK
    tab = pasted(UNCLEAR).do("explain", "5").do("remove-row").do("confirm")
    assert link_of(tab) == LOCK.removesuffix("/569.01")


def test_a_tap_closes_an_open_row_only_once_it_has_its_hints():
    tab = pasted(UNCLEAR).do("confirm").do("explain", "5")
    assert tab.top.chosen == 5
    assert tab.do("give", "misplaced 1").do("explain", "5").top.chosen is None


@pytest.mark.parametrize("dialog", ["", "boards"])
def test_pasting_never_replaces_a_board_that_has_rows(dialog):
    tab = opened("#board=4-6-1/1234.12")
    pasted(TEXT, tab.do("dialog", dialog) if dialog else tab)
    assert tab.screens == ["game", "board", "riddle"]
    assert link_of(tab.reload().do("leave")) == "#board=4-6-1/1234.12"
    pasted(TEXT, tab.do("confirm")).do("confirm")
    assert sorted(len(own.history) for own in finish(tab.store.boards())) == [1, 5]


@pytest.mark.parametrize(
    ("text", "said"),
    [("Hello!", "No rows were found."), ("9" * 10**6, "4,000 characters"), ("", "holds no text")],
    ids=["no rows", "too long", "empty"],
)
def test_text_that_gives_no_rows_gets_its_message_at_once(text, said):
    tab = pasted(text, opened())
    assert (said in tab.line, said in tab.spoken, tab.session.busy) == (True, True, False)


def test_one_count_for_each_clue_is_asked_about():
    tab = pasted("841 has 0, 541 has 1, 918 has 1, 461 has 1")
    assert shown(tab) == [(0, None), (1, None), (1, None), (1, None)]
    assert tab.line.endswith("Is it how many are in the right place?")
    assert tab.do("confirm").wait().do("codes").card.codes == (pegs("568"),)
    tab = pasted("841: 0 correct\n541: 1 correct")
    assert shown(tab) == [(None, None), (None, None)]
    assert shown(tab.press(tab.frame.controls.line.button).reload()) == [(0, None), (1, None)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3 different digits from 1 to 9: 417 (2, 0), 327 (0, 0), 958 (0, 0)", "416"),
        ("GRWK (2, 1), BWRR (0, 3), YKWB (2, 1)", "KRWB"),
    ],
)
def test_a_riddle_brings_its_own_symbols(text, code):
    assert pasted(text).do("confirm").wait().do("codes").card.codes == (pegs(code),)


def test_a_solved_riddle_is_sent_and_printed_without_its_answer():
    tab = typed(opened(), "39430\n")
    assert tab.line.strip() == "That is the code."
    assert tab.do("dialog", "boards").do("show-qr").frame.dialog.parts["picture"].url.endswith(LOCK)
    text = tab.do("close").do("challenge").shared_text
    assert link_of(pasted(text).do("confirm")) == LOCK
    parts = tab.do("print").frame.page.parts
    assert (Print() in tab.effects, len(parts["rows"].content), any(parts["code"].row)) == (
        True,
        5,
        False,
    )


def test_the_riddle_page_leads_to_the_last_board_and_to_an_empty_one():
    tab = opened().do("begin", "riddle")
    latest = tab.frame.page.parts["other-ways"]["latest"].attributes
    assert link_of(tab.do(latest["data_action"], latest["data_value"])) == LOCK
    tab.do("begin", "riddle").do("by-hand")
    assert (tab.screens, len(tab.top.earlier.items), tab.board.rows.history) == (
        ["game", "board", "boards"],
        1,
        (),
    )
