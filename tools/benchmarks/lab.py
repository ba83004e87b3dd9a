"""What the browser benchmarks share: the stand-in network, a browser and the report."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from game.host.runtime import pinned
from tests.browser.network import Network, cdn_files
from tests.chromium import launch_options

PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 600_000
RUNS = int(os.environ.get("RUNS", "7"))
SLOWDOWNS = [int(rate) for rate in os.environ.get("SLOWDOWNS", "1 4").split()]
AGAINST = os.environ.get("AGAINST")  # An earlier commit to compare with, if any.


class Lab:
    def __init__(self, playwright, network):
        self.playwright, self.network = playwright, network

    def publish_commit(self, commit):
        """Publish a commit, built by its own code and with its own runtime. Return its URL."""
        archive = subprocess.check_output(["git", "archive", commit])
        with (
            tempfile.TemporaryDirectory() as folder,
            tarfile.open(fileobj=io.BytesIO(archive)) as tar,
        ):
            tar.extractall(folder, filter="data")
            build, site = [sys.executable, "-m", "game", "build", "site"], Path(folder, "site")
            subprocess.run(build, cwd=folder, check=True, capture_output=True)
            pins = Path(folder, "game/host/runtime.json").read_bytes()
            self.network.files |= cdn_files(*(pinned(name, pins) for name in json.loads(pins)))
            paths = filter(Path.is_file, site.rglob("*"))
            files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
        return self.network.publish("earlier", files)

    @contextmanager
    def tab(self, slowdown=1, script="", profile=None):
        """A tab in a newly started browser, with an empty profile unless one is given."""
        with tempfile.TemporaryDirectory() as empty:
            options = launch_options(self.network.chromium_flags)
            context = self.playwright.chromium.launch_persistent_context(
                profile or empty, viewport=PHONE, locale="en", **options
            )
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(script)
            page = context.pages[0]
            # A browser that has only just started is still busy, and draws its first page late.
            page.goto("data:text/html,<p>Another site")
            page.wait_for_timeout(2000)
            slow_down(page, slowdown)
            yield page
            context.close()


def slow_down(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


@contextmanager
def open_lab():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, Network() as network:
        yield Lab(playwright, network)
        network.shutdown()


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(name, ours, yardstick, limit=None, unit="ms"):
    """Print a figure as a ratio to its yardstick, and whether that is within its limit, if any."""
    ratio = ours / yardstick
    verdict = limit and f"({'within' if ratio <= limit else 'OVER'} the limit of {limit}×)"
    figures = f"{ours:9,.1f} / {yardstick:9,.1f} {unit:2} = {ratio:5.3f}×"
    print(f"{name:52} {figures}  {verdict or ''}", flush=True)
