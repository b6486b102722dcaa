"""The forms of command line that scripts rely on. These tests parse a line, and run no command."""

import shlex
import subprocess
import sys

import click
import pytest

from premotor.cli.main import COMMANDS, cli, main

GRID_COMMANDS = ["grid generate", "grid solve", "grid score", "grid show"]

ACCEPTED = [
    ("run hi", {"request": "hi", "method": "multitalk", "seed": 0, "style": "goals", "approve": False, "answers": ()}),
    ("run --yes --seed 3 hi --json", {"request": "hi", "approve": True, "seed": 3, "as_json": True}),
    ("run hi --seed=3 --scene=a=b.yaml --out=", {"seed": 3, "scene": "a=b.yaml", "out": ""}),
    ("run hi --seed 1 --seed 2", {"seed": 2}),
    ("run hi --seed -1 --timeout -0.2", {"seed": -1, "timeout": -0.2}),
    ("run hi --answer -0.2 --answer '-0.2, 0.4' --answer=--yes", {"answers": ("-0.2", "-0.2, 0.4", "--yes")}),
    ("run hi --answer '' --answer -", {"answers": ("", "-")}),
    ("run '-5 cm to the left' --yes", {"request": "-5 cm to the left", "approve": True}),
    ("run -0.2", {"request": "-0.2"}),
    ("run --yes -- --json", {"request": "--json", "approve": True, "as_json": False}),
    ("run hi --camera realistic --hide-meshes", {"camera": "realistic", "hide_meshes": True}),
    ("run hi --method plan-diffuser --generator sd:a,b --policy p", {"generator": "sd:a,b", "policy": "p"}),
    ("run hi --method my.lab:build --detector own.py:Finder", {"method": "my.lab:build", "detector": "own.py:Finder"}),
    ("run hi --model m --base-url http://localhost:8000/v1", {"model": "m", "base_url": "http://localhost:8000/v1"}),
    ("run hi --thread abc --database postgresql://db", {"thread": "abc", "database": "postgresql://db"}),
    ("chat --web --port 8000 --scene s.yaml", {"web": True, "port": 8000, "scene": "s.yaml"}),
    ("threads --json", {"as_json": True, "database": None}),
    ("resume abc", {"thread": "abc", "reject": None, "edit": None}),
    ("resume abc --reject", {"reject": ""}),
    ("resume abc --reject --json", {"reject": "", "as_json": True}),
    ("resume --reject --json abc", {"thread": "abc", "reject": ""}),
    ("resume abc --reject 'too far' --yes", {"reject": "too far", "approve": True}),
    ("resume --reject=far abc", {"thread": "abc", "reject": "far"}),
    ("resume abc --reject -0.2", {"reject": "-0.2"}),
    ("resume abc --reject '- use the bowl'", {"reject": "- use the bowl"}),
    ("resume abc --edit '2: 0.4, 0.1 -> 0.6, -0.2'", {"edit": "2: 0.4, 0.1 -> 0.6, -0.2"}),
    ("detect dir", {"folder": "dir", "capture": None, "names": ()}),
    ("detect --capture dir", {"folder": None, "capture": "dir"}),
    ("detect dir --find 'red mug' pot --json", {"names": ("red mug", "pot"), "as_json": True}),
    ("detect dir --find mug pot --find=pan --find lid", {"names": ("mug", "pot", "pan", "lid")}),
    ("detect --find=mug dir", {"folder": "dir", "names": ("mug",)}),
    ("detect --find mug pot -- dir", {"folder": "dir", "names": ("mug", "pot")}),
    ("conform --yes my.arm:Arm", {"robot": "my.arm:Arm", "approve": True}),
    ("doctor --model m --base-url u --json", {"model": "m", "base_url": "u", "as_json": True}),
    ("eval multitalk", {"suite": "multitalk", "seed": 0, "episodes": None, "method": None, "tasks": ()}),
    ("eval --task T1 --task T2 multitalk --episodes 2", {"tasks": ("T1", "T2"), "episodes": 2}),
    ("eval all --price 2.5,10 --concurrency 8 --rate 300", {"price": (2.5, 10.0), "concurrency": 8, "rate": 300.0}),
    ("eval grid --decode raw --size 7 --rounds 1", {"decode": "raw", "size": 7, "rounds": 1}),
    ("eval logic --method progprompt --ablation full", {"method": "progprompt", "ablation": "full"}),
    ("report a b --out c --price '.5, 1'", {"folders": ("a", "b"), "out": "c", "price": (0.5, 1.0)}),
    ("replay dir T1 0", {"folder": "dir", "task": "T1", "index": 0}),
    ("replay dir T1 -1", {"index": -1}),
    ("train planner", {"network": "planner", "steps": None, "seed": None, "full": None}),
    ("train grid --full --epochs 25 --size 20 --without hop", {"full": True, "size": 20, "without": "hop"}),
    ("grid generate", {"games": (), "count": 1000, "size": 5, "seed": 0, "unsolvable": 0.0}),
    ("grid generate --game hop --game teleport --unsolvable .5", {"games": ("hop", "teleport"), "unsolvable": 0.5}),
    ("grid solve --planner model p.jsonl --beam 2", {"file": "p.jsonl", "planner": "model", "beam": 2}),
    ("grid score p.jsonl --json", {"file": "p.jsonl", "as_json": True}),
    ("grid show p.jsonl --id -3 --png p.png", {"puzzle_id": "-3", "png": "p.png"}),
]

