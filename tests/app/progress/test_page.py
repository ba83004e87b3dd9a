"""The progress page, and the figures that are one tap further in."""

from random import Random

import pytest

from game.app.coach.review import review
from game.app.frame.panel import Part
from game.app.playing.stats import Result
from game.app.progress import archive
from game.app.storage.store import Store
from game.app.text.language import Message
from game.rules import LEVELS
from game.steps import finish
from tests.app.driver import Tab, language
from tests.app.players import games_of
from tests.games import NOON_MS, make_play, storage_with

say = language("en").say
CLEAN, UNFIT = "RYVG RBYO RYBO", "RYVG RYGV RYBO"


def plays(*rows, first=1, **changes):
    numbered = enumerate(rows, first)
    return [make_play(rows=each, tag=str(n), ms=n)._replace(**changes) for n, each in numbered]


def opened(*games):
    return Tab(storage_with(*games)).do("dialog", "stats").wait()


def shown(tab, *names):
    """What the dialog has under these nested names: a text, or else a part with its attributes."""
    content = tab.frame.dialog.parts
    for name in names:
        content = (content.content if isinstance(content, Part) else content)[name]
    return say(content) if isinstance(content, Message) else content


def good_rows(tab):
    return shown(tab, "page", "share", "headline").attributes["data_good_rows"]


def test_someone_with_no_games_sees_one_line():
    assert [name for name, content in opened().frame.dialog.parts.items() if content] == [
        "invitation"
    ]


def test_the_headline_is_the_reviews_share_of_good_rows_in_the_last_ten_unaided_games():
    games = games_of(LEVELS["medium"], [0.5] * 13, Random(1))
    games[-1] = games[-1]._replace(assisted=True)
    reviews = (finish(review(play.level, play.game.history)) for play in games[2:-1])
    good = [mark in ("good", "win") for each in reviews for mark in each.marks]
    tab = opened(*games)
    assert good_rows(tab) == round(100 * sum(good) / len(good))
    assert shown(tab, "page", "share", "scope") == "In your last 10 games on Medium without help"


def test_levels_are_never_mixed():
    easy = make_play("easy", "RRR RRR RRR RYB", ms=9)
    tab = opened(easy, *plays(CLEAN))
    assert (good_rows(tab), len(shown(tab, "page", "levels"))) == (100, 2)
    assert good_rows(tab.do("stats-level", "easy").wait()) == 25
    tab = tab.do("level", "hard").do("dialog", "stats").wait()
    assert shown(tab, "page", "share", "scope").endswith("on Easy without help")


def test_an_improvement_is_told_unless_it_came_with_help():
    before = plays(*["RRYY RRYY RYBO"] * 12)
    tab = opened(*before, *plays(*[CLEAN] * 10, first=20))
    news = say(shown(tab, "page", "share", "news").content)
    assert news == "You have improved! It was 33% in your first 12 games."
    words = say(shown(tab, "page", "share", "chart").attributes["aria_label"])
    assert words.endswith("to your latest: 33%, 33%, 47%, 60%, 73%, 87% and 100%")
    helped = opened(*before, *plays(*[CLEAN] * 10, first=20, assisted=True))
    assert not shown(helped, "page", "share", "news").attributes["data_improved"]


def work_on(tab):
    tile = shown(tab, "page", "work", "tile")
    return say(tile.content["name"]), tile.attributes["data_action"], tile.attributes["data_value"]


def test_what_to_work_on_changes_when_the_player_does_and_leads_to_its_practice():
    earlier = plays(*[UNFIT] * 12)
    tab = opened(*earlier)
    assert work_on(tab) == ("Rows that cannot be the code", "unfold", "fit")
    assert (tab.do("unfold", "fit").screens, tab.top.opened) == (["game", "practice"], "fit")
    assert work_on(opened(*earlier, *plays(*[CLEAN] * 10, first=20)))[0] == "No weak rows lately"


def test_missed_codes_lead_to_puzzles_from_those_games_until_they_are_solved():
    tab = opened(*plays("RYOB RBYO VYBG RYVB RYGB RYVB RYBO"))
    assert work_on(tab)[:2] == ("Finding the one code that is left", "mistake")
    assert tab.do("mistake").wait().screens == ["game", "practice", "puzzle"]
    tab.win().do("dialog", "stats").wait()
    assert work_on(tab)[1:] == ("unfold", "try")
    assert shown(tab, "page", "puzzles", "solved").startswith("One solved. Your best without help")


def test_a_long_history_judges_no_more_games_than_a_short_one(monkeypatch):
    judged, judge = [], archive.weak_rows
    monkeypatch.setattr(archive, "weak_rows", lambda *a, **k: judged.append(a) or judge(*a, **k))
    tab = Tab(storage_with(*plays(*[CLEAN] * 400), make_play())).do("dialog", "stats")
    assert tab.frame.dialog.parts["counting"]
    assert good_rows(tab.wait()) == 100
    assert len(judged) < 130


def figures_after(wins):
    tab = opened(*plays(*["G___ G___ G___ RYBO"] * wins)).do("dialog", "figures").wait()
    return tab.frame.dialog.parts["totals"].content


@pytest.mark.parametrize(
    ("wins", "has_average", "has_bars"),
    [(4, False, False), (5, True, False), (9, True, False), (10, True, True)],
)
def test_an_average_and_the_bars_wait_until_they_say_something(wins, has_average, has_bars):
    page = figures_after(wins)
    figures = [each.attributes["data_figure"] for each in page["groups"][0]["figures"].content]
    assert ("average" in figures, bool(page["groups"][0]["coach"])) == (has_average, has_average)
    assert bool(page["wins"]) == has_bars


class CountsListings(dict):
    listings = 0

    def __iter__(self):
        self.listings += 1
        return super().__iter__()


def test_the_results_are_read_with_two_listings_of_the_keys_and_a_pause_between_them():
    games = [*plays(CLEAN, UNFIT), make_play("easy", "RYB", ms=3)]
    storage = CountsListings(storage_with(*games))
    steps = archive.Archive(Store(storage)).results(NOON_MS)
    assert {storage.listings for _ in steps} == {0, 1, 2}
    assert finish(archive.Archive(Store(storage)).results(NOON_MS)) == [*map(Result.of, games)]
