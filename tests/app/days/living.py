"""Playing dailies over several days, in a new tab each time."""

from datetime import timedelta

from tests.app.driver import Tab, language
from tests.games import TODAY


def day(number):
    """Day 0 is a Wednesday."""
    return TODAY + timedelta(number)


def on(storage, number):
    return Tab(storage, day(number))


def crack(storage, *numbers, which="medium"):
    """Crack each of these days' code on this level, or its "puzzle". Returns the last tab."""
    for number in numbers:
        tab = on(storage, number).do("link", f"#daily={which}").win().wait()
    return tab


def lose(storage, number, which="medium"):
    tab = on(storage, number).do("link", f"#daily={which}")
    return (tab if "puzzle" in which else tab.play("R")).do("give-up").do("agree").wait()


def wrong_answer(tab, nth=0):
    return tab.game.rows[nth]


def today_of(tab):
    return tab.do("dialog", "today").wait()


def streak_in(tab):
    """The days in a row that Today shows, and its words."""
    streak = today_of(tab).dialog.streak
    tab.do("close")
    return streak.days, language("en").say(streak.lead, streak.detail)


def next_steps(tab):
    return [button.action for button in tab.wait().board.ending.next_steps]
