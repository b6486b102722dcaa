"""The workbench in Chromium, against the real server, simulator and shipped models. The arm moves in real time."""

import json
import re
from pathlib import Path

import pytest
from browser import PHONE, open_browser, workbench
from playwright.sync_api import expect
from support import ROOT, at, free_port, scene_file

import premotor
from premotor.session.paths import home

pytestmark = pytest.mark.drivers

MARKUP = "<img src=x onerror=alert(1)> **hello** [there](x)"
BLOCK, BLUE_BOWL, GREEN_BOWL = (0.4, 0.2), (0.6, -0.2), (0.42, -0.1)


def two_bowls(**limits):
    file = Path(scene_file(("red block", *BLOCK), ("blue bowl", *BLUE_BOWL), ("green bowl", *GREEN_BOWL)))
    file.write_text(json.dumps(json.loads(file.read_text()) | limits))
    return file.name


def thread_of(tab):
    return tab.page.url.rpartition("/threads/")[2]


def near(x, y, within=0.02):
    return f"Math.hypot(x - {x}, y - {y}) < {within}"


def drag_target(tab, step, x, y):
    pin = tab.position_of(f"/targets/{step}/pin/head")
    tab.drag(pin, (x, y, pin[2]))


def test_a_plan_is_made_by_pointing_and_changed_by_dragging_and_outlives_its_server():
    regions = [{"name": "outbox", "x": [0.3, 0.4], "y": [-0.35, -0.25]}]
    zones = [{"name": "laptop", "x": [0.62, 0.75], "y": [0.25, 0.4], "z": [0, 0.1]}]
    port, options = free_port(), ["--scene", two_bowls(regions=regions, keep_out=zones)]
    url = f"http://127.0.0.1:{port}"
    with open_browser(url, expected_errors="WebSocket") as open_tab:  # It is refused while the server is down.
        with workbench(port, *options):
            first = open_tab()
            expect(first["#suggestions"]).to_contain_text(re.compile("put the red block in the (blue|green) bowl"))
            first.wait_for_node("/objects/red_block_1", near(*BLOCK))
            assert {"/points/cloud", "/table/zone 0", "/table/region 0", "/arm/5"} <= set(first.node_names())
            first.page.wait_for_function("() => document.getElementById('picture').naturalWidth > 0")
            assert not list(home().rglob("*")) and not Path("runs").exists()

            first.say("put the block in the bowl", "Which bowl")
            first.click_at((*BLUE_BOWL, 0.01))
            in_bowl = first.wait_for_plan("Put red block 1 in blue bowl 1")
            first.wait_for_node("/targets/1", near(*BLUE_BOWL))
            assert not re.search(r"put\(|I see", first["#dialogue"].inner_text())
            first["#details"].check()
            assert "put(" in first["#dialogue"].inner_text()
            first["#details"].uncheck()

            first["#time"].press("End")
            first.wait_for_node("/objects/red_block_1", near(*BLUE_BOWL, within=0.04))
            first["#play"].click()
            first.wait_for_node("/objects/red_block_1", "z > 0.08")
            first["#play"].click()
            first["#time"].press("Home")

            drag_target(first, 1, 0.68, 0.32)
            expect(first["#objection"]).to_contain_text("laptop")
            assert first.wait_for_plan("in blue bowl 1") == in_bowl

            first.words.fill("7: on the left")
            first.words.press("Enter")
            expect(first["#problem"]).to_contain_text("back in the box")
            expect(first.words).to_have_value("7: on the left")
            first.words.clear()

            second = open_tab(f"/threads/{thread_of(first)}")
            assert second.wait_for_plan() == in_bowl
            first.page.bring_to_front()
            drag_target(first, 1, 0.55, 0.05)
            on_table = first.wait_for_plan(r"at \(0\.5[4-6], 0\.0[4-6]\)", other_than=in_bowl)
            assert second.wait_for_plan(other_than=in_bowl) == on_table
            assert second["#dialogue"].inner_text() == (dialogue := first["#dialogue"].inner_text())
            second.page.close()

            first.words.fill("but gently")
            first.approve.click()
            expect(first["#problem"]).to_contain_text("Nothing was approved")
            first.page.reload()
            assert first.wait_for_plan() == on_table and first.words.input_value() == "but gently"

        expect(first.approve).to_be_disabled()
        with workbench(port, *options):
            assert first.wait_for_plan() == on_table and first["#dialogue"].inner_text() == dialogue
            assert first.words.input_value() == "but gently"
            first.words.clear()
            first.approve.click()
            expect(first["#stage"]).to_contain_text("Step 1 of 1")
            first.wait_for_node("/objects/red_block_1", "z > 0.03")
            first.wait_for_line("Done and checked")
            with first.page.expect_download() as download:
                first.page.get_by_role("link", name="Download the report").click()
            assert "put the block in the bowl" in download.value.path().read_text()
            assert at(premotor.resume(thread_of(first)).after[0], 0.55, 0.05, within=0.02)

            first.page.get_by_role("button", name="Threads").click()
            expect(first["#thread-list a"]).to_have_count(1)
            expect(first["#thread-list a"]).to_have_attribute("href", f"/threads/{thread_of(first)}")


