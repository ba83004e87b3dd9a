"""The coach's speed in Chromium, on Extreme, against one plain pass over its codes."""

from pathlib import Path
from statistics import median

from playwright.sync_api import expect

from game.host.sources import read_sources
from tests.browser.player import Player
from tests.browser.probe import probed_site, run_python
from tests.browser.screens import ask
from tools.benchmarks.lab import open_lab, report

WATCH_TASKS = """() => {
    window.longTasks = [];
    new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
        .observe({type: "longtask"});
}"""
# The page thinks in turns, each the handler of one message.
TIME_TURNS = """
window.turns = [];
const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {set(handle) {
    set.call(this, event => {
        const start = performance.now();
        handle(event);
        turns.push(performance.now() - start);
    });
}});
"""


def long_tasks(page, url):
    """Of a whole game with tips before every row, and its review."""
    player = Player(page, url).open("#level=extreme")
    page.wait_for_timeout(3000)
    page.evaluate(WATCH_TASKS)
    page.evaluate("turns.length = 0")
    for row in ("RR", "YB", "GGVVNN", "OVO", "NBYRGO", "VB"):
        player.play(row)
        ask(player, "tip")
        while page.locator("[data-next]").count():
            ask(player, "turn", "1")
        player.do("undo")
    player.play(player.secret())
    page.locator("[data-action=review]:visible").first.click()
    expect(page.locator("[data-grade]")).to_have_count(7)
    return page.evaluate("longTasks")


def run_script(player, name):
    return run_python(player, Path(__file__).with_name(f"{name}_in_page.py").read_text("utf-8"))


def report_judging(times, plain):
    """These are from ten sizes."""
    for key, name, limit in (
        ("row", "The row that fits", 0.1),
        ("test", "A test row", 0.4),
        ("review", "Review of up to seven rows", 1),
    ):
        report(f"{name}, median of {len(times[key])}", median(times[key]), plain, limit)
        report(f"{name}, worst", max(times[key]), plain, limit)
    report("A review's longest step, median, against 50 ms", median(times["step"]), 50, 1)
    report("A review's longest step, worst, against 50 ms", max(times["step"]), 50, 1)


def main():
    with open_lab() as lab:
        url = lab.network.publish("game", probed_site(read_sources(), built=True))
        with lab.tab() as page:
            player = Player(page, url).open()
            times, judging = (run_script(player, name) for name in ("coach", "review"))
        plain = median(times["pass"])
        report("Count the codes that remain, worst", max(times["count"]), plain, 0.01)
        report("A suggestion, median of 100", median(times["suggest"]), plain, 0.1)
        report("A suggestion, worst of 100", max(times["suggest"]), plain, 0.4)
        tips = times["tip"]
        report(f"A whole tip, median of {len(tips):,}", median(tips), plain, 0.3)
        report(f"A whole tip, worst of {len(tips):,}", max(tips), plain, 1)
        for difficulty, puzzles in enumerate(times["puzzle"], 2):
            name = f"A puzzle of {difficulty} stars on Hard, median of 15"
            report(name, median(puzzles), plain, 0.5)
        report_judging(judging, plain)
        for _ in range(3):
            with lab.tab(script=TIME_TURNS) as page:
                tasks, turns = long_tasks(page, url), page.evaluate("turns")
                report("Longest turn of thinking in a game, against 50 ms", max(turns), 50)
                print(f"  Tasks of any kind over 50 ms, taps and rendering included: {tasks}")


if __name__ == "__main__":
    main()
