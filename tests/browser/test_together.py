"""The calendar, own sizes, progress."""

from datetime import date, timedelta

from playwright.sync_api import expect

from game.app.kinds.daily import daily_link, day_of
from game.rules import LEVELS
from tests.browser import dialog_screens


def test_the_calendar_sizes_and_progress_by_touch(start):
    player, today = start(dialog_screens.storage(), has_touch=True), date.today()

    def day(ago):
        link = daily_link(LEVELS["medium"], today - timedelta(ago))
        if not player.control("link", link).count():
            player.do("month", "-1")
        return player.control("link", link)

    player.menu("dialog", "calendar")
    expect(player.dialog).to_contain_text("4 days in a row")
    expect(player.dialog.locator("[aria-current] ~ :enabled")).to_have_count(0)
    assert day(6).get_attribute("aria-label").endswith("you gave up")
    assert day(7).get_attribute("aria-label").endswith("rows, played later")
    player.press(day(8))
    assert (day_of(player.saved()), player.saved().is_late) == (today - timedelta(8), True)

    player.menu("dialog", "size")
    for step in ("pegs -1", "pegs -1", *["colours -1"] * 4):
        player.do("step-size", step)
    expect(player.dialog).to_contain_text("There are 2 possible codes.")
    player.do("play-size")
    player.reload().play("RR", player.secret())
    assert (player.has_outcome("won"), player.figures()["average"]) == (True, "2.00")
    player.dialog.locator("select").select_option(label="Classic")
    assert player.figures()["played"] == "1"
    player.dialog.get_by_label("Medium", exact=True).check()
    assert [player.figures(group)["played"] for group in ("assisted", "challenge")] == ["2", "1"]
    chart = player.dialog.get_by_role("img", name="Chart of your latest 57 games")
    assert chart.get_attribute("aria-label").endswith("The coach: 4.0")
    player.press(player.dialog.locator("summary"))
    expect(player.dialog.locator("details")).to_contain_text("(with help)")
