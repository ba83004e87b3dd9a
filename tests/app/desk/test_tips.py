"""The coach at the desk: the check, the way to a row, and what counts as help."""

from random import Random

import pytest

from game.app.playing.notation import letters_of
from game.app.text.language import colour_name
from game.rules import LEVELS
from game.solver import candidates
from tests.app.driver import Tab, language, tab_with
from tests.app.frames import messages_in
from tests.games import make_play, storage_with
from tests.pegs import pegs
from tests.solver.human_games import human_game

STUCK = "hard", "RYBOV GGNNR BOYVG NRRYB VVOGY", "RROGN"


def tab_in(*game, **settings):
    return Tab(storage_with(make_play(*game), **settings))


def fits(tab):
    return [fit.fits for fit in tab.board.rows.fits]


def to_the_row(tab):
    """Tip, and then the main button for as long as there is one. Gives the cards."""
    cards = [tab.do("tip").wait().card]
    while onward := next((each for each in tab.card.buttons if each.look == "next"), None):
        cards.append(tab.press(onward).wait().card)
    return cards


def test_with_a_full_row_tip_checks_it_and_the_check_follows_the_pegs():
    tab = tab_in("hard", "RRYYB OOVVG YBNVR", "YBNGO").place("YBNGG").do("tip").wait()
    assert (fits(tab), tab.said) == ([True, False, True], "Your row does not fit row 2.")
    assert tab.board.rows.fits[1][1:] == ((1, 0), ("none",) * 4 + ("exact",))
    assert "Row 2 would have earned 1 black, not 2 white." in tab.spoken
    assert fits(tab.do("step-back")) == [None, None, None]
    assert fits(tab.place("O").wait()) == [True] * 3
    assert (fits(tab.do("back")), tab.on_board.assisted) == ([], True)


def test_the_check_never_blocks_a_row_and_ends_with_it():
    tab = tab_with("GGGG").place("GGGG").do("tip").do("confirm")
    assert (len(tab.game.rows), tab.card, fits(tab)) == (2, None, [])


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_the_main_button_ends_with_a_row_that_fits_whatever_the_row_held(level):
    for seed in range(3):
        game = human_game(level, seed)
        rows = " ".join(map(letters_of, game.rows[: -1 - seed]))
        tab = tab_in(level.name, rows, letters_of(game.secret)).place("R" * seed * 3)
        to_the_row(tab)
        assert tab.desk.editor.pegs in candidates(level, tab.game.history)
        assert (set(fits(tab)) <= {True}, tab.on_board.assisted) == (True, True)


def test_a_stuck_player_has_a_row_within_ten_pages_or_at_once():
    cards = to_the_row(tab := tab_in(*STUCK))
    assert [(card.page, card.pages) for card in cards] == [
        (n + 1, len(cards)) for n in range(len(cards))
    ]
    assert len(cards) <= 10
    assert tab_in(*STUCK).do("tip").do("show-row").wait().desk.editor == tab.desk.editor
    assert not any(tab.do("undo").desk.editor.pegs)


@pytest.mark.parametrize(("rows", "label"), [("RYB", "Show a row"), ("RYB YBR", "Show the code")])
def test_the_button_that_skips_a_tip_says_when_it_gives_the_code_away(rows, label):
    _, skip, _ = tab_in("easy", rows, "BRY").do("tip").wait().card.buttons
    assert language("en").say(skip.label) == label


def test_a_press_while_the_coach_thinks_is_kept_and_a_second_tip_is_not():
    tab = tab_in(*STUCK).do("tip").do("tip")
    assert (tab.card.is_busy, tab.do("turn", "1").wait().card.page) == (True, 2)


def test_tips_go_on_after_a_reload_after_closing_and_after_forward():
    tab = tab_in(*STUCK).do("tip").wait().do("tip").do("tip").do("tip")
    card = tab.card
    assert (card.page, tab.reload().wait().card) == (4, card)
    assert tab.back().forward().wait().card == card
    assert tab.do("close-card").reload().do("tip").wait().card == card
    assert tab.do("tip").do("turn", "-1").card.page == 3


def test_forward_gives_no_tip_about_a_later_position():
    tab = tab_with("GGGG").do("tip").wait().play("VVVV")
    assert tab.forward().wait().card is None


def test_what_a_step_finds_goes_into_the_notes_only_on_request():
    tab = tab_with("GGVV").do("tip").wait()
    while not tab.card.link:
        tab.do("turn", "1")
    assert tab.desk.notes.is_empty
    assert all(map(tab.do(tab.card.link.action).desk.notes.is_absent, pegs("GV")))
    assert tab.card.link is None


