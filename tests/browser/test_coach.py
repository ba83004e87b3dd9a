import pytest
from playwright.sync_api import expect

from tests.games import make_play, storage_with


@pytest.mark.parametrize("form", ["plain", "built"])
def test_tips_lead_to_a_win_that_is_counted_apart(start):
    player = start(storage_with(make_play("extreme", "OOVVRR GGGG__")))
    player.do("tip")
    expect(player.line).to_have_text(
        "Green is not in the code. Row 2 has green, and got no hints at all."
    )
    expect(player.page.locator("[data-lit]")).to_have_attribute("data-row", "2")
    player.do("tip")
    expect(player.line).to_contain_text("possible codes")
    while True:
        player.do("use-tip")
        assert player.draft() == player.letters_in("#suggestion .hole")
        player.do("confirm")
        if player.has_outcome("won"):
            break
        player.do("tip")
        expect(player.control("tip")).to_have_text("Suggest")
        player.do("tip")
    player.do("panel", "review")
    badges = player.page.locator("#review .badge")
    expect(badges).to_have_count(player.rows.count())
    grades = badges.evaluate_all("all => all.map(badge => badge.dataset.grade)")
    assert set(grades[2:]) <= {"solved", "best", "strong"}
    assert (player.figures("assisted")["won"], player.figures("own")["played"]) == ("1", "0")


def test_the_count_and_the_warning(start):
    player = start(storage_with(make_play(rows="GG__")), locale="sv")
    player.choose(remaining=True, warn=True)
    expect(player.line).to_contain_text("120 koder återstår.")
    player.place("GRYB")
    expect(player.line).to_have_text(
        "Det här kan inte vara koden. "
        "Då hade rad 1 i stället fått 1 rätt placerad och 0 fel placerade."
    )
    expect(player.page.locator("[data-lit]")).to_have_attribute("data-row", "1")
    expect(player.page.locator("#another")).to_be_hidden()
    player.do("confirm")
    expect(player.rows).to_have_count(2)


def test_the_review_stands_beside_a_wide_board_and_explains_hints(start):
    game = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")
    player = start(storage_with(game), size=(1280, 800))
    review = player.page.locator("#review")
    expect(review).to_contain_text("Perfect play averages 3.99 rows on Medium.")
    expect(review.locator("li")).to_have_count(5)
    assert review.locator("li p b").all_inner_texts() == [
        "360 → 102 possible",
        "102 → 8 possible",
        "8 → 1 possible",
        "Only one left",
        "Only one left",
    ]
    badges = ["Best opening", "Good", "Best row", "Nothing new", "Solved"]
    assert review.locator(".badge").all_inner_texts() == badges
    expect(review).to_contain_text("After row 3, the code was certain.")
    assert player.letters_in("#review li:nth-child(4) .better .hole") == "YBOG"
    review.locator("[data-action=explain]").nth(1).click()
    credits = "all => all.map(hole => hole.dataset.credit)"
    for row in (review.locator("li:nth-child(2) .played"), player.rows.nth(1)):
        assert row.locator(".hole").evaluate_all(credits) == ["exact", "exact", "none", "misplaced"]
