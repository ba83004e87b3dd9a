"""Taps, memory, and what 10,000 stored games and a long streak cost."""

import json
import tempfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import expect

from game.app.kinds.daily import daily_play
from game.app.playing.clock import FIRST_DAY
from game.app.playing.notation import letters_of
from game.app.storage.safe_storage import PREFIX
from game.app.storage.saves import SAVE
from game.host.sources import read_sources
from game.rules import LEVELS, random_secret
from tests.browser.player import Player
from tests.browser.probe import probed_site, run_python
from tests.games import make_play
from tools.benchmarks.lab import AGAINST, RUNS, open_lab, percentile, report, slow_down
from tools.benchmarks.startup import WATCH, visit

FRAME_MS = 1000 / 60
ROWS = [letters_of(random_secret(LEVELS["extreme"], Random(seed))) for seed in range(18)]
# Version 1 of the formats, which any commit can read.
GAME = {"version": 1, "id": "extreme.free.test", "secret": "RRRYYB", "rows": " ".join(ROWS)}
ROW_19 = {
    f"{PREFIX}game:extreme": json.dumps(GAME | {"draft": "______", "selected": 0}),
    f"{PREFIX}current": json.dumps({"version": 1, "game": "extreme"}),
}

# From the input event's own time stamp until the frame that shows the tap has been produced, and
# then until the frame that has the rest of a long board's marks.
TIME_TAPS = """
window.taps = [];
const nextFrame = () => new Promise(resolve => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
}));
addEventListener("click", async ({timeStamp}) => {
    const first = await nextFrame() - timeStamp;
    await new Promise(resolve => setTimeout(resolve));
    taps.push({first, rest: await nextFrame() - timeStamp});
}, true);
"""
TIME_FRAMES = """() => {
    window.gaps = [];
    let last;
    requestAnimationFrame(function note(now) {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(note);
    });
}"""
STORE = "items => Object.entries(items).forEach(item => localStorage.setItem(...item))"


def finished_games(count):
    rng, levels, storage = Random(1), list(LEVELS.values()), {}
    for number in range(count):
        level = levels[number % len(levels)]
        *rows, secret = {letters_of(random_secret(level, rng)): 0 for _ in range(level.pegs + 1)}
        play = make_play(level.name, " ".join([*rows, secret]), secret, tag=f"{number:012x}")
        storage[f"{PREFIX}result:{play.id}"] = SAVE.text(play)
    return storage


def streak(days):
    """Return a won daily code for each of the first days, and a script that makes it the next."""
    storage = {}
    for number in range(days):
        play = daily_play(LEVELS["medium"], FIRST_DAY + timedelta(number))
        won = play._replace(game=play.game.play(play.game.secret), ended_ms=number + 1)
        storage[f"{PREFIX}result:{play.id}"] = SAVE.text(won)
    shift = (FIRST_DAY + timedelta(days) - date.today()) // timedelta(milliseconds=1)
    return storage, f"Date.now = (now => () => now() + {shift})(Date.now);"


def time_taps(page, *controls):
    """Time 21 taps, on each control in turn."""
    page.wait_for_timeout(1500)
    boxes = [control.bounding_box() for control in controls]
    page.evaluate("taps.length = 0")
    for number in range(21):
        box = boxes[number % len(boxes)]
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(250 + number % 17)  # At a player's pace, and out of step with frames.
    return page.evaluate("taps")


def time_edits(player):
    """Select a slot, empty it, fill it."""
    slot = player.slots.first
    return time_taps(player.page, slot, slot, player.control("colour"))


def tap_times(page):
    """Time the taps at row 19: in a plain game, with the check open, and with the notes open."""
    player = Player(page, "")
    times = {"plain": time_edits(player)}
    player.keys(*["Backspace"] * 6, *"123456", "t")
    times["with the check open"] = time_edits(player)
    player.keys("Escape", "n")
    cells = (
        page.locator(f"#notes [data-value='out {at}']") for at in ("green 1", "red 2", "blue 5")
    )
    times["in the notes"] = time_taps(page, *cells)
    pegs = player.rows.last.locator(".hole").all()[:3]
    times["on a played peg, in the notes"] = time_taps(page, *pegs)
    player.do("clear-notes")
    player.keys("n", *["Backspace"] * 6)
    return times


def drag_frames(page):
    """The time from frame to frame while a peg is dragged to and fro along the row."""
    player = Player(page, "")
    first, last = player.slots.first.bounding_box(), player.slots.last.bounding_box()
    page.mouse.move(first["x"] + 20, first["y"] + 20)
    page.mouse.down()
    page.evaluate(TIME_FRAMES)
    for x in [last["x"], first["x"]] * 2:
        page.mouse.move(x + 20, first["y"] + 20, steps=30)
    frames = page.evaluate("gaps.splice(0)")
    page.mouse.up()
    return frames


def prepare(lab, url, profile, storage):
    with lab.tab(script=WATCH, profile=profile) as page:
        visit(page, url, "whenOffline")
        page.evaluate(STORE, storage)
        # Or the tab would reload on its own game.
        page.evaluate("sessionStorage.clear(), history.replaceState(null, '')")
        page.reload()
        page.evaluate("whenReady")
        # Chromium puts off writing much data to disk for as long as a page is using it.
        page.goto("data:text/html,")
        page.wait_for_timeout(3000)
    with lab.tab(script=WATCH, profile=profile) as page:
        visit(page, url)
        assert page.evaluate("localStorage.length") >= len(storage)
        expect(page.locator("[data-row]")).to_have_count(18)


