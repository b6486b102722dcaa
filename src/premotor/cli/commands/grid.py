"""`premotor grid`: generate, solve, score and show."""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from premotor.core.errors import InputError
from premotor.envs.grid import files
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import SPLITS, generate, split
from premotor.envs.grid.puzzle import Cell, Puzzle, written
from premotor.envs.grid.search import shortest_path
from premotor.language.wording import sentence
from premotor.llm.grid import DECODINGS, check_size, tuned_folder
from premotor.prompts.grid import ORDERS, STRATEGIES
from premotor.prompts.grid_answers import find_path
from premotor.reports import grid_drawing
from premotor.session import options, store
from premotor.tools.grid.validator import MEASURES, has_jump, judge, walk

PLANNER_OPTIONS = ("decode", "beam", "strategy", "order", "rounds")


def add_commands(grid: Any, count: Callable[[str], int]) -> None:
    commands = grid.add_subparsers(required=True, metavar="COMMAND")

    def command(action: Callable[[Any], int], about: str) -> Any:
        sub = commands.add_parser(action.__name__.strip("_"), help=about, description=about, allow_abbrev=False)
        sub.set_defaults(action=action)
        if action is not _generate:
            sub.add_argument("file", type=Path, help="puzzles as JSON Lines, or one of PPNL's single-goal files")
        if action in (_solve, _score):
            sub.add_argument("--json", action="store_true", help="print a JSON line for each puzzle, and no table")
        return sub

    making = command(_generate, "write train, validation and test puzzles")
    making.add_argument("--out", type=Path, default="runs/grid", metavar="DIR", help="(default: runs/grid)")
    making.add_argument("--game", action="append", choices=GAMES, metavar="NAME", help="may repeat (default: all nine)")
    making.add_argument("--count", type=count, default=1000, metavar="N", help="for each game (default: 1000)")
    making.add_argument("--size", type=count, default=5, metavar="N", help="from 3 to 100 (default: 5)")
    making.add_argument("--seed", type=int, default=0, metavar="N")
    making.add_argument("--unsolvable", type=float, default=0.0, metavar="SHARE", help="from 0 (the default) to 1")

    solving = command(_solve, "find a path for each puzzle")
    solving.add_argument("--planner", required=True, choices=["dijkstra", "model"])
    solving.add_argument(
        "--model", metavar="PROVIDER:NAME", help="a chat model, or embedded:DIR (default: the tuned T5)"
    )
    solving.add_argument("--base-url", metavar="URL", help="an OpenAI-compatible server that serves --model")
    solving.add_argument("--timeout", type=float, metavar="SECONDS", help="for one call to the model (default: 120)")
    add_planner_options(solving, count)

    command(_score, "judge each puzzle's answer by the paper's six measures")
    showing = command(_show, "draw a puzzle with its answer, or with Dijkstra's path if it has none")
    showing.add_argument("--id", help="the puzzle (default: the first)")
    showing.add_argument("--png", type=Path, metavar="FILE", help="also save a picture")


def add_planner_options(parser: Any, count: Callable[[str], int]) -> None:
    tuned = parser.add_argument_group("for the tuned grid model")
    tuned.add_argument("--decode", choices=DECODINGS, help="uniform is the baseline with no model (default: legal)")
    tuned.add_argument("--beam", type=count, metavar="N", help="paths kept while decoding legal moves (default: 4)")
    chat = parser.add_argument_group("for a chat model on grid puzzles")
    chat.add_argument("--strategy", choices=STRATEGIES, help="(default: chain-of-thought)")
    chat.add_argument("--order", choices=ORDERS, help="of the worked examples (default: plain-first)")
    chat.add_argument("--rounds", type=count, metavar="N", help="answers at most (default: 3)")


def _generate(args: Any) -> int:
    targets = {name: args.out / f"{name}.jsonl" for name in SPLITS}
    made = {
        name: generate(GAMES[name], args.count, args.size, args.seed, args.unsolvable) for name in args.game or GAMES
    }
    contents = {name: "".join(_line(name, game, made[game]) for game in made) for name in SPLITS}
    if other := [
        file for name, file in targets.items() if file.exists() and file.read_bytes() != contents[name].encode()
    ]:
        raise InputError(f"{other[0]} holds other puzzles; choose another --out")
    store.writable(args.out)
    for name, file in targets.items():
        file.write_bytes(contents[name].encode())
    print(f"Per cent of shortest paths with a special move. Wrote {', '.join(map(str, targets.values()))}")
    _table(
        SPLITS,
        {game: [[has_jump(p, path) for p, path in split(made[game], s) if path] for s in SPLITS] for game in made},
    )
    return 0


