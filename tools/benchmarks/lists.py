"""The longest task while each long list is opened, and while a backup is made and read.

Tasks are timed by the processor time of the page's thread, so other programs disturb them little.
"""

import tempfile
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random

from game.app.kinds.challenge import new_challenge
from game.app.kinds.daily import daily_play
from game.app.playing.boards import OwnBoard, board_level, new_id
from game.app.playing.clock import Now
from game.app.playing.play import Answer, Score
from game.app.storage.store import Store
from game.host.sources import read_sources
from game.rules import LEVELS, random_secret
from tests.browser.player import Player
from tests.browser.probe import FIND_PAGE, probed_site, run_python
from tools.benchmarks.lab import open_lab, report
from tools.benchmarks.progress import finished_games

MANY = 1_000
LONG_TASK_MS = 50  # What browsers call a long task.
MEDIUM = LEVELS["medium"]
# The actions that lead to each list, from the game.
LISTS = {
    "Menu": ["dialog levels"],
    "Games to finish": ["dialog unfinished"],
    "Answered codes": ["dialog friends"],
    "The latest own board": ["begin board"],
    "Own boards": ["begin board", "dialog boards"],
    "Today": ["dialog today"],
    "Calendar": ["dialog calendar"],
    "Practice": ["practice"],
    "Statistics": ["dialog figures"],
    "Progress": ["dialog stats"],
}
IDLE = """async () => {
    do await new Promise(resolve => setTimeout(resolve, 100));
    while (runPython("page.session.busy") === "true");
}"""


def long_lists():
    """10,000 games, a streak of 1,000 days, and 1,000 each of boards and unfinished games."""
    storage, rng = finished_games(MEDIUM), Random(1)
    store, lock = Store(storage), board_level("4-10-1")
    for number in range(1, MANY + 1):
        daily = daily_play(MEDIUM, date.today() - timedelta(number))
        store.save(daily._replace(game=daily.game.play(daily.game.secret), ended_ms=number))
        now = Now(number, date.today(), 0)
        challenge = new_challenge(MEDIUM, random_secret(MEDIUM, rng), rng, now)
        answered = challenge._replace(is_mine=True).with_answers(Answer(Score(5, False)))
        store.save(challenge if number % 10 else answered)
        secret, *rows = (random_secret(lock, rng) for _ in range(7))
        history = tuple((row, lock.score(secret, row)) for row in rows)
        store.save_board(OwnBoard.of(new_id(rng), lock, history)._replace(used_ms=number))
    return storage


@contextmanager
def longest_task(page, name):
    """Report the longest task from here until the page has no more work."""
    browser, events, ends = page.context.new_cdp_session(page), [], []
    browser.on("Tracing.dataCollected", lambda data: events.extend(data["value"]))
    browser.on("Tracing.tracingComplete", lambda _: ends.append(True))
    browser.send("Tracing.start", {"categories": "-*,disabled-by-default-devtools.timeline"})
    yield
    page.evaluate(IDLE)
    browser.send("Tracing.end")
    while not ends:
        page.wait_for_timeout(50)
    pages = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in pages)
    report(name, max(task.get("tdur", 0) for task in tasks) / 1000, LONG_TASK_MS)


def send(page, *actions):
    """Send each action in a task of its own, as a tap would."""
    for action in actions:
        name, _, value = action.partition(" ")
        page.evaluate("code => setTimeout(runPython, 0, code)", f"page.send({name!r}, {value!r})")
        page.evaluate(IDLE)


def open_every_list(page, title):
    print(f"\nLongest task, {title}")
    for name, (*way, last) in LISTS.items():
        send(page, *way)
        with longest_task(page, name):
            send(page, last)
        send(page, "level medium")


def started(page, url, storage):
    player = Player(page, url).open().ready_offline()
    page.evaluate("items => void Object.assign(localStorage, items)", storage)
    run_python(player.reload(), FIND_PAGE)
    return player


def main():
    with open_lab() as lab, tempfile.TemporaryDirectory() as folder:
        url = lab.network.publish("game", probed_site(read_sources(), built=True))
        backup = Path(folder, "backup.json")
        with lab.tab() as page:
            started(page, url, long_lists())
            open_every_list(page, "with long lists: the first time, which imports the screen")
            open_every_list(page, "with long lists: the second time")
            with longest_task(page, "Export of all that"), page.expect_download() as download:
                send(page, "export")
            download.value.save_as(backup)
        with lab.tab() as page:
            player = started(page, url, {})
            open_every_list(page, "with nothing stored: the first time")
            send(page, "dialog settings")
            with longest_task(page, "Import of the long lists"):
                page.set_input_files("#file", backup)
                page.wait_for_function("() => localStorage.length > 100", polling=100)
            assert "12,000 games were added" in player.dialog.inner_text()


if __name__ == "__main__":
    main()
