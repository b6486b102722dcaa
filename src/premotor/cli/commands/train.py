"""`premotor train`: train one of the shipped networks again, or a baseline."""

import importlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import click

from premotor.cli.output import EXIT_SUCCESS, create_progress_bar
from premotor.cli.parsing import Command, Option
from premotor.cli.shared_options import out_option
from premotor.cli.value_types import COUNT, FOLDER
from premotor.core.errors import InputError
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import MIN_SIZE
from premotor.llm.grid import MAX_SIZE
from premotor.session.options import check_seed
from premotor.session.paths import ensure_writable

Setting = int | str | None
"""The value of one field of a training recipe."""


@dataclass(frozen=True)
class _Network:
    """A network that can be trained.

    Attributes:
        module: Has the `Recipe` class, the `train` function and perhaps a `recipe` function that builds the former.
        usage: The flags that use the trained weights, up to their folder.
        options: The options that apply to it, besides `_COMMON_OPTIONS`.
    """

    module: str
    usage: str
    options: tuple[str, ...] = ()


_COMMON_OPTIONS = ("steps", "seed")
_BASELINE_OPTIONS = ("task", "objects", "scenes")
_NETWORKS = {
    "planner": _Network("premotor.training.planner.recipe", "--model embedded:", ("base", "batch")),
    "analyzer": _Network("premotor.training.analyzer.recipe", "--analyzer-model embedded:"),
    "inpainter": _Network("premotor.training.pictures.inpainter", "--generator diffusion:"),
    "policy": _Network("premotor.training.pictures.policy", "--policy "),
    "transporter": _Network(
        "premotor.training.pictures.transporter", "--method transporter --policy ", _BASELINE_OPTIONS
    ),
    "cliport": _Network("premotor.training.pictures.cliport", "--method cliport --policy ", _BASELINE_OPTIONS),
    "grid": _Network(
        "premotor.training.grid",
        "--planner model --model embedded:",
        ("base", "batch", "without", "size", "full", "epochs"),
    ),
    "grid-variants": _Network("premotor.training.grid_variants", "--planner model --model embedded:", ("batch",)),
}


class _T5Option(Option):
    section = "Options for planner and grid"


class _BaselineOption(Option):
    section = "Options for transporter and cliport"


class _GridOption(Option):
    section = "Options for grid"


@click.command("train", cls=Command)
@click.argument("network", type=click.Choice(_NETWORKS), metavar="NETWORK")
@out_option("the weights", "runs/NETWORK")
@click.option("--steps", type=COUNT, help="How many batches to train on. Default: as for the shipped weights.")
@click.option("--seed", type=int, metavar="N", help="The random seed. Default: 0.")
@click.option("--base", cls=_T5Option, metavar="NAME", help="Start from another T5 model.")
@click.option("--batch", cls=_T5Option, type=COUNT, help="The number of examples in a batch.")
@click.option(
    "--task", cls=_BaselineOption, type=click.Choice(("bowls", "packing")), help="What to learn. Default: bowls."
)
@click.option("--objects", cls=_BaselineOption, type=FOLDER, help="A folder of meshes to pack.")
@click.option("--scenes", cls=_BaselineOption, type=COUNT, help="How many episodes are demonstrated. Default: 100.")
@click.option("--without", cls=_GridOption, type=click.Choice(GAMES), metavar="GAME", help="Leave one game out.")
@click.option(
    "--size",
    cls=_GridOption,
    type=click.IntRange(MIN_SIZE, MAX_SIZE),
    metavar="N",
    help="Train on grids of this size alone. Default: several sizes.",
)
@click.option("--full", cls=_GridOption, is_flag=True, default=None, help="Tune every weight, not only an adapter.")
@click.option("--epochs", cls=_GridOption, type=COUNT, help="Make N passes over the paper's 800 puzzles for each game.")
def command(network: str, out: str | None, **settings: Setting) -> int:
    """Train a network: planner, analyzer, inpainter, policy, grid, grid-variants, transporter or cliport.

    The first five ship with Premotor. If training is interrupted, the same command continues from the last checkpoint.
    """
    given = {name: value for name, value in settings.items() if value is not None}
    check_seed(given.get("seed", 0))
    for name in given:
        if name not in (*_COMMON_OPTIONS, *_NETWORKS[network].options):
            raise InputError(f"--{name} does not apply to the {network}")
    if "steps" in given and "epochs" in given:
        raise InputError("give --steps or --epochs, not both")
    if "objects" in given:
        given["objects"] = str(Path(str(given["objects"])).resolve())
    folder = ensure_writable(Path(out or f"runs/{network}"))
    train_network(network, folder, given)
    print(f"Use it with: {_NETWORKS[network].usage}{folder}")
    return EXIT_SUCCESS


def train_network(network: str, out: Path, settings: Mapping[str, Setting]) -> None:
    """Train a network with a progress bar, continuing from any checkpoint in `out`.

    Args:
        network: Its name on the command line.
        out: The folder for the weights and the checkpoints.
        settings: The fields of its recipe that differ from the defaults.
    """
    from premotor.training import checkpoints

    module = importlib.import_module(_NETWORKS[network].module)
    build_recipe = getattr(module, "recipe", module.Recipe)
    recipe = build_recipe(**settings)
    with create_progress_bar() as progress:
        bar = progress.add_task("loading", total=getattr(recipe, "total", recipe.steps))

        def on_step(step: int, loss: float) -> None:
            progress.update(bar, completed=step, description=f"loss {loss:.2f}")
            if step % checkpoints.SAVE_INTERVAL == 0:
                progress.console.print(f"step {step}: loss {loss:.2f}; checkpoint saved", highlight=False)

        module.train(recipe, out, on_step)