def _line(name: str, game: str, solved: Any) -> str:
    lines = []
    for index, (puzzle, path) in enumerate(split(solved, name)):
        solution = {"shortest": path and len(path) - 1, "solution": path and written(path)}
        fields = {"format": files.FORMAT, "id": f"{game}-{name}-{index}", **puzzle.to_dict(), **solution}
        lines.append(json.dumps(fields | {"description": puzzle.describe()}) + "\n")
    return "".join(lines)


def _solve(args: Any) -> int:
    options.check_options(0, args.timeout)
    if args.planner == "dijkstra" and args.model:
        raise InputError("--planner dijkstra takes no --model")
    entries = files.read_puzzles(args.file)
    if args.planner == "dijkstra" and (args.decode or args.beam):
        print("premotor: --decode and --beam have no effect on --planner dijkstra", file=sys.stderr)
    plan = shortest_path if args.planner == "dijkstra" else _modelled(args, entries)
    paths = ((entry, plan(entry.puzzle)) for entry in entries)
    if not args.json:
        _summary((entry.puzzle, path) for entry, path in paths)
    for entry, path in paths:
        print(json.dumps({"id": entry.id, "path": path}), flush=True)
    return 0


def _modelled(args: Any, entries: list[files.Entry]) -> Callable[[Puzzle], list[Cell] | None]:
    settings = planner_settings(args, max(entry.puzzle.size for entry in entries))
    from premotor.graphs.grid import graph

    return lambda puzzle: graph.solve(puzzle, settings)["path"]


def planner_settings(args: Any, size: int) -> Any:
    """The grid graph's settings, checked before anything heavy is imported."""
    given = {name: value for name in PLANNER_OPTIONS if (value := getattr(args, name)) is not None}
    tuned = not args.base_url and tuned_folder(args.model)
    if wrong := [name for name in given if (name in ("decode", "beam")) != bool(tuned)]:
        raise InputError(f"--{wrong[0]} is for {'a chat model, given by --model' if tuned else 'the tuned T5'}")
    if args.decode == "raw" and (args.beam or 1) > 1:
        raise InputError("--decode raw is one greedy answer, and takes no --beam")
    if tuned:
        check_size(size)
    from premotor.graphs.grid.graph import Settings

    given |= {"model": args.model, "base_url": args.base_url, "timeout": args.timeout, "max_rounds": args.rounds}
    return Settings(**{name: value for name, value in given.items() if value is not None and name != "rounds"})


def _score(args: Any) -> int:
    entries = files.read_puzzles(args.file)
    if not args.json and not any(entry.answer for entry in entries):
        raise InputError(f'no puzzle in {args.file} has an "answer" to score')
    paths = ((entry, find_path(entry.answer, entry.puzzle)) for entry in entries)
    if not args.json:
        _summary((entry.puzzle, path) for entry, path in paths)
    for entry, path in paths:
        print(json.dumps({"id": entry.id, **judge(entry.puzzle, path)}))
    return 0


def _show(args: Any) -> int:
    if not (entry := next((e for e in files.read_puzzles(args.file) if args.id in (None, str(e.id))), None)):
        raise InputError(f'{args.file} has no puzzle with the id "{args.id}"')
    puzzle = entry.puzzle
    path = (find_path(entry.answer, puzzle) if entry.answer else shortest_path(puzzle)) or []
    absent = "the answer holds no path" if entry.answer else "the goal cannot be reached"
    verdict = sentence(
        walk(puzzle, path).fault or f"the path reaches the goal in {len(path) - 1} actions" if path else absent
    )
    if args.png:
        grid_drawing.save_picture(puzzle, path, verdict, args.png)
    print(puzzle.game.rules, grid_drawing.text(puzzle, path), grid_drawing.LEGEND, verdict, sep="\n")
    return 0


def _summary(answers: Iterable[tuple[Puzzle, Any]]) -> None:
    """The measures are of the solvable puzzles alone."""
    judged, hopeless = [], []
    for puzzle, path in answers:
        if shortest_path(puzzle):
            judged.append((puzzle.game.name, judge(puzzle, path)))
        else:
            hopeless.append(not path or len(path) < 2)
    games = [*dict.fromkeys(name for name, _ in judged), "all"]
    _table(MEASURES, {g: [[flags[m] for name, flags in judged if g in (name, "all")] for m in MEASURES] for g in games})
    if hopeless:
        print(f"Left out: {len(hopeless)} with no solution, of which {sum(hopeless)} rightly got no path.")


def _table(columns: Iterable[str], rows: dict[str, list[list[bool]]]) -> None:
    """Each cell is the per cent of its flags that hold."""
    print(f"{'game':<17}", *(f"{column:>10}" for column in columns))
    for name, cells in rows.items():
        print(f"{name:<17}", *(f"{100 * fmean(flags):>10.1f}" if flags else f"{'-':>10}" for flags in cells))
