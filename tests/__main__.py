"""`python3 -m tests`: sets up all that the checks need, and runs them.

python3 -m tests                    linters, the type checker and all tests
python3 -m tests quick              the same, without the tests that need a browser
python3 -m tests pytest ARGS...     some of the tests
python3 -m tests browsers           the main paths in Firefox and WebKit
python3 -m tests benchmark [NAME]   startup, play, coach, progress, lists, and if named, strength
python3 -m tests screenshot         renew the README's picture
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.chromium import system_chromium

ROOT = Path(__file__).parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command, check=True):
    print("$", *command, flush=True)
    program = shutil.which(str(command[0])) or sys.exit(f"{command[0]} is needed, but not found.")
    status = subprocess.run([program, *command[1:]], cwd=ROOT).returncode
    if status and check:
        sys.exit(status)
    return status == 0


def module(*command, check=True):
    return run(PYTHON, "-m", *command, check=check)


def together(*tasks):
    """Each needs only one core, or waits for the network. The first failure ends the command."""
    with ThreadPoolExecutor(len(tasks)) as pool:
        for running in [pool.submit(task) for task in tasks]:
            running.result()


def install_python_tools(pins):
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    module("pip", "install", "--quiet", *pins)


def install_tools():
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["test"]
    wanted = "\n".join([*pins, (ROOT / "package-lock.json").read_text("utf-8")])
    stamp = ENVIRONMENT / "installed.txt"
    if stamp.is_file() and stamp.read_text("utf-8") == wanted and (ROOT / "node_modules").is_dir():
        return
    together(
        partial(install_python_tools, pins), partial(run, "npm", "ci", "--no-audit", "--no-fund")
    )
    stamp.write_text(wanted, "utf-8")


def install_debians_chromium():
    if not system_chromium() and shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq", check=False)
        run("apt-get", "install", "-y", "-qq", "chromium", check=False)


def install_tools_and_chromium():
    together(install_tools, install_debians_chromium)
    if not system_chromium() and not module("playwright", "install", "chromium", check=False):
        sys.exit("No Chromium was found or could be installed. Install one, or set $CHROMIUM.")


def lint_and_build():
    module("ruff", "check")
    module("ruff", "format", "--check")
    run("npx", "biome", "ci", "--error-on-warnings")
    # The runtime and the bytecode are cached, so no process of the tests need make its own.
    with tempfile.TemporaryDirectory() as folder:
        module("game", "build", folder)


def check(*pytest_options):
    together(partial(module, "mypy"), lint_and_build)
    # A browser test often waits for a frame, so one more process fills the gaps.
    processes = min(4, (os.cpu_count() or 1) + 1)
    # tests/conftest.py makes the groups and sets their order.
    sharing = f"--numprocesses={processes}", "--dist=loadgroup", "--no-loadscope-reorder"
    module("pytest", *sharing, *pytest_options)


def in_other_browsers():
    display = [] if os.environ.get("DISPLAY") else ["xvfb-run", "--auto-servernum"]
    run(*display, PYTHON, "-m", "pytest", "-v", "tests/browser/other_browsers.py")


def benchmark(names):
    for name in names or ["startup", "play", "coach", "progress", "lists"]:
        module(f"tools.benchmarks.{name}")


def main(arguments):
    match arguments:
        case []:
            task = check
        case ["quick"]:
            task = partial(check, "--ignore=tests/browser")
        case ["pytest", *_]:
            task = partial(module, *arguments)
        case ["browsers"]:
            task = in_other_browsers
        case ["benchmark", *names]:
            task = partial(benchmark, names)
        case ["screenshot"]:
            task = partial(module, "tools.screenshot")
        case _:
            sys.exit(__doc__)
    os.environ["PYTHONUTF8"] = "1"  # On Windows, text files are otherwise read as ANSI.
    if arguments == ["quick"]:
        install_tools()
    else:
        install_tools_and_chromium()
    task()


main(sys.argv[1:])