def test_a_wrong_note_comes_first_stays_marked_and_is_removed_alone():
    tab = tab_with("GGVV RYOB")
    for cross in ("out green 3", "out violet 3", "out green 1", "out green 1"):
        tab.do("note", cross)
    first, wrong = tab.do("tip").wait().card, {("sure", pegs("G")[0], 1)}
    assert language("en").say(first.kicker) == "A wrong note"
    assert tab.do("turn", "1").do("turn", "1").do("close-card").frame.grid.doubted == wrong
    marks = tab.desk.notes.marks
    assert tab.do("tip").wait().card == first
    assert marks - tab.do(first.link.action).desk.notes.marks == wrong


def test_thinking_is_dropped_when_the_game_moves_on():
    tab = tab_with("GG__").do("tip").play("V")
    assert (tab.session.busy, tab.card) == (False, None)


def test_the_count_of_codes_opens_them_when_they_are_few():
    tab = tab_with("RYVG RYOB", remaining=True)
    codes = tuple(candidates(tab.game.level, tab.game.history))
    assert f"{len(codes)} code" in tab.line
    assert tab.do(tab.frame.controls.line.button.action).card.codes == codes


def test_the_warning_is_the_check_as_soon_as_it_is_certain():
    tab = tab_with("GGGG RBVV", warn=True)
    assert (fits(tab), fits(tab.place("G"))) == ([], [False, None])
    assert tab.line == "Your row does not fit row 1."
    assert tab.line in tab.spoken


def test_the_coach_does_not_warn_of_its_own_test_row():
    for seed in range(300):
        game = human_game(LEVELS["medium"], seed)
        rows = " ".join(map(letters_of, [*[game.rows[0]] * 4, *game.rows[:2]]))
        if len(game.rows) > 3:
            tab = tab_in("medium", rows, letters_of(game.secret), warn=True)
            offer = tab.do("tip").do("show-row").wait().card.buttons[-1]
            if offer.action == "use-row":
                break
    assert tab.press(offer).wait().card.mark == "good"
    assert tab.desk.editor.pegs not in candidates(game.level, tab.game.history)
    assert (fits(tab.do("close-card")), "fit" in tab.line) == ([], False)


def test_the_first_page_on_an_empty_board_is_no_help_but_its_row_is_and_stays_so():
    tab = tab_with().do("daily", "medium").do("tip").wait()
    assert not tab.on_board.assisted
    assert tab.do("show-row").do("undo").do("level", "easy").do("daily", "medium").on_board.assisted


def test_an_imported_aid_is_no_help_until_it_has_been_shown():
    tab = tab_with("GG__")
    tab.restore(Tab(storage_with(remaining=True)).export())
    assert (tab.frame.settings.remaining, tab.place("R").on_board.assisted) == (True, False)
    assert "left" not in tab.line
    assert ("left" in tab.do("confirm").line, tab.on_board.assisted) == (True, True)


def test_an_imported_warning_is_no_help_until_it_has_a_row_to_judge():
    tab = tab_with("GG__")
    tab.restore(Tab(storage_with(warn=True)).export())
    tab = tab.reload().do("level", "easy").do("level", "medium")
    assert not tab.on_board.assisted
    assert tab.place("G").on_board.assisted


def test_tips_and_notes_work_in_a_retry_and_never_touch_the_game_behind_it():
    tab = tab_with("GGVV RYOB YRBO RYBO").do("review").wait().do("retry", "2")
    stored = dict(tab.storage)
    tab = tab.do("note", "absent green 0").reload()
    assert tab.desk.notes.is_absent(pegs("G")[0])
    to_the_row(tab)
    assert tab.desk.editor.pegs in candidates(tab.game.level, tab.game.history[:1])
    assert (fits(tab), tab.storage) == ([True], stored)


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_all_that_the_coach_says_can_be_said_in_both_languages(level):
    rng, said = Random(5), []
    tab = Tab(storage_with(warn=True, remaining=True)).do("level", level.name)
    for _ in range(4):
        said += to_the_row(tab)
        tab.do("slot", "0").do("colour", colour_name(rng.choice(level.palette)))
        said += [tab.wait().frame, tab.do("confirm").frame]
        if tab.on_board.over:
            break
    said.append(tab.do("give-up").do("agree").wait().frame)
    tab.do("review").wait()
    said += [tab.do("explain", str(row + 1)).card for row in range(len(tab.game.rows))]
    for say in (language("en"), language("sv"), language("sv").with_red_hints()):
        text = say.say(*messages_in(said))
        assert len(text) > 1500
        assert not any(
            leak in text for leak in ("{", "*", "None", "Message", "Colour.", "  ", "..")
        )
    assert "svart" not in text
