"""The command line's arguments and help."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from premotor.cli.commands import grid as grid_commands
from premotor.core.errors import InputError
from premotor.envs.grid.games import GAMES
from premotor.session import options

SUITES = (
    *("multitalk", "everyday", "rehearsal", "analyzer", "perception", "objects", "logic", "safeguards", "grid"),
    *(
        "bowls-seen",
        "bowls-unseen",
        "packing-seen",
        "packing-unseen",
        "horizon",
        "blocks",
        "subgoals",
        "captures",
        "unseen",
        "all",
    ),
)
TRAINED = {
    "planner": ("--model embedded:", ("base", "batch")),
    "inpainter": ("--generator diffusion:", ()),
    "policy": ("--policy ", ()),
    "transporter": ("--method transporter --policy ", ("task", "objects")),
    "grid": ("--planner model --model embedded:", ("base", "batch", "without", "size", "full", "epochs")),
}
"""The flag that uses each kind of weights, and the options that it takes besides the steps and the seed."""


_ABLATIONS = "planner+analyzer, planner+simulator, planner and no-solver; or single-shot and memory, for Plan Diffuser"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"premotor {version('premotor')}")
        parser.exit()


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number from 1 up')
    return int(text)


def _rate(text: str) -> float:
    if not re.fullmatch(r"\d+\.?\d*", text) or not float(text):
        raise argparse.ArgumentTypeError(f'"{text}" is not a number above 0')
    return float(text)


def _prices(text: str) -> tuple[float, float]:
    if not (found := re.fullmatch(r"(\d*\.?\d+), ?(\d*\.?\d+)", text)):
        raise argparse.ArgumentTypeError(f'"{text}" must be two prices for a million tokens, such as 2.5,10')
    return float(found[1]), float(found[2])


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """An unknown option is named with the help of its own command."""
    args, unknown = _parser().parse_known_args(argv)
    if unknown:
        command = getattr(args, "command", "grid")
        raise InputError(f"unrecognized arguments: {' '.join(unknown)} (see premotor {command} --help)")
    return args


def _parser() -> argparse.ArgumentParser:
    """The parsed arguments name their `command`; those of `grid` hold their `action` instead."""
    printing, person, model, seeing, kept, table, pricing = (_Parser(add_help=False) for _ in range(7))
    pricing.add_argument("--price", type=_prices, metavar="IN,OUT", help="of a million tokens in and out, for the cost")
    kept.add_argument(
        "--database", metavar="URL", help="keep threads in PostgreSQL (default: PREMOTOR_DATABASE, or files)"
    )
    printing.add_argument(
        "--json", action="store_true", help="print the result as JSON, and nothing else, on standard output"
    )
    person.add_argument("--yes", action="store_true", help="approve a plan that passed every check")
    person.add_argument(
        "--answer", action="append", default=[], metavar="TEXT", help="answer the next question; may repeat"
    )
    model.add_argument("--seed", type=int, default=0, metavar="N", help="draws the scene (default: 0)")
    model.add_argument("--model", metavar="PROVIDER:NAME", help="a LangChain chat model (default: the embedded one)")
    model.add_argument("--base-url", metavar="URL", help="an OpenAI-compatible server that serves --model")
    model.add_argument("--timeout", type=float, metavar="SECONDS", help="for one call to the model (default: 120)")
    seeing.add_argument(
        "--objects", metavar="DIR", help="a folder of meshes or photos, which join the built-in objects"
    )
    seeing.add_argument("--detector", metavar="NAME", help="default, default+sam[:SAM] or grounded-sam[:DINO,SAM]")
    diffuser = model.add_argument_group("for Plan Diffuser")
    diffuser.add_argument(
        "--generator", metavar="NAME", help="diffusion (default), diffusion:DIR, cut-paste or sd:CHECKPOINT,CONTROLNET"
    )
    diffuser.add_argument("--policy", metavar="DIR", help="a policy that you trained (default: the shipped one)")

    table.add_argument("--method", default="multitalk", help="multitalk (default) or plan-diffuser")
    table.add_argument("--scene", metavar="FILE", help="a YAML or JSON scene (default: objects placed by --seed)")
    table.add_argument("--capture", metavar="DIR", help="plan on a camera's pictures, with no robot")
    table.add_argument("--robot", metavar="MODULE:CLASS", help="your arm's driver, in place of the simulator")
    table.add_argument("--camera", choices=options.CAMERAS, help="the simulated FR3's camera (default: exact)")
    table.add_argument(
        "--hide-meshes", action="store_true", default=None, help="perceive and rehearse with no model of any object"
    )
    table.add_argument(
        "--style", default="goals", choices=options.STYLES, help="what the planner writes (default: goals)"
    )
    table.add_argument("--out", metavar="DIR", help="the folder for the HTML report (default: runs)")
    table.add_argument("--thread", metavar="ID", help="go on with this thread's table and history")

    root = _Parser(prog="premotor", description="Tell a robot arm what to do in plain words.")
    root.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = root.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, about: str, *parents: _Parser) -> Any:
        sub = commands.add_parser(name, help=about, description=about, parents=parents, allow_abbrev=False)
        sub.set_defaults(command=name)
        return sub

    about = "plan a request, rehearse it, and move the arm once approved"
    run = command("run", about, table, model, seeing, person, kept, printing)
    run.add_argument("request", help='what to do, such as "swap the apple and the soup can"')

    chat = command("chat", "talk about one table, at the terminal or in a browser", table, model, seeing, kept)
    chat.add_argument("--yes", action="store_true", help="approve each plan that passes every check")
    chat.add_argument("--web", action="store_true", help="serve a page on this machine's loopback address")
    chat.add_argument("--port", type=_count, metavar="N", help="for --web (default: the first free one from 7860)")

    command("threads", "list the threads, the latest first", kept, printing)

    resume = command("resume", "continue a thread that is waiting or was cut short", person, kept, printing)
    resume.add_argument("thread")
    resume.add_argument(
        "--reject", nargs="?", const="", metavar="REASON", help="turn the plan down; a reason goes to the planner"
    )
    resume.add_argument(
        "--edit", metavar="CHANGE", help='change a step of Plan Diffuser\'s: "2: words" or "2: X, Y -> X, Y"'
    )

    detect = command("detect", "list the objects in a camera's pictures", seeing, printing)
    detect.add_argument("folder", nargs="?", metavar="DIR", help="a colour image, a depth image and camera.yaml")
    detect.add_argument("--capture", metavar="DIR", help="the same")
    detect.add_argument(
        "--find", action="extend", nargs="+", default=[], metavar="WORDS", help='names to look for, such as "red mug"'
    )
    detect.add_argument("--out", metavar="DIR", help="the folder for the picture of the detections (default: runs)")

    conform = command("conform", "test a driver against the Robot interface; this moves the arm")
    conform.add_argument("robot", metavar="MODULE:CLASS")
    conform.add_argument("--yes", action="store_true", help="the space round the arm is clear, and it may move")

    doctor = command(
        "doctor", "check rendering, the weights and the model's server, and say how to mend each", printing
    )
    for flag, metavar in (("--model", "PROVIDER:NAME"), ("--base-url", "URL")):
        doctor.add_argument(flag, metavar=metavar, help="as for run")

    evaluate = command(
        "eval", "score a model on a suite; the same command and --out resumes", model, seeing, pricing, printing
    )
    evaluate.add_argument("suite", choices=SUITES, metavar="SUITE", help=", ".join(SUITES))
    evaluate.add_argument("--episodes", type=_count, metavar="N", help="for each task (default: the suite's own)")
    evaluate.add_argument("--out", metavar="DIR", help="the folder for episodes.jsonl (default: a new one in runs)")
    evaluate.add_argument("--task", action="append", metavar="NAME", help="only this task; may repeat (default: all)")
    evaluate.add_argument("--capture", metavar="DIR", help="the labelled captures of the captures suite")
    evaluate.add_argument("--size", type=_count, metavar="N", help="of the grid suite's puzzles (default: 5)")
    evaluate.add_argument("--ablation", metavar="NAME", help=f"one of {_ABLATIONS}")
    evaluate.add_argument("--method", metavar="NAME", help="a baseline: progprompt or code-as-policies; transporter")
    scale = evaluate.add_argument_group("for speed")
    scale.add_argument("--workers", type=_count, metavar="N", help="processes, each with one thread")
    scale.add_argument("--ray", metavar="ADDRESS", help="play on a Ray cluster, with a worker for each core")
    scale.add_argument("--concurrency", type=_count, metavar="N", help="episodes at once, for a hosted model")
    scale.add_argument("--rate", type=_rate, metavar="N", help="the most calls a minute to a hosted model")
    grid_commands.add_planner_options(evaluate, _count)

    report = command("report", "compare evaluations with each other and with the papers", pricing)
    report.add_argument("folders", nargs="+", metavar="DIR", help="an evaluation's folder, or one that holds several")
    report.add_argument("--out", metavar="DIR", help="the folder for report.html and tables.md (default: runs/report)")

    replay = command("replay", "write the run report of a logged episode, with no call to its model")
    replay.add_argument("folder", metavar="DIR")
    replay.add_argument("task")
    replay.add_argument("index", type=int, help="from 0")

    train = command("train", "rebuild shipped weights; the same command resumes after a kill")
    train.add_argument("what", choices=list(TRAINED))
    train.add_argument("--out", metavar="DIR", help="the folder for the weights (default: runs/planner, and so on)")
    train.add_argument(
        "--steps", type=_count, metavar="N", help="batches (default: as many as for the shipped weights)"
    )
    train.add_argument("--seed", type=int, metavar="N")
    t5 = train.add_argument_group("for planner and grid")
    t5.add_argument("--base", metavar="NAME", help="another T5 model")
    t5.add_argument("--batch", type=_count, metavar="N", help="examples in a batch")
    blind = train.add_argument_group("for transporter")
    blind.add_argument("--task", choices=("bowls", "packing"), help="(default: bowls)")
    blind.add_argument("--objects", type=lambda folder: str(Path(folder).resolve()), metavar="DIR", help="to pack")
    grid = train.add_argument_group("for grid")
    grid.add_argument("--without", choices=GAMES, metavar="GAME", help="leave one game out")
    grid.add_argument("--size", type=int, choices=range(3, 21), metavar="N", help="this size alone (default: several)")
    grid.add_argument("--full", action="store_true", default=None, help="tune every weight, not an adapter")
    grid.add_argument("--epochs", type=_count, metavar="N", help="pass N times over the paper's 800 puzzles a game")
    grid_commands.add_commands(commands.add_parser("grid", help="path-planning puzzles on a grid"), _count)
    return root