def test_stop_holds_the_arm_and_an_objection_shows_its_objects():
    table = scene_file(("red block", *BLOCK), ("apple", 0.6, -0.2))
    with workbench(free_port(), "--scene", table, "--speed", "0.1") as url, open_browser(url) as open_tab:
        tab = open_tab()
        tab.say("put the block on the apple", "Declined")
        expect(tab["#objection"]).to_be_visible()
        expect(tab["#moment"]).to_contain_text("objection")
        tab.wait_for_node("/objects/red_block_1", near(0.6, -0.2))
        assert tab.color_of("/objects/apple_1/0") == tab.color_of("/objects/red_block_1/0") == "ff00dc"

        tab.say("move the block", "Where should I put")
        tab.click_at((0.55, 0.05, 0))
        plan = tab.wait_for_plan(r"at \(0\.5[4-6], 0\.0[4-6]\)")
        tab.approve.click()
        expect(tab["#stage"]).to_have_text("Step 1 of 1: moving")
        tab.stop.click()
        tab.wait_for_line("stopped on request")
        stopped = premotor.resume(thread_of(tab))
        assert stopped.outcome == "error" and stopped.moved and at(stopped.after[0], *BLOCK)

        tab.say(MARKUP)
        expect(tab["#plan-title"]).to_have_text("This needs your approval first")
        expect(tab.approve).to_be_enabled()
        assert plan not in tab.approve.inner_text()
        expect(tab["#dialogue .user span"].last).to_have_text(MARKUP)
        assert tab["#dialogue img"].count() == 0
        tab.page.get_by_role("button", name="Reject").click()
        tab.wait_for_line("stays where it was stopped")


def test_on_a_phone_and_by_keyboard_one_imagined_step_is_changed():
    blocks = [("red block", 0.4, 0.2), ("yellow block", 0.6, 0.3)]
    table = scene_file(*blocks, ("blue bowl", *BLUE_BOWL), ("green bowl", *GREEN_BOWL), ("brown bowl", 0.65, 0.05))
    with workbench(free_port(), "--scene", table) as url, open_browser(url, PHONE) as open_tab:
        tab = open_tab()
        tab.page.get_by_role("button", name="Threads").press("Enter")
        tab.page.get_by_label("Arm", exact=False).first.select_option("plan-diffuser")
        tab.page.get_by_role("button", name="New thread").press("Enter")
        expect(tab["#title"]).to_contain_text("Plan Diffuser")
        tab.say("put the red block in the green bowl and the yellow block in the brown bowl")
        old = tab.wait_for_plan("green bowl")
        steps = tab["#storyboard figcaption"].all_inner_texts()
        untouched = tab.position_of("/targets/2")

        picture, approve = tab["#storyboard img"].last.bounding_box(), tab.approve.bounding_box()
        assert picture["width"] > 0.9 * PHONE["width"] and picture["y"] + picture["height"] <= approve["y"]
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

        tab.page.get_by_role("button", name="Change step 1").press("Enter")
        tab.page.keyboard.type("use the blue bowl\n")
        tab.wait_for_plan("1. Put .* in blue bowl 1", other_than=old)
        assert tab["#storyboard figcaption"].all_inner_texts()[1:] == steps[1:]
        tab.wait_for_node("/targets/2", near(*untouched[:2], within=0.005))
        expect(tab.stop).to_be_in_viewport()

        tab.approve.press("Enter")
        expect(tab["#stage"]).to_contain_text("Step 2 of 2")
        expect(tab.stop).to_be_in_viewport()
        tab.page.keyboard.press("Escape")
        tab.wait_for_line("stopped on request")


def test_a_capture_is_opened_and_one_of_its_objects_renamed():
    with workbench(free_port()) as url, open_browser(url) as open_tab:
        tab = open_tab("/?capture=nowhere")
        expect(tab["#problem"]).to_contain_text("nowhere")
        tab.page.get_by_role("button", name="Threads").click()
        tab.page.get_by_label("Capture").fill(str(ROOT / "examples" / "capture"))
        tab.page.get_by_role("button", name="New thread").click()
        expect(tab["#title"]).to_contain_text("capture")
        tab.wait_until_idle()
        tab.click_at(tab.position_of("/objects/apple_1"))
        tab.page.get_by_label("New name").fill("!!")
        tab.page.keyboard.press("Enter")
        expect(tab["#rename-problem"]).to_contain_text("needs some letters")
        tab.page.get_by_label("New name").fill("Paperweight")
        tab.page.keyboard.press("Enter")
        expect(tab["#objects"]).to_contain_text("paperweight 1")
        tab.say("move the paperweight 5 cm to the right", "Rehearsed, with no robot attached")
        expect(tab["#steps"]).to_contain_text("Put paperweight 1 at")
        expect(tab["#play"]).to_be_visible()
        expect(tab.approve).to_be_hidden()
