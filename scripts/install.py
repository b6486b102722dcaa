"""Installs Premotor into the environment of the Python that runs this, for `make demo` and `make install`.

Usage: `python scripts/install.py demo|all`. "demo" installs the main job alone, and "all" adds the other methods, the
extras and the tools for testing.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
PIP = [sys.executable, "-m", "pip", "install", "--quiet"]
USED_BY_A_RUN = (
    "premotor.cli.commands.run",
    "premotor.cli.terminal",
    "premotor.session.lifecycle",
    "premotor.llm.decoding",
    "premotor.llm.analyzer.judge",
    "premotor.reports.run_report",
    "premotor.tools.perception.open_detector",
    "huggingface_hub.file_download",
)
"""Importing these compiles what a run uses. Compiling all of every library would add 270 MB."""


def list_demo_requirements() -> list[str]:
    """Return the project's dependencies, without those that the main job does not need."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    left_out = settings["tool"]["premotor"]["not-in-demo"]
    return [entry for entry in settings["project"]["dependencies"] if re.split(r"[^\w-]", entry)[0] not in left_out]


def needs_cpu_torch() -> bool:
    """Return whether pip would otherwise fetch several gigabytes of CUDA libraries for a machine with no GPU."""
    return sys.platform == "linux" and not shutil.which("nvidia-smi") and not find_spec("torch")


def install_cpu_torch(options: list[str]) -> None:
    """Install torch's CPU build: from pip's own indexes if they have it, and otherwise from PyTorch's, through uv."""
    (torch,) = re.findall(r"^torch==\S+", CONSTRAINTS.read_text(encoding="utf-8"), re.MULTILINE)
    if subprocess.run([*PIP, *options, "--no-deps", f"{torch}+cpu"], capture_output=True, check=False).returncode == 0:
        return
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*PIP, "--target", folder, "uv"], check=True)
        uv = [Path(folder, "bin", "uv"), "pip", "install", "--quiet", "--python", sys.executable]
        if subprocess.run([*uv, "--no-deps", "--torch-backend", "cpu", torch], check=False).returncode:
            fix = f"{sys.executable} -m pip install {torch}"
            sys.exit(f"Could not fetch torch's CPU build. To take the far larger CUDA build, run {fix} and try again.")


def install(is_demo: bool) -> None:
    """Install the demo's packages, or all of them, and the clone itself as an editable package."""
    options = ["--constraint", str(CONSTRAINTS), *(["--no-compile"] if is_demo else [])]
    if needs_cpu_torch():
        install_cpu_torch(options)
    if is_demo:
        subprocess.run([*PIP, *options, *list_demo_requirements()], check=True)
    project = ["--no-deps", "--editable", str(ROOT)] if is_demo else ["--editable", f"{ROOT}[dev]"]
    subprocess.run([*PIP, *options, *project], check=True)

    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run([sys.executable, "-c", f"import {', '.join(USED_BY_A_RUN)}"], env=environment, check=True)
    if not is_demo:  # An earlier install of the demo left its packages uncompiled.
        folders = [ROOT / "src", *filter(lambda path: path.endswith("site-packages"), sys.path)]
        subprocess.run([sys.executable, "-m", "compileall", "-qq", "-j0", *folders], capture_output=True, check=False)


if __name__ == "__main__":
    if sys.argv[1:] not in (["demo"], ["all"]):
        sys.exit(__doc__)
    try:
        install(is_demo=sys.argv[1] == "demo")
    except subprocess.CalledProcessError as error:
        sys.exit(f"The installation failed, with exit status {error.returncode}; the message above says why.")
