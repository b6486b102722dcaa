"""`premotor eval`: score a model on a suite. The work is in `premotor.cli.evaluation`."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from typing import cast

import click

from premotor.cli.evaluation.options import SUITE_GROUPS, EvalOptions
from premotor.cli.grid_options import grid_planner_options
from premotor.cli.output import EXIT_FAILURE, EXIT_SUCCESS, print_error
from premotor.cli.parsing import Command, Option
from premotor.cli.shared_options import (
    analyzer_options,
    arm_option,
    bundle,
    json_option,
    model_options,
    out_option,
    perception_options,
    plan_diffuser_options,
    price_option,
    seed_option,
)
from premotor.cli.value_types import COUNT, FOLDER, RATE, Suggested
from premotor.core.errors import InputError
from premotor.evals.ablations import ABLATIONS, MULTITALK_ABLATIONS, PLAN_DIFFUSER_ABLATIONS
from premotor.evals.suites import SUITE_MODULES, resolve_suite
from premotor.session.options import check_seed, check_timeout

_SUITES = (*SUITE_MODULES, *SUITE_GROUPS)


class _SpeedOption(Option):
    section = "Options for speed"


@click.command("eval", cls=Command)
@click.argument(
    "suite",
    type=Suggested(*_SUITES),
    metavar="SUITE",
    help=f"Your own FILE.yaml or FILE.py:NAME, or one of {', '.join(_SUITES)}.",
)
@click.option("--episodes", type=COUNT, help="Episodes for each task. Default: the suite's own number.")
@click.option("--task", "tasks", multiple=True, metavar="NAME", help="Only this task. Can be repeated. Default: all.")
@out_option("episodes.jsonl", "a new one in runs")
@json_option
@click.option("--fail-under", type=float, metavar="SCORE", help="Exit with status 1 if the score, of 100, is lower.")
@seed_option
@model_options
@analyzer_options
@price_option
@click.option(
    "--ablation",
    type=Suggested(*ABLATIONS),
    help=f"For MultiTalk: {', '.join(MULTITALK_ABLATIONS)}. For Plan Diffuser: {' or '.join(PLAN_DIFFUSER_ABLATIONS)}.",
)
@click.option(
    "--method",
    type=Suggested("progprompt", "code-as-policies", "transporter", "cliport", "reference"),
    help="A baseline: progprompt or code-as-policies for the logic suite, or transporter or cliport for Plan "
    "Diffuser's suites. For the workcell and wording suites, reference replays scripted plans in place of a model. "
    "Your own suite takes plan-diffuser too; it and the outside benchmarks take your own FILE.py:NAME.",
)
@perception_options
@arm_option
@click.option("--capture", type=FOLDER, help="The labelled captures for the captures suite.")
@click.option("--size", type=COUNT, help="The size of the grid suite's puzzles. Default: 5.")
@click.option("--workers", cls=_SpeedOption, type=COUNT, help="Run this many processes, each with one thread.")
@click.option("--ray", cls=_SpeedOption, metavar="ADDRESS", help="Run on a Ray cluster, with a worker for each core.")
@click.option("--concurrency", cls=_SpeedOption, type=COUNT, help="Run this many episodes at once on a hosted model.")
@click.option("--rate", cls=_SpeedOption, type=RATE, help="The most calls a minute to a hosted model.")
@plan_diffuser_options
@grid_planner_options
@bundle("options", EvalOptions)
def command(options: EvalOptions, as_json: bool, fail_under: float | None) -> int:
    """Score a model on a suite of episodes.

    If an evaluation is interrupted, the same command with the same --out continues it.
    """
    if options.suite not in SUITE_GROUPS:
        options = replace(options, suite=resolve_suite(options.suite))
    if fail_under is not None and (options.suite in SUITE_GROUPS or not 0 <= fail_under <= 100):
        raise InputError("--fail-under takes a score from 0 to 100, and is for one suite")
    check_seed(options.seed)
    check_timeout(options.timeout)
    from premotor.cli.commands.evaluate_all import evaluate_all
    from premotor.cli.evaluation.single_suite import evaluate_suite

    evaluate = evaluate_all if options.suite in SUITE_GROUPS else evaluate_suite
    with redirect_stdout(sys.stderr):
        output = evaluate(options)
    print(json.dumps(output.fields) if as_json else output.text)
    if fail_under is not None and cast(float, output.fields["score"]) < fail_under:
        print_error(f"the score of {output.fields['score']:g} is under {fail_under:g}")
        return EXIT_FAILURE
    return EXIT_FAILURE if output.errors else EXIT_SUCCESS
