"""The ending and the progress page, as they arrive on the smallest phone."""

from datetime import timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from game.app.kinds.daily import daily_play
from game.app.playing.notation import letters_of
from game.rules import LEVELS
from tests.app.players import improving_games, played
from tests.games import TODAY, game_in, make_play, storage_with
from tests.user_agents import IPHONE

SMALL = (320, 568)
MEDIUM = LEVELS["medium"]
# Notes where some parts are after each draw, from the first that shows the last of them.
WATCH = """selectors => {
    window.places = new Set();
    const note = () => {
        const boxes = selectors.map(each => document.querySelector(each)?.getBoundingClientRect());
        if (boxes.at(-1)?.height) places.add(boxes.map(b => [b.x, b.y].map(Math.round)).join(" "));
    };
    window.watcher?.disconnect();
    window.watcher = new MutationObserver(note);
    watcher.observe(document.body, {subtree: true, attributes: true, childList: true});
}"""
OUT_OF_VIEW = """() => {
    const parts = "#secret, [data-row]:nth-last-child(-n + 2), #result :is(h2, p, button)";
    return [...document.querySelectorAll(parts)].filter(each => {
        const {x, y, width, height} = each.getBoundingClientRect();
        const isSeen = at => each.contains(document.elementFromPoint(x + width / 2, at));
        return height && !(isSeen(y + 3) && isSeen(y + height - 3));
    }).map(each => each.outerHTML);
}"""


def earlier_dailies():
    days = (TODAY - timedelta(ago) for ago in (1, 2))
    return [played(daily_play(MEDIUM, day), Random(1)) for day in days]


@pytest.mark.parametrize(("link", "wins"), [("level", True), ("daily", True), ("daily", False)])
def test_an_ending_fits_and_nothing_shifts_as_its_figures_arrive(started, link, wins):
    player = started(storage_with(*earlier_dailies(), make_play(), language="sv"), SMALL)
    player.follow(f"#{link}=medium")
    player.play("RRYY", "GGVV", "BBOO", "RRYY")
    parts = ["#buttons", ".next-steps", ".week", "#secret", ".coachs"]
    player.page.evaluate(WATCH, parts)
    player.play(player.secret()) if wins else (player.menu("give-up"), player.do("agree"))
    expect(player.page.locator(".next-steps button")).to_have_count(1)
    assert len(places := player.page.evaluate("[...places]")) == 1, places
    assert player.page.evaluate(OUT_OF_VIEW) == []
    assert bool(player.page.locator("[data-grade]").count()) == wins
    expect(player.page.locator("#result .turn[data-action=verdict]:visible")).to_have_count(
        1 - wins
    )


def test_several_milestones_are_named_in_the_room_that_is_kept_for_them(started):
    player = started(storage_with(make_play(), language="sv"), SMALL)
    player.play("RYVG", "RBYO")
    player.page.evaluate(WATCH, ["#buttons", ".next-steps", "#secret", ".coachs"])
    player.play("RYBO")
    expect(player.page.locator(".next-steps button")).to_have_count(1)
    expect(player.page.locator("#result .record")).to_contain_text("Första vinsten och En felfri")
    assert len(places := player.page.evaluate("[...places]")) == 1, places


def test_the_longest_solution_leaves_the_rows_and_the_next_step_in_view(started):
    player = started(storage_with(make_play(), language="sv"), SMALL)
    player.follow("#daily=puzzle-11")
    player.play(letters_of(game_in("#daily=puzzle-11").game.secret))
    expect(player.page.locator("#result [data-action=open-line]")).to_have_count(5)
    for size in (SMALL, (390, 664), (844, 390)):
        player.resize(*size)
        parts = player.page.locator("[data-row], .solution .kicker, .next-steps button, #buttons")
        for part in parts.all():
            expect(part).to_be_in_viewport(ratio=0.9)


def test_a_banner_and_a_message_leave_the_endings_buttons_in_view(start):
    player = start(
        storage_with(*earlier_dailies(), language="sv"),
        SMALL,
        fragment="#daily=medium",
        script="navigator.storage.persist = async () => false",
        user_agent=IPHONE,
        permissions=["clipboard-write"],
    )
    player.play("RRYY", "GGVV", player.secret())
    expect(player.control("dialog", "keep")).to_be_visible()
    expect(player.page.locator(".next-steps button")).to_be_in_viewport(ratio=0.99)
    expect(player.control("share")).to_be_in_viewport(ratio=0.99)
    player.do("share")
    expect(player.line).to_contain_text("Kopierat")
    expect(player.control("share")).to_be_in_viewport(ratio=0.99)
    player.do("dismiss")
    expect(player.control("share")).to_be_in_viewport(ratio=0.99)


def test_the_codes_left_stand_beside_the_rows_and_a_tap_shows_the_coachs_game(started):
    player = started(storage_with(make_play(rows="RYBO RGOB RGVY YRGO", secret="GRYO")))
    player.play("GRYO")
    expect(player.page.locator("[data-row] .left:visible")).to_have_text(["72", "18", "7", "1"])
    left = player.rows.evaluate_all("all => all.map(row => row.dataset.left)")
    assert left == ["72", "18", "7", "1", "1"]
    rows = int(player.page.locator(".coachs b").inner_text())
    player.do("coachs-game")
    expect(player.page.locator("[data-coach]")).to_contain_text(f"The same code in {rows} rows")
    expect(player.rows).to_have_count(rows)
    player.page.go_back()
    player.do("new-game")
    player.play("RRYY")
    expect(player.page.locator("[data-left]")).to_have_count(0)


def test_progress_keeps_still_as_it_fills_in(started):
    player = started(storage_with(*improving_games(MEDIUM, 40, Random(3)), make_play()), SMALL)
    player.page.evaluate(WATCH, ["#stats .all-figures", "#stats .work-on"])
    player.do("dialog", "stats")
    expect(player.dialog.locator(".progress:not([aria-busy]) [data-good-rows]")).to_be_visible()
    percent = player.dialog.locator("[data-good-rows]").get_attribute("data-good-rows")
    assert player.dialog.get_by_role("img").get_attribute("aria-label").endswith(f"and {percent}%")
    assert len(places := player.page.evaluate("[...places]")) == 1, places
