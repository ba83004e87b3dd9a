import pytest

from game.app.kinds.challenge import challenge_link
from game.app.text.language import colour_name
from tests.app.driver import Tab, language, tab_with
from tests.games import make_play


def step(tab, answer="unsure"):
    """Do just what the card asks for."""
    for swatch in tab.frame.controls.palette:
        if swatch.is_pointed_at:
            return tab.do("colour", colour_name(swatch.colour))
    return tab.do("answer", answer) if tab.card.buttons else tab.do("confirm")


def test_the_lesson_shows_each_peg_earn_its_hint_and_leads_into_easy():
    tab, credits, cards = Tab().do("begin", "lesson"), [], []
    while "lesson" in tab.screens:
        credits.append(tab.board.current and tab.board.current.credits)
        cards += tab.card.spoken
        step(tab)
    assert language("en").say(cards[1]).startswith("You win by")
    assert ("misplaced", "none", "exact") in credits
    assert ("exact", "none", "") in credits  # A second red earns nothing.
    assert (tab.game.level.name, tab.state.shared.welcome, tab.store.result_ids()) == (
        "easy",
        "legend",
        [],
    )
    for code in ("en", "sv"):
        assert max(len(language(code).say(each).split()) for each in cards) <= 22


def test_a_wrong_tap_repeats_the_task_and_a_wrong_answer_is_explained():
    tab = tab_with("GGGG").place("B")
    own = tab.on_board
    for stray in [
        ("colour", "red"),
        ("confirm", ""),
        ("slot", "1"),
        ("copy-peg", "red"),
        ("step-back", ""),
    ]:
        tab.do("begin", "lesson").do(*stray)
        assert (tab.line, tab.spoken) == ("Not that one. Tap yellow.",) * 2
    while not tab.card.buttons:
        step(tab)
    assert not any(tab.board.secret)
    assert step(tab, "yes").said.startswith("You can’t tell, since the hints never say")
    assert tab.do("back").reload().on_board == own


@pytest.mark.parametrize(
    "link", [challenge_link(make_play("hard")), "#daily=medium", "#level=hard"]
)
def test_the_lesson_leads_back_to_a_game_that_was_chosen_or_begun(link):
    tab = Tab().do("link", link)
    waiting = (tab.play("R") if "level" in link else tab).on_board
    tab.do("begin", "lesson")
    while "lesson" in tab.screens:
        label = tab.frame.controls.buttons[-1].label
        step(tab)
    assert (language("en").say(label), tab.on_board) == ("My game", waiting)


def test_someone_who_imports_finished_games_is_no_newcomer():
    tab = Tab()
    tab.restore(Tab().export())
    assert tab.state.shared.welcome == "offer"
    tab.restore(tab_with("RYBO").export())
    assert (tab.state.shared.welcome, tab.reload().state.shared.welcome) == (None, None)
