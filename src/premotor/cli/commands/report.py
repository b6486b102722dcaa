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
    from premotor.reports.comparison import write_comparison

    page, tables = write_comparison([Path(folder) for folder in folders], Path(out or _DEFAULT_OUT), price)
    print(f"report: {page}\ntables: {tables}")
    return EXIT_SUCCESS
