"""The `premotor` command. Imports are late, so that help and input errors are instant."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from premotor.app import api, grid_commands, store
from premotor.app.result import EXIT_STATUS, Result
from premotor.errors import InputError, ModelError

SUITES = (
    *("multitalk", "rehearsal", "analyzer", "perception"),
    *("bowls-seen", "bowls-unseen", "packing-seen", "packing-unseen", "horizon", "blocks", "subgoals"),
)
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number from 1 up')
    return int(text)


def _parser() -> argparse.ArgumentParser:
    printing, person, model = (_Parser(add_help=False) for _ in range(3))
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
    diffuser = model.add_argument_group("for Plan Diffuser")
    diffuser.add_argument("--objects", metavar="DIR", help="a folder of meshes, which join the built-in objects")
    diffuser.add_argument(
        "--generator", metavar="NAME", help="diffusion (default), diffusion:DIR, cut-paste or sd:CHECKPOINT,CONTROLNET"
    )
    diffuser.add_argument("--policy", metavar="DIR", help="a policy that you trained (default: the shipped one)")

    parser = _Parser(prog="premotor", description="Tell a robot arm what to do in plain words.")
    parser.add_argument("--version", action="version", version=f"premotor {version('premotor')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Callable[[Any], int], about: str, *parents: _Parser) -> Any:
        sub = commands.add_parser(name, help=about, description=about, parents=parents, allow_abbrev=False)
        sub.set_defaults(action=action)
        return sub

    run = command("run", _run, "plan a request, rehearse it, and move the arm once approved", model, person, printing)
    run.add_argument("request", help='what to do, such as "swap the apple and the soup can"')
    run.add_argument("--method", default="multitalk", help="multitalk (default) or plan-diffuser")
    run.add_argument("--scene", metavar="FILE", help="a YAML or JSON scene (default: objects placed by --seed)")
    run.add_argument("--style", default="goals", choices=api.STYLES, help="what the planner writes (default: goals)")
    run.add_argument("--out", metavar="DIR", help="the folder for the HTML report (default: runs)")

    resume = command("resume", _resume, "continue a thread that is waiting or was cut short", person, printing)
    resume.add_argument("thread")
    resume.add_argument(
        "--reject", nargs="?", const="", metavar="REASON", help="turn the plan down; a reason goes to the planner"
    )
    resume.add_argument(
        "--edit", metavar="CHANGE", help='change a step of Plan Diffuser\'s: "2: words" or "2: X, Y -> X, Y"'
    )

    evaluate = command("eval", _evaluate, "score a model on a suite", model, printing)
    evaluate.add_argument("suite", choices=SUITES, metavar="SUITE", help=", ".join(SUITES))
    evaluate.add_argument("--episodes", type=_count, metavar="N", help="for each task (default: the suite's own)")
    evaluate.add_argument("--out", metavar="DIR", help="the folder for episodes.jsonl (default: a new one in runs)")

    train = command("train", _train, "rebuild shipped weights; the same command resumes after a kill")
    train.add_argument("what", choices=["planner", "inpainter", "policy"])
    train.add_argument("--out", metavar="DIR", help="the folder for the weights (default: runs/planner, and so on)")
    train.add_argument(
        "--steps", type=_count, metavar="N", help="batches (default: as many as for the shipped weights)"
    )
    train.add_argument("--seed", type=int, metavar="N")
    train.add_argument("--base", metavar="NAME", help="another T5 model for the planner")
    grid_commands.add_commands(commands.add_parser("grid", help="path-planning puzzles on a grid"), _count)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parser().parse_args(argv)
        return int(args.action(args))
    except (InputError, ModelError) as error:
        print("premotor:", *str(error).split(), file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        print("premotor: stopped", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(args: Any) -> int:
    names = ("scene", "seed", "model", "base_url", "timeout", "style", *api.DIFFUSER_OPTIONS)
    options = {name: getattr(args, name) for name in names}
    return _converse(args, lambda person: api.start(person, args.request, args.method, args.out, **options))


def _resume(args: Any) -> int:
    return _converse(args, lambda person: api.proceed(person, args.thread))


def _converse(args: Any, job: Callable[[Any], Result]) -> int:
    from premotor.app.terminal import Terminal, printable

    person = Terminal(args.yes, args.answer, getattr(args, "reject", None), getattr(args, "edit", None))
    try:
        with redirect_stdout(sys.stderr), person:
            result = job(person)
    except KeyboardInterrupt:
        if not person.thread:
            raise
        print(f"premotor: stopped. To go on: premotor resume {person.thread}", file=sys.stderr)
        return _INTERRUPTED
    plain = f"{result.outcome}: {printable(result.message)}\nreport: {result.report}"
    print(json.dumps(result.to_dict()) if args.json else plain)
    return EXIT_STATUS[result.outcome]


def _evaluate(args: Any) -> int:
    from premotor.app.jobs import evaluate

    api.check_options(args.seed, args.timeout)
    with redirect_stdout(sys.stderr):
        summary, table = evaluate(args)
    print(json.dumps(summary) if args.json else table)
    return 1 if summary["errors"] else 0


def _train(args: Any) -> int:
    from premotor.app.jobs import train

    api.check_options(args.seed or 0, None)
    if args.base and args.what != "planner":
        raise InputError("--base applies to the planner alone")
    out = store.writable(Path(args.out or f"runs/{args.what}"))
    train(
        args.what,
        out,
        {name: value for name in ("steps", "seed", "base") if (value := getattr(args, name)) is not None},
    )
    flag = {"planner": "--model embedded:", "inpainter": "--generator diffusion:", "policy": "--policy "}[args.what]
    print(f"Use it with: {flag}{out}")
    return 0
