"""The `premotor` command. Imports are late, so that help and input errors are instant."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NoReturn

from premotor.app import api, grid_commands, store
from premotor.app.result import EXIT_STATUS, Result
from premotor.envs.grid.games import GAMES
from premotor.errors import InputError, ModelError

SUITES = (
    *("multitalk", "everyday", "rehearsal", "analyzer", "perception", "grid"),
    *("bowls-seen", "bowls-unseen", "packing-seen", "packing-unseen", "horizon", "blocks", "subgoals"),
)
_INTERRUPTED = 130
_TRAINED = {
    "planner": ("--model embedded:", ("base", "batch")),
    "inpainter": ("--generator diffusion:", ()),
    "policy": ("--policy ", ()),
    "grid": ("--planner model --model embedded:", ("base", "batch", "without", "size", "full", "epochs")),
}
"""The flag that uses each kind of weights, and the options that it takes besides the steps and the seed."""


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


def _parser() -> argparse.ArgumentParser:
    printing, person, model, kept, table = (_Parser(add_help=False) for _ in range(5))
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
    diffuser = model.add_argument_group("for Plan Diffuser")
    diffuser.add_argument("--objects", metavar="DIR", help="a folder of meshes, which join the built-in objects")
    diffuser.add_argument(
        "--generator", metavar="NAME", help="diffusion (default), diffusion:DIR, cut-paste or sd:CHECKPOINT,CONTROLNET"
    )
    diffuser.add_argument("--policy", metavar="DIR", help="a policy that you trained (default: the shipped one)")

    table.add_argument("--method", default="multitalk", help="multitalk (default) or plan-diffuser")
    table.add_argument("--scene", metavar="FILE", help="a YAML or JSON scene (default: objects placed by --seed)")
    table.add_argument("--style", default="goals", choices=api.STYLES, help="what the planner writes (default: goals)")
    table.add_argument("--out", metavar="DIR", help="the folder for the HTML report (default: runs)")
    table.add_argument("--thread", metavar="ID", help="go on with this thread's table and history")

    parser = _Parser(prog="premotor", description="Tell a robot arm what to do in plain words.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Callable[[Any], int], about: str, *parents: _Parser) -> Any:
        sub = commands.add_parser(name, help=about, description=about, parents=parents, allow_abbrev=False)
        sub.set_defaults(action=action)
        return sub

    about = "plan a request, rehearse it, and move the arm once approved"
    run = command("run", _run, about, table, model, person, kept, printing)
    run.add_argument("request", help='what to do, such as "swap the apple and the soup can"')

    chat = command("chat", _chat, "talk about one table, at the terminal or in a browser", table, model, kept)
    chat.add_argument("--yes", action="store_true", help="approve each plan that passes every check")
    chat.add_argument("--web", action="store_true", help="serve a page on this machine's loopback address")
    chat.add_argument("--port", type=_count, metavar="N", help="for --web (default: the first free one from 7860)")

    command("threads", _threads, "list the threads, the latest first", kept, printing)

    resume = command("resume", _resume, "continue a thread that is waiting or was cut short", person, kept, printing)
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
    evaluate.add_argument("--task", action="append", metavar="NAME", help="only this task; may repeat (default: all)")
    evaluate.add_argument("--size", type=_count, metavar="N", help="of the grid suite's puzzles (default: 5)")
    grid_commands.add_planner_options(evaluate, _count)

    train = command("train", _train, "rebuild shipped weights; the same command resumes after a kill")
    train.add_argument("what", choices=list(_TRAINED))
    train.add_argument("--out", metavar="DIR", help="the folder for the weights (default: runs/planner, and so on)")
    train.add_argument(
        "--steps", type=_count, metavar="N", help="batches (default: as many as for the shipped weights)"
    )
    train.add_argument("--seed", type=int, metavar="N")
    t5 = train.add_argument_group("for planner and grid")
    t5.add_argument("--base", metavar="NAME", help="another T5 model")
    t5.add_argument("--batch", type=_count, metavar="N", help="examples in a batch")
    grid = train.add_argument_group("for grid")
    grid.add_argument("--without", choices=GAMES, metavar="GAME", help="leave one game out")
    grid.add_argument("--size", type=int, choices=range(3, 21), metavar="N", help="this size alone (default: several)")
    grid.add_argument("--full", action="store_true", default=None, help="tune every weight, not an adapter")
    grid.add_argument("--epochs", type=_count, metavar="N", help="pass N times over the paper's 800 puzzles a game")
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


def _options(args: Any) -> dict[str, Any]:
    names = ("scene", "seed", "model", "base_url", "timeout", "style", *api.DIFFUSER_OPTIONS)
    return {name: getattr(args, name) for name in names}


def _run(args: Any) -> int:
    where = args.method, args.out, args.thread, args.database
    return _converse(args, lambda person: api.start(person, args.request, *where, **_options(args)))


def _chat(args: Any) -> int:
    if args.web and (args.thread or args.yes):
        raise InputError("--web takes neither --thread nor --yes: each tab has its own table, and buttons to approve")
    if args.port and (not args.web or args.port > 65535):
        raise InputError("--port is for --web, and goes up to 65535")
    if args.web:
        try:
            from premotor.app.web import serve
        except ImportError as error:
            raise store.missing_extra("web", "--web") from error
        serve(args.method, args.out, args.database, _options(args), args.port)
        return 0
    if args.thread:
        api.refuse_changes(
            store.at(args.database).record(args.thread), {**_options(args), "method": args.method, "out": args.out}
        )
    thread = args.thread or api.create(args.method, args.out, args.database, **_options(args))
    from premotor.app.chat import chat

    chat(thread, args.database, args.yes)
    return 0


def _threads(args: Any) -> int:
    from premotor.app.listing import rows, table

    found = rows(store.at(args.database).records())
    print(json.dumps(found) if args.json else table(found))
    return 0


def _resume(args: Any) -> int:
    return _converse(args, lambda person: api.proceed(person, args.thread, None, args.database))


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
    flag, own = _TRAINED[args.what]
    given = {
        name: value for name in ("steps", "seed", *_TRAINED["grid"][1]) if (value := getattr(args, name)) is not None
    }
    if other := [name for name in given if name not in ("steps", "seed", *own)]:
        raise InputError(f"--{other[0]} does not apply to the {args.what}")
    if args.steps and args.epochs:
        raise InputError("give --steps or --epochs, not both")
    out = store.writable(Path(args.out or f"runs/{args.what}"))
    train(args.what, out, given)
    print(f"Use it with: {flag}{out}")
    return 0
