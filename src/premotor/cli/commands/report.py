"""`premotor report`: compare evaluations."""

from pathlib import Path

import click

from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.shared_options import out_option, price_option
from premotor.cli.value_types import FOLDER

_DEFAULT_OUT = "runs/report"


@click.command("report", cls=Command)
@click.argument("folders", type=FOLDER, nargs=-1, required=True, metavar="DIR...")
@out_option("report.html and tables.md", _DEFAULT_OUT)
@price_option
def command(folders: tuple[str, ...], out: str | None, price: tuple[float, float] | None) -> int:
    """Compare evaluations with each other and with the papers.

    Each DIR is the folder of one evaluation, or a folder that holds several.
    """
    from premotor.evals import comparison_tables
    from premotor.reports.comparison import write_comparison

    paths = [Path(folder) for folder in folders]
    page, tables = write_comparison(paths, Path(out or _DEFAULT_OUT), price)
    for runs in comparison_tables.group_by_suite(comparison_tables.find_runs(paths)).values():
        for run in runs[1:]:
            if difference := comparison_tables.compare_runs(runs[0], run):
                print(f"{run.folder} against {runs[0].folder}: {difference.describe()}")
    print(f"report: {page}\ntables: {tables}")
    return EXIT_SUCCESS
