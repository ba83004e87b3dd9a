"""Taps, memory, and what 10,000 stored games cost."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import expect

from game.app.games.notation import letters_of
from game.app.storage.safe_storage import PREFIX
from game.app.storage.saves import SAVE
from game.host.sources import read_sources
from game.rules import LEVELS, random_secret
from tests.browser.player import Player
from tests.browser.probe import probed_site, run_python
from tests.games import make_play, storage_with
from tools.benchmarks.lab import SLOWDOWNS, open_lab, percentile, report
from tools.benchmarks.startup import RUNS, WATCH, visit

FRAME_MS = 1000 / 60
ROW_19 = storage_with(make_play("extreme", "GVNOBY " * 18))

# From the input event's own time stamp until the frame that shows its effect has been produced.
TIME_TAPS = """
window.taps = [];
addEventListener("click", ({timeStamp}) => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => taps.push(performance.now() - timeStamp);
    port2.postMessage(0);
}), true);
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


def tap_times(page, count=120):
    player = Player(page, "")
    boxes = [player.slots.first.bounding_box(), player.control("colour").bounding_box()]
    for number in range(count):
        box = boxes[number % 3 == 2]  # Select the slot, empty it, fill it.
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(100 + number % 17)  # At a player's pace, and out of step with frames.
    return page.evaluate("taps")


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


def stored_games(lab, url):
    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        prepare(lab, url, none, ROW_19)
        prepare(lab, url, many, ROW_19 | finished_games(10_000))
        for slowdown in SLOWDOWNS:
            starts, taps, frames = {none: [], many: []}, {none: [], many: []}, []
            for profile in [none, many] * RUNS:
                with lab.tab(slowdown, WATCH + TIME_TAPS, profile) as page:
                    starts[profile].append(visit(page, url))
                    page.wait_for_timeout(2000)
                    taps[profile] += tap_times(page, 42)
                    frames += drag_frames(page)
            print(f"\nCPU slowed {slowdown}×")
            slowest = percentile(taps[none], 0.95)
            report("Tap to next frame, 95th percentile, against a frame", slowest, FRAME_MS, 2)
            report("Frame time in a drag, median", median(frames), FRAME_MS, 1.1)
            report("The same, 95th percentile", percentile(frames, 0.95), FRAME_MS, 2.1)
            report(
                "Start-up, 10,000 games against none",
                median(starts[many]),
                median(starts[none]),
                1.2,
            )
            report("Tap, 10,000 games against none", median(taps[many]), median(taps[none]), 1.2)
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
            expect(player.dialog).to_contain_text("10,001 games were added.", timeout=60_000)
            assert player.figures() == totals
        print(f"\nThe export of 10,000 games ({file.stat().st_size / 1e6:.1f} MB) imports again.")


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
        stored_games(lab, url)
        memory(lab, url)


if __name__ == "__main__":
    main()
