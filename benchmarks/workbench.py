"""Times the workbench in headless Chromium: how soon its page is usable, and how soon Stop reaches a driver.

Run this on an idle machine, after `make install`, with `chromium` on the PATH.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Browser, Page, expect, sync_playwright

from premotor.driver import Frame, Trajectory, simulator

REPEATS = 5
TIMEOUT_MS = 120_000
STOP_FILE = "stopped-at"
PACE_FILE = "real-time"
"""The driver and the benchmark share these two files, in the server's working folder."""
SERVO_PERIOD = 0.008
"""Seconds between a driver's set-points."""
OBJECT_IS_DRAWN = (
    "() => Object.keys(frames[0].__viserMutable?.nodeRefFromName ?? {}).some((name) => name.startsWith('/objects/'))"
)


class TimedArm:
    """A driver on the simulator. It takes a trajectory's real time while the pace file exists, and records `stop`."""

    def __init__(self) -> None:
        self._arm = simulator(seed=1)

    def joints(self) -> NDArray[np.float64]:
        return self._arm.joints()

    def grip(self, width: float) -> float:
        return self._arm.grip(width)

    def fingers(self) -> float:
        return self._arm.fingers()

    def observe(self) -> Frame:
        return self._arm.observe()

    def follow(self, trajectory: Trajectory) -> None:
        end = time.monotonic() + trajectory.times[-1]
        while Path(PACE_FILE).exists() and time.monotonic() < end:
            time.sleep(SERVO_PERIOD)
        self._arm.follow(trajectory)

    def stop(self) -> None:
        if not Path(STOP_FILE).exists():
            Path(STOP_FILE).write_text(str(time.time()))
        self._arm.stop()


@contextmanager
def serving(folder: Path, *options: str) -> Iterator[str]:
    """Start the workbench in a folder, and yield its address."""
    command = [sys.executable, "-m", "premotor", "chat", "--web", *options]
    environment = os.environ | {"PREMOTOR_HOME": str(folder / "home")}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[1]
        finally:
            server.terminate()


def time_loading(browser: Browser, address: str) -> tuple[float, float]:
    """Return the seconds until a request can be sent, and until the 3D view has its objects, with an empty cache."""
    with browser.new_context() as context:
        page = context.new_page()
        started = time.perf_counter()
        page.goto(address, wait_until="commit")
        page.wait_for_function("() => document.querySelector('#suggestions button')", polling=10, timeout=TIMEOUT_MS)
        usable = time.perf_counter() - started
        page.wait_for_function(OBJECT_IS_DRAWN, polling=10, timeout=TIMEOUT_MS)
        return usable, time.perf_counter() - started


def time_stop(page: Page, folder: Path) -> float:
    """Approve whatever a request needs up to its plan, and return the seconds from a click on Stop to the driver."""
    approve = page.get_by_role("button", name="Approve")
    expect(page.locator("#send")).to_be_enabled()
    page.locator("#words").fill("move the apple 3 cm to the left")
    page.locator("#words").press("Enter")
    expect(approve).to_be_enabled()
    if not page.locator("#steps li").count():  # The arm must first be freed from the last stop.
        approve.click()
        expect(page.locator("#steps li").first).to_be_visible()
        expect(approve).to_be_enabled()
    (folder / STOP_FILE).unlink(missing_ok=True)
    (folder / PACE_FILE).touch()
    approve.click()
    page.wait_for_function("() => document.getElementById('stage').textContent.endsWith('moving')", timeout=TIMEOUT_MS)
    page.get_by_role("button", name="Stop").hover()
    page.mouse.down()
    page.wait_for_timeout(300)
    clicked = time.time()
    page.mouse.up()
    expect(page.locator("#dialogue li").last).to_contain_text("stopped on request")
    (folder / PACE_FILE).unlink()
    return float((folder / STOP_FILE).read_text()) - clicked


def print_row(name: str, seconds: list[float], aim: str = "") -> None:
    print(f"| {name} | {statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f}) | {aim} |")


def main() -> None:
    """Print the rows of a Markdown table."""
    if not (executable := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("chromium is not on the PATH")
    expect.set_options(timeout=TIMEOUT_MS)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), playwright.chromium.launch(executable_path=executable)
        with serving(folder) as address:
            time_loading(browser, address)
            usable, drawn = zip(*(time_loading(browser, address) for _ in range(REPEATS)), strict=True)
        print_row("The workbench takes a request, on a warm server", list(usable), "At most 2 s")
        print_row("Its 3D view has the objects", list(drawn))
        with serving(folder, "--robot", f"{__file__}:TimedArm") as address:
            page = browser.new_page()
            page.goto(address)
            stops = [time_stop(page, folder) for _ in range(REPEATS)]
        print_row("A click on Stop reaches the driver", stops, "At most 0.2 s")


if __name__ == "__main__":
    main()
