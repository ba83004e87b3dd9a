"""Finding a Chromium for the tests, and starting it quietly."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# This takes the place of Playwright's own list. The address bar's pop-ups cost each new window more
# than a second of processor time.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,LensOverlay,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,"
    "Translate,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch"
)
QUIET = [
    f"--disable-features={UNWANTED_FEATURES}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# For tests, which start the game a hundred times. Benchmarks leave these out.
THRIFTY = [
    # Optimising WebAssembly in the background costs a short test more than it gains.
    "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
    # Each profile would start a second process for pages, and never use it.
    f"--disable-features={UNWANTED_FEATURES},SpareRendererForSitePerProcess",
    # This stills the browser's own window. Playwright tells each page whether to move.
    "--force-prefers-reduced-motion",
]


def system_chromium():
    """$CHROMIUM, or the first on PATH. None leaves Playwright to use its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options(flags=()):
    # The channel is Playwright's whole Chromium. Its default, a shell, ignores preferences.
    path = system_chromium()
    return ({"executable_path": path} if path else {"channel": "chromium"}) | {
        "args": [*QUIET, *flags]
    }
