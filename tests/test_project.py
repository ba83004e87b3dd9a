"""What holds the project together: import direction, generated files and true docs."""

import ast
import doctest
import re
import sys
from graphlib import TopologicalSorter

import pytest

from game.host.maintain import stale_files
from game.host.markup import linked_files
from game.host.sources import PACKAGE, PAGE
from tests.chromium import launch_options

LAYERS = ["steps", "rules", "solver", "app", "web", "host"]
ROOMS = ["text", "playing", "kinds", "riddles", "storage", "coach", "practice", "progress"]
ROOMS += ["routes", "commands", "actions", "frame", "shell", "days", "desk"]
ROOMS += ["chores", "keeping", "screens", "anywhere", "turn", "session", "mornings"]
BROWSER = {"js", "pyodide", "pyscript"}
DOCS = [PAGE / "README.md", *sorted((PAGE / "docs").glob("*.md"))]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import."
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def graph():
    """The modules that each module of the game imports: also for types, and inside functions."""
    paths = {
        ".".join(path.relative_to(PAGE).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
    }
    return {
        module: {name if name in paths else name.rpartition(".")[0] for name in imports(path)}
        & paths.keys()
        for module, path in paths.items()
    }


def test_no_import_runs_in_a_circle_among_files_or_the_folders_of_the_app(graph):
    folders = {}
    for module, imported in graph.items():
        own, *others = (folder_of(name) for name in (module, *imported))
        if own.startswith("game.app."):
            folders.setdefault(own, set()).update(set(others) - {own})
    # A circle raises an error that names it.
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()
    assert "game.app.screens.dialogs" in TopologicalSorter(folders).static_order()


def folder_of(module):
    return module if (PAGE / module.replace(".", "/")).is_dir() else module.rpartition(".")[0]


def test_a_room_of_the_app_imports_only_those_before_it(graph):
    room = {name: ROOMS.index(name.split(".")[2]) for name in graph if name.startswith("game.app.")}
    assert [(a, b) for a in room for b in graph[a] if room.get(b, 0) > room[a]] == []


def test_only_the_wiring_of_the_page_knows_the_session(graph):
    knowing = {module for module, imported in graph.items() if "game.app.session" in imported}
    # The host takes a session's first frame, for the first paint.
    assert knowing == {"game.web.main", "game.web.page", "game.host.boot_data", "game.app.mornings"}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    paths = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    names = [name.split(".") for path in paths for name in imports(path)]
    below = LAYERS[: LAYERS.index(layer) + 1]
    assert paths
    assert {name[1] for name in names if name[0] == "game"} <= set(below)
    outside = {name[0] for name in names} - sys.stdlib_module_names - {"game"}
    assert outside <= (BROWSER if layer == "web" else set())


def test_generated_files_are_up_to_date():
    assert list(stale_files()) == [], "Run: python3 -m game.host.maintain generate"


def test_every_stylesheet_is_used(sources):
    assert {name for name in sources if name.startswith("static/styles/")} <= set(
        linked_files(sources["index.html"])
    )


def test_styles_need_nothing_that_the_oldest_browsers_lack(sources):
    """These came after Chrome 112, Firefox 113 or Safari 16.4, and their rules would be dropped."""
    newer = re.compile(
        rb":has\(|light-dark\([^)]|subgrid|@scope|@starting-style|\(from |&[ .:\[]"
        rb"|text-decoration: [^;]* "  # As a shorthand with several values.
    )
    assert [name for name in sources if name.endswith(".css") and newer.search(sources[name])] == []


def test_pages_will_serve_files_that_begin_with_an_underscore():
    assert (PAGE / ".nojekyll").is_file()


def test_python_examples_in_the_docs_are_true():
    text = "".join(path.read_text("utf-8") for path in DOCS)
    assert "```python" not in text, "Write examples as pycon blocks, so that they are run."
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, "docs", None, 0)
    )
    assert (failed, attempted > 10) == (0, True)


def test_links_in_the_docs_lead_somewhere():
    links = [
        path.parent / target
        for path in DOCS
        for target in re.findall(r"\]\((?!https:)([^)#]+)", path.read_text("utf-8"))
    ]
    assert set(DOCS[1:]) <= set(links)
    assert [link for link in links if not link.exists()] == []


def test_with_no_chromium_on_the_path_the_tests_take_playwrights_whole_browser(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("CHROMIUM", raising=False)
    assert launch_options()["channel"] == "chromium"


def test_no_class_is_more_than_two_below_its_base():
    parents = {
        node.name: [base.id for base in node.bases if isinstance(base, ast.Name)]
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    }

    def depth(name):
        return max((1 + depth(parent) for parent in parents[name] if parent in parents), default=0)

    assert depth("GameScreen") == 2
    assert [name for name in parents if depth(name) > 2] == []
