"""The commands and the Python in the README and the tutorial run, and what any page refers to exists."""

import io
import pkgutil
import re
import shlex
import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest

from premotor.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [
    "README.md",
    "CONTRIBUTING.md",
    *sorted(page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md")),
]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def code_blocks(page, language):
    return [textwrap.dedent(code) for name, code in FENCE.findall(read(page)) if name == language]


def commands(page):
    return [line for block in code_blocks(page, "sh") for line in block.splitlines() if line.startswith("premotor ")]


def prose(page):
    return FENCE.sub("", read(page))


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def clone():
    shutil.copytree(ROOT / "examples", "examples")


@pytest.fixture
def shell(clone, monkeypatch, capsys):
    """Run a command line, with `typed` as the keyboard's input. Return its exit status and all that it printed."""

    def run(line, typed=""):
        words = shlex.split(line, comments=True)[1:]
        has_terminal = words[-2:] != ["<", "/dev/null"]
        monkeypatch.setattr("sys.stdin", Keyboard(typed) if has_terminal else io.StringIO())
        status = main(words if has_terminal else words[:-2])
        return status, "".join(capsys.readouterr())

    return run


README_RUNS = [
    ("all the fruit", "yes\n", "done: "),
    ("the mustard", "", "done: "),
    ("how many", "", "answered: "),
    ("so101", "", "done: "),
    ("plan-diffuser", "", "done: "),
    ("--capture", "", "planned: "),
    ("chat", "move the apple 5 cm to the left\nyes\nundo\nyes\n/quit\n", "Done and checked"),
]
"""For each command in turn: a part of it, what the reader types, and what it must print."""


@pytest.mark.usefixtures("no_report")
@pytest.mark.parametrize("index", range(len(README_RUNS)), ids=[part for part, _, _ in README_RUNS])
def test_the_readme_commands(shell, index):
    line, (part, typed, expected) = list(zip(commands("README.md"), README_RUNS, strict=True))[index]
    assert part in line
    status, output = shell(line, typed)
    assert status == 0, output
    assert output.count(expected) >= max(typed.count("yes"), 1), output


@pytest.mark.usefixtures("no_report")
def test_the_tutorial_commands(shell):
    steps = [
        ("doctor", "", 0, ""),
        ("all the fruit", "yes\n", 0, "done: "),
        ("hand me", "", 3, "needs_answer: "),
        ("resume", "", 0, "done: "),
        ("undo", "", 0, "done: "),
        ("threads", "", 0, "undo"),
        ("--find", "", 0, '"purple bottle": cylinder_1\nI see no hammer.'),
        ("--capture examples/capture", "", 0, "planned: "),
        ("detect my_capture", "", 0, "apple_1"),
        ("--capture my_capture", "", 0, "planned: "),
    ]
    shutil.copytree("examples/capture", "my_capture")  # The example's images stand in for the reader's own.
    (camera_file,) = code_blocks("docs/tutorial.md", "yaml")
    Path("my_capture/camera.yaml").write_text(camera_file)
    thread = "THREAD"
    for line, (part, typed, expected_status, expected) in zip(commands("docs/tutorial.md"), steps, strict=True):
        assert part in line
        status, output = shell(line.replace("THREAD", thread), typed)
        assert status == expected_status, f"{line}\n{output}"
        assert expected in output, f"{line}\n{output}"
        if hint := re.search(r"premotor resume (\w+)", output):
            thread = hint[1]


def test_the_readme_python_writes_a_report():
    (code,) = code_blocks("README.md", "python")
    exec(code, names := {})
    assert names["result"].outcome == "done"
    assert Path(names["result"].report).is_file()


@pytest.mark.usefixtures("clone", "no_report")
def test_the_tutorial_python():
    (code,) = code_blocks("docs/tutorial.md", "python")
    exec(code, names := {})
    assert names["result"].outcome == "done"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_lead_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES)
def test_mentioned_paths_exist(page):
    """A path starts at the repository's root, or at one of the package's folders."""
    package = ROOT / "src" / "premotor"
    bases = dict.fromkeys(("src", "tests", "docs", "examples", "benchmarks"), ROOT)
    bases |= {folder.name: package for folder in package.iterdir() if folder.is_dir()}
    for code in re.findall(r"`([^`]+)`", prose(page)) + [block for _, block in FENCE.findall(read(page))]:
        for path, folder in re.findall(r"(?<![\w/.])((\w+)/[\w/.-]*)", code):
            assert folder not in bases or (bases[folder] / path).exists(), path


@pytest.mark.parametrize("page", PAGES)
def test_mentioned_python_names_exist(page):
    for name in set(re.findall(r"(?<![\w/.])premotor(?:\.\w+)+", read(page))):
        pkgutil.resolve_name(name)


@pytest.mark.parametrize(
    "module",
    ["premotor", "premotor.parts", "premotor.driver", "premotor.evaluation", "premotor.grid", "premotor.studio"],
)
def test_the_reference_has_every_public_name(module):
    section = read("docs/usage.md").split(f"### `{module}`\n")[1].split("\n#")[0]
    assert [name for name in pkgutil.resolve_name(module).__all__ if not re.search(rf"`{name}\b", section)] == []


def test_the_safety_page_names_tests_that_exist():
    text = (ROOT / "docs" / "safety.md").read_text()
    files = re.findall(r"`tests/((?:\w+/)*test_\w+\.py)`", text)
    source = "".join((ROOT / "tests" / file).read_text() for file in files)
    names = re.findall(r"`(test_\w+)`", text)
    assert names and [name for name in names if f"def {name}(" not in source] == []


def test_the_results_name_every_table_target_and_each_has_commands():
    targets = set(re.findall(r"`(table-[\w-]+)`", read("docs/results.md")))
    assert targets == set(re.findall(r"^(table-[\w-]+):", read("benchmarks/tables.mk"), re.MULTILINE))

    variables = [f"{name}=given" for name in ("CAPTURES", "YCB", "YCB30", "GSO", "REQUESTS", "MODEL")]
    dry_run = ["make", "--dry-run", "--directory", ROOT, f"TABLES={Path.cwd()}", *variables, *targets]
    output = subprocess.run(dry_run, capture_output=True, text=True, check=True).stdout
    runs = [line for line in output.splitlines() if " --out " in line]
    assert len(runs) > len(targets)
    assert [line for line in runs if ".venv/bin/" not in line] == []
