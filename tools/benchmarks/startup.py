"""Start-up of the built site, against an empty stock PyScript page and a plain static page."""

import os
import tempfile
from collections import defaultdict
from statistics import median

from game.host.runtime import CDN, PYODIDE, PYSCRIPT
from game.host.site import built_site
from game.host.sources import read_sources
from tools.benchmarks.lab import SLOWDOWNS, open_lab, report

RUNS = int(os.environ.get("RUNS", "5"))
LINES = {"loopback": (None, 0), "20 Mbit/s": (20e6, 0.02)}  # Bits a second, and seconds of delay.

STOCK = f"""<!doctype html><title>Stock</title>
<script type="module" src="{CDN}{PYSCRIPT.folder}dist/core.js"></script>
<script type="py" config="pyscript.toml">
from pyscript import document
document.documentElement.dataset.state = "ready"
</script>"""
STOCK_SITE = {
    "index.html": STOCK.encode(),
    "pyscript.toml": f'interpreter = "{CDN}{PYODIDE.folder}pyodide.mjs"'.encode(),
}
MINIMAL_SITE = {"index.html": b"<!doctype html><title>Plain</title><h1>Plain</h1><p>A static page."}

REPORT = [
    ("Python takes input, first visit", "first", "stock", 0.5),
    ("The same, return visit", "return", "stock", 0.45),
    ("Downloaded, offline copy included", "first bytes", "stock", 1, "kB"),
    ("Board on screen, against a two-line page", "first paint", "minimal", 1.8),
    ("The same, against a static copy of the board", "first paint", "still", 1.5),
]

WATCH = """
const when = (name, value) => new Promise(resolve => new MutationObserver(() => {
    if (document.documentElement.dataset[name] === value) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: [`data-${name}`]}));
window.whenReady = when("state", "ready");
window.whenOffline = when("offline", "ready");
window.whenPainted = new Promise(resolve => new PerformanceObserver(list => {
    for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
}).observe({type: "paint", buffered: true}));
"""

# A colour is tapped as soon as the page is told of its first paint, and timed to the next frame.
FIRST_PEG = """
window.whenPegged = whenPainted.then(() => new Promise((resolve, reject) => {
    document.querySelector("[data-action=colour]").click();
    if (!document.querySelector("[data-action=slot][data-colour]")) reject("No peg was shown.");
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(0));
}));
window.tasks = [];
new PerformanceObserver(list => tasks.push(...list.getEntries())).observe({type: "longtask"});
"""
MOMENTS = """async () => ({
    paint: await whenPainted,
    peg: await whenPegged,
    freeze: Math.max(0, ...tasks.map(task => task.duration)),
})"""


def visit(page, url, moment="whenReady"):
    page.goto(url, wait_until="commit")
    return page.evaluate(f"window.{moment}")


def measure(lab, urls, slowdown):
    samples = defaultdict(list)
    for _ in range(RUNS):
        for name in ("minimal", "still"):
            with lab.tab(slowdown, WATCH) as page:
                samples[name, "first paint"].append(visit(page, urls[name], "whenPainted"))
        for name in ("stock", "game"):
            script = WATCH + FIRST_PEG if name == "game" else WATCH
            with tempfile.TemporaryDirectory() as profile:
                # The browser is restarted, since a running one keeps the compiled interpreter.
                for which in ("first", "return"):
                    with lab.tab(slowdown, script, profile) as page:
                        lab.network.bytes_sent = 0
                        samples[name, which].append(visit(page, urls[name]))
                        if name == "game":
                            for moment, ms in page.evaluate(MOMENTS).items():
                                samples[name, f"{which} {moment}"].append(ms)
                            page.evaluate("whenOffline")
                            page.goto("about:blank")  # Leaving caches the picture.
                        samples[name, f"{which} bytes"].append(lab.network.bytes_sent / 1000)
    return {key: median(values) for key, values in samples.items()}


def still_copy(lab, url):
    """The game's first screen as a static page with no script."""
    with lab.tab(script=WATCH) as page:
        visit(page, url)
        page.evaluate("""() => document.querySelectorAll(
            "script, link, dialog, template, [http-equiv]").forEach(node => node.remove())""")
        return {"index.html": page.content().encode()}


def main():
    sites = {
        "game": built_site(read_sources(), False),
        "stock": STOCK_SITE,
        "minimal": MINIMAL_SITE,
    }
    with open_lab() as lab:
        urls = {name: lab.network.publish(name, site) for name, site in sites.items()}
        urls["still"] = lab.network.publish("still", still_copy(lab, urls["game"]))
        for slowdown in SLOWDOWNS:
            for line, (lab.network.bits_per_second, lab.network.latency) in LINES.items():
                print(f"\n{line}, CPU slowed {slowdown}×, median of {RUNS}", flush=True)
                medians = measure(lab, urls, slowdown)
                for name, what, yardstick, *target in REPORT:
                    report(name, medians["game", what], medians[yardstick, what], *target)
                for which in ("first", "return"):
                    peg, paint, freeze = (
                        medians["game", f"{which} {what}"] for what in ("peg", "paint", "freeze")
                    )
                    report(f"First peg against first paint, {which} visit", peg, paint, 1.2)
                    print(f"{'Longest freeze before Python is ready':52} {freeze:9,.1f} ms")


if __name__ == "__main__":
    main()