REFUSED = [
    ("", "give a COMMAND: run, chat"),
    ("rnu hi", 'did you mean "run"'),
    ("--bogus", "see premotor --help"),
    ("run", "REQUEST"),
    ("run swap them", "extra argument (them) (see premotor run --help)"),
    ("run hi --scen s.yaml", "--scene"),
    ("run hi -x", "-x"),
    ("run hi --scene", "--scene needs a value"),
    ("run hi --answer --yes", "--answer needs a value"),
    ("run hi --yes=no", "does not take a value (see premotor run --help)"),
    ("run hi --seed one", "--seed"),
    ("run hi --style poems", "primitives"),
    ("resume --reject abc", "THREAD"),
    ("detect dir --find", "--find needs a value"),
    ("eval", "SUITE"),
    ("eval nosuch", "multitalk"),
    ("eval multitalk --rate 0", "above 0"),
    ("report", "DIR"),
    ("replay dir T1 first", "INDEX"),
    ("train grid --size 21", "--size"),
    ("grid", "give a COMMAND: generate, solve, score, show (see premotor grid --help)"),
    ("grid slove", "solve"),
    ("grid solve p.jsonl", "--planner"),
]


def parse(line):
    words = shlex.split(line)
    command, context = cli, click.Context(cli, **cli.context_settings)
    while isinstance(command, click.Group):
        command = command.get_command(context, words.pop(0))
    return command.make_context(command.name, words, parent=context).params


@pytest.mark.parametrize(("line", "expected"), ACCEPTED)
def test_a_command_line_is_read(line, expected):
    params = parse(line)
    assert {name: params[name] for name in expected} == expected


@pytest.mark.parametrize(("line", "words"), REFUSED)
def test_bad_usage_gets_one_line_and_status_2(line, words, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert err.startswith("premotor: ") and words in err


@pytest.mark.parametrize("command", ["", *COMMANDS, *GRID_COMMANDS])
@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_every_command_has_help(command, flag, capsys):
    assert main([*command.split(), flag]) == 0
    assert capsys.readouterr().out.startswith(f"Usage: premotor {command}")


def test_help_is_shown_whatever_else_the_line_holds(capsys):
    assert main(["run", "--bogus", "--help"]) == 0
    assert "Options for Plan Diffuser" in capsys.readouterr().out


@pytest.mark.parametrize("flag", ["--version", "--vers"])
def test_the_version_is_printed(flag, capsys):
    assert main([flag]) == 0
    name, version = capsys.readouterr().out.split()
    assert name == "premotor" and version[0].isdigit()


def test_help_imports_nothing_heavy():
    lines = [[*command.split(), "--help"] for command in ("", *COMMANDS, *GRID_COMMANDS)]
    code = f"import sys; from premotor.cli.main import main; list(map(main, {lines})); print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    loaded = set(output.splitlines()[-1].split())
    assert not {"torch", "mujoco", "langgraph", "langchain_core", "transformers", "scipy", "numpy", "rich"} & loaded
