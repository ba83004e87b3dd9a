"""How soon the progress page shows its chart, with 10,000 stored games."""

from random import Random
from statistics import median

from game.app.kinds.ordinary import ORDINARY
from game.app.playing.play import Play
from game.app.storage.safe_storage import PREFIX
from game.app.storage.saves import SAVE
from game.host.sources import read_sources
from game.rules import LEVELS
from tests.app.players import slipping_game
from tests.browser.player import Player
from tests.browser.probe import probed_site, run_python
from tools.benchmarks.lab import open_lab, report

GAMES, DIFFERENT_GAMES, RUNS = 10_000, 97, 3
PLAIN_PASS = """
from collections import Counter
from time import perf_counter
from game.rules import LEVELS
from game.solver import candidates
codes = list(candidates(LEVELS["extreme"], ()))
row, began = codes[999], perf_counter()
for code in codes:
    exact = sum(a == b for a, b in zip(code, row, strict=True))
    _ = exact, (Counter(code) & Counter(row)).total() - exact
1000 * (perf_counter() - began)
"""
# Milliseconds from the tap to each part, and the gaps between the turns that the page gets.
OPEN_THE_PAGE = """async () => {
    const parts = {open: "#stats[open]", headline: "[data-good-rows]", chart: "[data-drawn]"};
    const began = performance.now(), times = {gaps: []};
    document.querySelector("[data-action=dialog][data-value=stats]").click();
    for (let last = performance.now(); !times.chart; last = performance.now()) {
        for (const [name, selector] of Object.entries(parts))
            if (document.querySelector(selector)) times[name] ??= last - began;
        await new Promise(resolve => setTimeout(resolve));
        times.gaps.push(performance.now() - last);
    }
    return times;
}"""


def finished_games(level):
    """Games of a player who slips in a quarter of the rows. A repeat is judged anew."""
    rng, storage = Random(1), {}
    games = [slipping_game(level, 0.25, rng) for _ in range(DIFFERENT_GAMES)]
    for number in range(GAMES):
        game = games[number % len(games)]
        play = Play.begin(ORDINARY, f"{number:012x}", level, game.secret)
        text = SAVE.text(play._replace(game=game, ended_ms=number + 1))
        storage[f"{PREFIX}result:{play.id}"] = text
    return storage


def time_the_page(lab, url, level):
    runs, passes = [], []
    with lab.tab() as page:
        player = Player(page, url).open(f"#level={level.name}").ready_offline()
        page.evaluate("items => void Object.assign(localStorage, items)", finished_games(level))
        for _ in range(RUNS):
            player.reload()  # So that no game has been judged.
            runs.append(page.evaluate(OPEN_THE_PAGE))
            player.do("close")
            passes.append(run_python(player, PLAIN_PASS))
    print(f"\nProgress with {GAMES:,} games on {level.name}, median of {RUNS}")
    for part, limit in (("open", None), ("headline", None), ("chart", 2)):
        report(part.capitalize(), median(run[part] for run in runs), median(passes), limit)
    report("Longest slice, against 50 ms", median(max(run["gaps"]) for run in runs), 50)


def main():
    with open_lab() as lab:
        url = lab.network.publish("game", probed_site(read_sources(), built=True))
        for name in ("medium", "hard", "extreme"):
            time_the_page(lab, url, LEVELS[name])


if __name__ == "__main__":
    main()
