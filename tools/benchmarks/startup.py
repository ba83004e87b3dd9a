"""Start-up of the built site, against its floor, a stock PyScript page and any earlier commit."""

import tempfile
from collections import defaultdict
from statistics import median

from game.host.compiler import imports
from game.host.runtime import CDN, PYODIDE, PYSCRIPT
from game.host.site import built_site
from game.host.sources import read_sources
from tools.benchmarks.lab import AGAINST, RUNS, SLOWDOWNS, open_lab, report

MOST_KB = 5300
# With the processor's slowdown, the line's bits a second, and its seconds of delay.
SETUPS = {"Loopback": (1, None, 0), "Slowed 4×, on 20 Mbit/s": (4, 20e6, 0.02)}
YARDSTICKS = ["floor", "stock", *([AGAINST] if AGAINST else [])]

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

WATCH = """
const when = (name, value) => new Promise(resolve => new MutationObserver(() => {
    if (document.documentElement.dataset[name] === value) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: [`data-${name}`]}));
const failure = when("state", "failed").then(() => Promise.reject("The start failed."));
window.whenReady = Promise.race([when("state", "ready"), failure]);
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


def floor_site(sources):
    """The same loader, runtime and trimmed library, with one line of Python for a game."""
    python = {name: code for name, code in sources.items() if name.endswith(".py")}
    wanted = {each for name, code in python.items() for each in imports(code, name)}
    lines = (
        f"from {at} import {', '.join(names)}" if names else f"import {at}" for at, names in wanted
    )
    line = b"from pyscript import window; window.boot.ready()"
    page = sources["index.html"].replace(b"from game.web.main import start\n\nstart()", line)
    assert line in page
    floor = {name: data for name, data in sources.items() if name not in python}
    # Never run: it only makes the build keep the same library.
    floor |= {"game/library.py": "\n".join(sorted(lines)).encode(), "index.html": page}
    return built_site(floor, self_host=False)


def measure(lab, urls, slowdown):
    samples = defaultdict(list)
    for name in [*urls] * RUNS:
        script = WATCH + FIRST_PEG if name == "tapped" else WATCH
        with tempfile.TemporaryDirectory() as profile:
            # The browser is restarted, since a running one keeps the compiled interpreter.
            for which in ("first", "return"):
                with lab.tab(slowdown, script, profile) as page:
                    lab.network.bytes_sent = 0
                    samples[name, which].append(visit(page, urls[name]))
                    if name == "tapped":
                        for moment, ms in page.evaluate(MOMENTS).items():
                            samples[moment, which].append(ms)
                    if name != "stock":
                        page.evaluate("whenOffline")
                        page.goto("about:blank")  # Leaving caches the picture.
                    samples[name, which, "kB"].append(lab.network.bytes_sent / 1000)
    return {key: median(values) for key, values in samples.items()}


def main():
    sites = {
        "game": built_site(read_sources(), self_host=False),
        "floor": floor_site(read_sources()),
        "stock": STOCK_SITE,
    }
    with open_lab() as lab:
        urls = {name: lab.network.publish(name, site) for name, site in sites.items()}
        if AGAINST:
            urls[AGAINST] = lab.publish_commit(AGAINST)
        urls["tapped"] = urls["game"]  # Apart, since the yardsticks get no tap to take over.
        for setup, (slowdown, lab.network.bits_per_second, lab.network.latency) in SETUPS.items():
            if slowdown not in SLOWDOWNS:
                continue
            print(f"\n{setup}, median of {RUNS}", flush=True)
            ms = measure(lab, urls, slowdown)
            for which in ("first", "return"):
                for name in YARDSTICKS:
                    title = f"Python takes input, {which} visit, against {name}"
                    report(title, ms["game", which], ms[name, which])
                report("First peg against first paint", ms["peg", which], ms["paint", which])
                report("Longest freeze against the start", ms["freeze", which], ms["game", which])
            report("Download, offline copy included", ms["game", "first", "kB"], MOST_KB, 1, "kB")


if __name__ == "__main__":
    main()