def taps(lab, url):
    earlier = AGAINST and lab.publish_commit(AGAINST)
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        prepare(lab, url, ours, ROW_19)
        if earlier:
            prepare(lab, earlier, theirs, ROW_19)
        times, earlier_times, frames = defaultdict(list), [], []
        for _ in range(RUNS):
            if earlier:
                with lab.tab(script=WATCH + TIME_TAPS, profile=theirs) as page:
                    visit(page, earlier)
                    slow_down(page, 4)
                    earlier_times += time_edits(Player(page, ""))
            with lab.tab(script=WATCH + TIME_TAPS, profile=ours) as page:
                visit(page, url)
                slow_down(page, 4)
                for name, taken in tap_times(page).items():
                    times[name] += taken
                Player(page, "").keys("1")
                frames += drag_frames(page)
    print("\nSlowed 4×, 95th percentile")
    plain = slow_tap(times.pop("plain"))
    report("Plain tap, against a frame", plain, FRAME_MS)
    if earlier:
        report(f"Plain tap, against {AGAINST}", plain, slow_tap(earlier_times))
    for name, taken in times.items():
        report(f"Tap {name}, against plain", slow_tap(taken), plain, 1.5)
        report("  until every row has its marks", slow_tap(taken, "rest"), plain)
    report("Frame time in a drag, against a frame", percentile(frames, 0.95), FRAME_MS, 2.1)


def slow_tap(taps, moment="first"):
    return percentile([tap[moment] for tap in taps], 0.95)


def stored_games(lab, url):
    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        prepare(lab, url, none, ROW_19)
        dailies, set_the_date = streak(1_000)
        prepare(lab, url, many, ROW_19 | finished_games(10_000) | dailies)
        starts, times = defaultdict(list), defaultdict(list)
        for profile in [none, many] * RUNS:
            with lab.tab(script=WATCH + TIME_TAPS + set_the_date, profile=profile) as page:
                starts[profile].append(visit(page, url))
                times[profile] += (tap["first"] for tap in time_edits(Player(page, "")))
        print("\nWith 10,000 games and a streak of 1,000 days, against none, median")
        report("Start-up", median(starts[many]), median(starts[none]), 1.2)
        report("Tap", median(times[many]), median(times[none]), 1.2)
        move_by_backup(lab, url, many)


def move_by_backup(lab, url, profile):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        with lab.tab(profile=profile) as page:
            player = Player(page, url).open()
            totals = player.figures()
            player.do("close")
            player.do("dialog", "settings")
            with page.expect_download() as download:
                player.do("export")
            download.value.save_as(file)
        with lab.tab() as page:
            player = Player(page, url).open("#level=extreme")
            player.do("dialog", "settings")
            page.set_input_files("#file", file)
            expect(player.dialog).to_contain_text("11,001 games were added.")
            assert player.figures() == totals
        print(f"\nThe export of 11,000 games ({file.stat().st_size / 1e6:.1f} MB) imports again.")


PLAY_GAMES = """async count => {
    const click = selector => document.querySelector(selector).click();
    const press = action => click(`#buttons [data-action=${action}]`);
    const pause = () => new Promise(resolve => setTimeout(resolve));
    const colours = {R: 1, Y: 2, B: 3, O: 4, V: 5, G: 6, N: 7};
    for (let game = 0; game < count; game++) {
        const level = ["easy", "medium", "hard", "extreme"][game % 4];
        click("#chip");
        click(`[data-action=level][data-value=${level}]`);
        if (document.documentElement.dataset.outcome !== "playing") press("new-game");
        const {secret} = JSON.parse(localStorage[`code-breaker:game:${level}`]);
        for (const row of ["RRY", "BBO", "VY", secret]) {
            for (const peg of row) click(`#palette :nth-child(${colours[peg]} of button)`);
            if (document.documentElement.dataset.outcome === "playing") press("confirm");
        }
        press("review");
        while (!document.querySelector("[data-grade]")) await pause();
        press("leave");
    }
}"""


def memory(lab, url):
    with lab.tab() as page:
        player, tools = Player(page, url).open(), page.context.new_cdp_session(page)

        def after(games):
            page.evaluate(PLAY_GAMES, games)
            python = "import gc, pyodide_js; gc.collect(); pyodide_js._module.HEAP8.length"
            wasm = run_python(player, python)
            tools.send("HeapProfiler.collectGarbage")
            return {
                "WebAssembly memory, MB": wasm / 1e6,
                "Python objects": run_python(player, "len(gc.get_objects())"),
                "JavaScript heap, MB": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
                "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
            }

        readings = [after(20), after(100), after(400)]
        print(f"\n{'Memory after':28}{'20':>10}{'120':>10}{'520 games':>16}")
        for name in readings[0]:
            print(f"{name:28}" + "".join(f"{reading[name]:10,.1f}" for reading in readings))


def main():
    with open_lab() as lab:
        url = lab.network.publish("game", probed_site(read_sources(), built=True))
        for part in (taps, stored_games, memory):
            part(lab, url)


if __name__ == "__main__":
    main()
