"""The options that several commands take, each defined once. Every name here is a decorator for a command."""

import dataclasses
import functools
from collections.abc import Callable

import click

from premotor.cli.parsing import Option
from premotor.cli.value_types import FILE, FOLDER, PRICES, THREAD, Suggested, read_assignments
from premotor.robots.arms.names import BUILTIN_ARMS
from premotor.session.options import CAMERAS, METHODS, STYLES, RunOptions

Callback = Callable[..., int]
Decorator = Callable[[Callback], Callback]

_YOUR_OWN = "Your own is package.module:NAME or FILE.py:NAME."


def combine(*decorators: Decorator) -> Decorator:
    """Join several options into one decorator. The help lists them in the order given."""

    def decorate(callback: Callback) -> Callback:
        for decorator in reversed(decorators):
            callback = decorator(callback)
        return callback

    return decorate


def bundle(name: str, dataclass: type) -> Decorator:
    """Pass a command one dataclass in place of the parameters that are named like its fields.

    Args:
        name: The keyword under which the command receives the dataclass.
        dataclass: A field for which the command has no parameter keeps its default.
    """
    field_names = [field.name for field in dataclasses.fields(dataclass)]

    def decorate(callback: Callback) -> Callback:
        @functools.wraps(callback)
        def call(**params: object) -> int:
            values = {field: params.pop(field) for field in field_names if field in params}
            return callback(**params, **{name: dataclass(**values)})

        return call

    return decorate


def out_option(contents: str, default: str) -> Decorator:
    """Make `--out`, with help that says what goes into the folder and what its default is."""
    return click.option("--out", type=FOLDER, help=f"The folder for {contents}. Default: {default}.")


class _PlanDiffuserOption(Option):
    section = "Options for Plan Diffuser"


video_option = click.option(
    "--video", type=FILE, help="Also save the motion as a video. The name must end in .mp4 or .gif."
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print the result as JSON, and nothing else, on standard output."
)
database_option = click.option(
    "--database", metavar="URL", help="Store threads in PostgreSQL. Default: PREMOTOR_DATABASE, or else files."
)
price_option = click.option(
    "--price", type=PRICES, help="The prices of a million input and a million output tokens, to work out the cost."
)
yes_option = click.option("--yes", "approve", is_flag=True, help="Approve a plan that passed every check.")
answer_option = click.option(
    "--answer", "answers", multiple=True, metavar="TEXT", help="Answer the next question. Can be repeated."
)
seed_option = click.option("--seed", type=int, default=0, metavar="N", help="The random seed. Default: 0.")
model_option = click.option(
    "--model",
    metavar="PROVIDER:NAME",
    help="A LangChain chat model, or embedded:DIR for weights that you trained. Default: the embedded model.",
)
base_url_option = click.option("--base-url", metavar="URL", help="An OpenAI-compatible server that serves --model.")
timeout_option = click.option(
    "--timeout", type=float, metavar="SECONDS", help="The time limit for one call to the model. Default: 120."
)

arm_option = click.option(
    "--arm",
    type=Suggested(*BUILTIN_ARMS),
    help="The arm: fr3, panda, ur5e, so101, or the path of an arm file. Default: the driver's own, or else fr3.",
)
speed_option = click.option(
    "--speed",
    type=float,
    metavar="SHARE",
    help="The share of the arm's speed and acceleration limits to use. Default: 0.4, or 0.1 with a built-in driver.",
)

model_settings_option = click.option(
    "--model-option",
    "model_options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=read_assignments,
    help="An option of a general model, such as temperature=0, max_tokens=2000, vision=true or tools=false. "
    "Can be repeated.",
)
model_options = combine(model_option, base_url_option, timeout_option, model_settings_option)
analyzer_options = combine(
    click.option(
        "--analyzer-model",
        metavar="PROVIDER:NAME",
        help="The analyzer's model, or embedded[:FOLDER]. Default: a general --model, or else the embedded analyzer.",
    ),
    click.option("--analyzer-base-url", metavar="URL", help="As --base-url, for --analyzer-model."),
    click.option(
        "--analyzer-option",
        "analyzer_options",
        multiple=True,
        metavar="NAME=VALUE",
        callback=read_assignments,
        help="As --model-option, for --analyzer-model.",
    ),
)

perception_options = combine(
    click.option("--objects", type=FOLDER, help="A folder of meshes or photos to add to the built-in objects."),
    click.option(
        "--detector",
        type=Suggested("default", "default+sam", "grounded-sam"),
        help=f"The object detector: default, default+sam[:SAM] or grounded-sam[:DINO,SAM]. {_YOUR_OWN}",
    ),
)

plan_diffuser_options = combine(
    click.option(
        "--generator",
        cls=_PlanDiffuserOption,
        type=Suggested("none", "diffusion", "cut-paste"),
        help="What draws the sub-goal pictures for the learned policy: diffusion, which is the paper's form, "
        f"diffusion:DIR, cut-paste or sd:CHECKPOINT,CONTROLNET. Default: none, and geometry alone. {_YOUR_OWN}",
    ),
    click.option(
        "--policy", cls=_PlanDiffuserOption, type=FOLDER, help="A policy that you trained. Default: the shipped one."
    ),
)

thread_options = combine(
    click.option(
        "--method",
        type=Suggested(*METHODS),
        default="multitalk",
        help=f"The planning method: multitalk (the default) or plan-diffuser. {_YOUR_OWN}",
    ),
    click.option("--scene", type=FILE, help="A scene in YAML or JSON. Default: objects placed at random by --seed."),
    click.option("--capture", type=FOLDER, help="Plan on a camera's pictures, with no robot."),
    arm_option,
    click.option(
        "--robot",
        metavar="DRIVER",
        help="A real arm, in place of the simulator: franka://HOST, ur://HOST, so101://DEVICE, ros2://NAMESPACE, or "
        "your own MODULE:CLASS.",
    ),
    speed_option,
    click.option("--camera", type=click.Choice(CAMERAS), help="The simulated camera. Default: exact."),
    click.option(
        "--no-camera-moves",
        "camera_moves",
        flag_value=False,
        default=True,
        help="Look from where the arm is, so that nothing moves before an approval.",
    ),
    click.option("--guess-names", is_flag=True, help="Take the likeliest object for a name, and do not ask or refuse."),
    click.option("--hide-meshes", is_flag=True, help="Perceive and rehearse with no model of any object."),
    click.option(
        "--style", type=click.Choice(STYLES), default="goals", help="What the planner writes. Default: goals."
    ),
    click.option(
        "--skill",
        "skills",
        multiple=True,
        metavar="MODULE:CLASS",
        help="A skill of your own, which a general model may use. Can be repeated.",
    ),
    out_option("the HTML report", "runs"),
    click.option("--thread", type=THREAD, help="Continue with this thread's table, settings and history."),
    seed_option,
    model_options,
    analyzer_options,
    perception_options,
    plan_diffuser_options,
    database_option,
    bundle("options", RunOptions),
)
"""All that sets up a thread, for `run` and `chat`. The command receives `options`, `thread` and `database`."""
