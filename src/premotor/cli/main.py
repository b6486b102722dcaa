"""The `premotor` command. Imports are late, so that help and input errors are instant."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from premotor.cli.arguments import TRAINED, parse
from premotor.core.errors import InputError, ModelError, RobotError
from premotor.session import options as api
from premotor.session import store
from premotor.session.result import EXIT_STATUS, Result

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = parse(argv)
        actions = {
            "run": _run,
            "chat": _chat,
            "threads": _threads,
            "resume": _resume,
            "detect": _detect,
            "conform": _conform,
            "doctor": _doctor,
            "eval": _evaluate,
            "report": _report,
            "replay": _replay,
            "train": _train,
        }
        return int(args.action(args) if "action" in args else actions[args.command](args))
    except (InputError, ModelError, RobotError) as error:
        print("premotor:", *str(error).split(), file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        print("premotor: stopped", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _options(args: Any) -> dict[str, Any]:
    names = ("scene", "seed", "model", "base_url", "timeout", "style", "capture", "robot", "camera", "hide_meshes")
    return {name: getattr(args, name) for name in (*names, *api.PART_OPTIONS)}


def _run(args: Any) -> int:
    where = args.method, args.out, args.thread, args.database
    return _converse(args, lambda person: api.start(person, args.request, *where, **_options(args)))


def _chat(args: Any) -> int:
    if args.web and (args.thread or args.yes or args.robot):
        raise InputError(
            "--web takes none of --thread, --yes and --robot: each tab has its own table, and buttons to approve"
        )
    if args.port and (not args.web or args.port > 65535):
        raise InputError("--port is for --web, and goes up to 65535")
    if args.web:
        try:
            from premotor.web import serve
        except ImportError as error:
            raise store.missing_extra("web", "--web") from error
        serve(args.method, args.out, args.database, _options(args), args.port)
        return 0
    if args.thread:
        api.refuse_changes(
            store.at(args.database).record(args.thread), {**_options(args), "method": args.method, "out": args.out}
        )
    thread = args.thread or api.create(args.method, args.out, args.database, **_options(args))
    from premotor.cli.commands.chat import chat

    chat(thread, args.database, args.yes)
    return 0


def _threads(args: Any) -> int:
    from premotor.cli.commands.threads import rows, table

    found = rows(store.at(args.database).records())
    print(json.dumps(found) if args.json else table(found))
    return 0


def _resume(args: Any) -> int:
    return _converse(args, lambda person: api.proceed(person, args.thread, None, args.database))


def _converse(args: Any, job: Callable[[Any], Result]) -> int:
    from premotor.cli.terminal import Terminal, printable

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
    if result.outcome == "planned":
        plain += f"\ntrajectory: {result.trajectory['json']}, and the same in .csv"
    print(json.dumps(result.to_dict()) if args.json else plain)
    return EXIT_STATUS[result.outcome]


def _detect(args: Any) -> int:
    if not args.folder and not args.capture and args.find[1:] and Path(args.find[-1]).is_dir():
        args.folder = args.find.pop()  # It follows the names: detect --find NAME DIR.
    if bool(args.folder) == bool(args.capture):
        raise InputError("give one capture folder (see premotor detect --help)")
    options = api.checked_options({**vars(args), "capture": args.folder or args.capture})
    from premotor.cli.commands.detect import detect

    with redirect_stdout(sys.stderr):
        found, text = detect(options, args.find, Path(args.out or "runs"))
    print(json.dumps(found) if args.json else text)
    return 0


def _conform(args: Any) -> int:
    from premotor.robots.drivers.loading import checked_driver, connected

    name = checked_driver(args.robot)
    if not args.yes:
        raise InputError("the test moves the arm and its fingers above the table; clear the space, and add --yes")
    from premotor.session.conformance import findings, sight

    failures = 0
    for what, fault in findings(connected(name).driver):
        print(f"FAILED  {what}: {fault}" if fault else f"ok      {what}", flush=True)
        failures += bool(fault)
    if not failures:
        print(sight(connected(name).driver))
    return 1 if failures else 0


def _doctor(args: Any) -> int:
    from premotor.cli.commands.doctor import examine

    found = []
    for finding in examine(args.model, args.base_url):
        found.append(finding._asdict())
        if not args.json:
            print(finding, flush=True)
    if args.json:
        print(json.dumps(found))
    return 1 if any(finding["status"] == "failed" for finding in found) else 0


def _evaluate(args: Any) -> int:
    api.check_options(args.seed, args.timeout)
    from premotor.cli.commands.evaluate import evaluate
    from premotor.cli.commands.evaluate_all import evaluate_all

    with redirect_stdout(sys.stderr):
        summary, table = (evaluate_all if args.suite == "all" else evaluate)(args)
    print(json.dumps(summary) if args.json else table)
    return 1 if summary["errors"] else 0


def _report(args: Any) -> int:
    from premotor.reports.comparison import write_comparison

    page, tables = write_comparison(list(map(Path, args.folders)), Path(args.out or "runs/report"), args.price)
    print(f"report: {page}\ntables: {tables}")
    return 0


def _replay(args: Any) -> int:
    from premotor.cli.commands.replay import replay

    file, same = replay(Path(args.folder), args.task, args.index)
    if not same:
        print("premotor: the replay ended otherwise than the log; the code or its weights differ", file=sys.stderr)
    print(f"report: {file}")
    return 0 if same else 1


def _train(args: Any) -> int:
    from premotor.cli.commands.train import train

    api.check_options(args.seed or 0, None)
    flag, own = TRAINED[args.what]
    given = {
        name: value
        for name in ("steps", "seed", *TRAINED["grid"][1], *TRAINED["transporter"][1])
        if (value := getattr(args, name)) is not None
    }
    if other := [name for name in given if name not in ("steps", "seed", *own)]:
        raise InputError(f"--{other[0]} does not apply to the {args.what}")
    if args.steps and args.epochs:
        raise InputError("give --steps or --epochs, not both")
    out = store.writable(Path(args.out or f"runs/{args.what}"))
    train(args.what, out, given)
    print(f"Use it with: {flag}{out}")
    return 0
