"""The HTML report of a run, in Chromium."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
from lab import DRIVER, Lab
from PIL import Image
from playwright.sync_api import sync_playwright
from support import Scripted, chromium, make_objects, scene_file

import premotor

MARKUP = "<img src=x onerror=alert(1)></title></script><script>alert(2)</script> {{ 7 * 7 }}"
SOFTWARE_WEBGL = ["--enable-unsafe-swiftshader"]
PHONE = {"width": 360, "height": 740}


@pytest.fixture
def open_report():
    """Return a function that opens a result's report, paused, and checks that it needs no other file."""
    with sync_playwright() as playwright:

        def open_(result, arguments=SOFTWARE_WEBGL, **options):
            browser = playwright.chromium.launch(executable_path=chromium(), args=arguments)
            page, requests, errors = browser.new_page(reduced_motion="reduce", **options), [], []
            page.on("request", lambda request: requests.append(request.url))
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(Path(result.report).as_uri())
            assert [url for url in requests if not url.startswith("data:")] == [Path(result.report).as_uri()]
            assert not errors
            return page

        yield open_


def run(request, replies, *objects, **options):
    return premotor.run(request, scene=scene_file(*objects), model=Scripted(replies=replies), **options)


def screenshot_of_view(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return np.asarray(Image.open(io.BytesIO(page.locator("#view").screenshot())).convert("RGB"), int)


def find_red(pixels):
    """Return the rows and columns of the red pixels."""
    return np.argwhere(pixels[..., 0] > 2 * pixels[..., 1:].max(axis=-1))


def final_positions(page):
    """Return where the bodies that move freely end, in the replay's data."""
    bodies = json.loads(page.text_content("#clip"))["bodies"]
    return np.array([body["poses"][-1][:3] for body in bodies if body["parent"] == 0])


def test_a_finished_run(open_report):
    replies = ["put(apple_1, table)", f'object(wrong_place, "{MARKUP}")', "put(apple_1, center)", "accept"]
    result = run(MARKUP, replies, ("apple", 0.4, 0.2), approve=True)
    page = open_report(result)
    assert page.inner_text("h1") == MARKUP and MARKUP in page.inner_text(".objection")
    assert page.locator("script").count() == 2  # The clip and the viewer.
    assert page.evaluate("[...document.images].every(image => image.naturalWidth >= 400)")

    steps, contacts = (page.locator(f"#events .{kind} span").all_inner_texts() for kind in ("step", "contact"))
    assert [step for step in steps if step.startswith("step")] == [
        f"step {number}, {text}" for number, text in enumerate(result.plan, 1)
    ]
    assert contacts == ["the fingers touch the apple", "the apple touches the table"]
    assert page.locator("#marks i").count() == len(steps) + len(contacts)
    assert np.linalg.norm(final_positions(page) - result.after[0]["position"], axis=1).min() < 0.001

    assert page.is_visible("#view") and page.is_hidden("#still")
    at_start = screenshot_of_view(page)
    page.locator("#events button").last.click()
    at_end = screenshot_of_view(page)
    assert np.linalg.norm(find_red(at_start).mean(axis=0) - find_red(at_end).mean(axis=0)) > 20  # The apple.

    phone = open_report(result, viewport=PHONE)
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    without_webgl = open_report(result, ["--disable-3d-apis"])
    assert without_webgl.is_visible("#still") and without_webgl.is_hidden("#view")
    assert without_webgl.is_hidden("#controls") and without_webgl.is_visible("#events")


def test_a_waiting_plan_replays_its_rehearsal(open_report):
    result = run("move it", ["put(blue_block_1, at(0.5, -0.2))", "accept"], ("blue block", 0.4, 0.2))
    page = open_report(result)
    assert result.outcome == "needs_approval" and page.inner_text("#motion h2") == "The rehearsal"
    assert np.linalg.norm(final_positions(page) - (0.5, -0.2, 0.02), axis=1).min() < 0.005
    page.click("#play")
    page.wait_for_function("() => document.getElementById('time').value > 0")


@pytest.mark.parametrize(
    ("goal", "is_rehearsed"), [("put(blue_block_1, on(orange_1))", True), ("put(blue_block_1, at(0.5, -0.2))", False)]
)
def test_a_declined_run_shows_the_step_that_failed(open_report, goal, is_rehearsed):
    replies = [goal, *["accept"] * is_rehearsed, 'decline("It cannot be done.")']
    result = run("move it", replies, ("blue block", 0.4, 0.2), ("orange", 0.5, -0.2), ("green block", 0.6, 0.1))
    page = open_report(result)
    assert result.outcome == "declined" and page.inner_text("#motion h2") == "The step that failed"
    assert "orange" in page.inner_text("#motion .objection")
    assert page.is_visible("#controls") == is_rehearsed
    assert len(find_red(screenshot_of_view(page))) > 50


def test_the_ur5e_is_replayed_too(open_report):
    result = premotor.run(
        "put the red block in the blue bowl",
        method="plan-diffuser",
        scene=scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.55, -0.2)),
        approve=True,
    )
    page = open_report(result)
    assert result.outcome == "done" and "bowl" in " ".join(page.locator("#events .contact").all_inner_texts())
    assert np.linalg.norm(final_positions(page) - result.after[0]["position"], axis=1).min() < 0.002
    assert len(find_red(screenshot_of_view(page))) > 20


def run_with_a_change(x, y):
    """Move two objects with a driver. The second one is put elsewhere once the first has been set down."""
    lab = Lab(make_objects(("red block", 0.42, 0.2), ("wooden cube", 0.58, 0.15)))
    lab.after("open", 2, lambda: lab.put(1, x, y))
    model = Scripted(replies=["put(red_block_1, at(0.4, -0.2)); put(wooden_cube_1, at(0.58, -0.15))", "accept"])
    return premotor.run("do it", robot=DRIVER, model=model, approve=True)


def test_a_plan_that_was_adjusted_halfway_is_replayed_whole(open_report):
    result = run_with_a_change(0.59, 0.14)
    page = open_report(result)
    assert "rehearsed the same plan again" in page.inner_text("#dialogue")
    steps = page.locator("#events .step span").all_inner_texts()
    assert steps == [f"step {number}, {text}" for number, text in enumerate(result.plan, 1)]
    times = [float(time.removesuffix(" s")) for time in page.locator("#events time").all_inner_texts()]
    assert times == sorted(times)


def test_a_run_has_its_report_though_an_object_has_gone():
    result = run_with_a_change(-3, 3)
    assert result.outcome == "failed" and "The rehearsal" in Path(result.report).read_text()


def test_a_fault_that_was_overcome_is_not_shown_as_the_cause_of_a_refusal():
    replies = ["put(apple_1, at(2, 2))", "put(apple_1, center)", "accept", 'decline("I see no banana.")']
    model = Scripted(replies=replies)
    waiting = premotor.run("move it", scene=scene_file(("apple", 0.4, 0.2)), model=model)
    result = premotor.resume(waiting.thread, reject="use the banana", model=model)
    assert result.outcome == "declined" and "The step that failed" not in Path(result.report).read_text()


def test_no_error_in_the_report_costs_the_result_of_a_motion(monkeypatch):
    monkeypatch.setattr("premotor.reports.run_report.write_report", lambda _: 1 / 0)
    result = run("move it", ["put(apple_1, center)", "accept"], ("apple", 0.4, 0.2), approve=True)
    assert (result.outcome, result.report) == ("done", "") and "The report was not written" in result.message
