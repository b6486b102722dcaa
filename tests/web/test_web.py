"""The browser page, in Chromium, with the shipped model."""

import re
import sys

from playwright.sync_api import expect, sync_playwright
from support import chromium, free_port, scene_file, server

MARKUP = "<img src=x onerror=alert(1)> **hello** [there](x)"
TIMEOUT_MS = 120_000


def say(page, words, pattern):
    page.locator("#words").get_by_role("textbox").fill(words)
    page.keyboard.press("Enter")
    return wait_for_line(page, pattern)


def wait_for_line(page, pattern):
    """Wait until the last line of the dialogue matches a pattern and the page is idle."""
    last = page.locator("#dialogue .turn").last
    expect(last).to_contain_text(re.compile(pattern), timeout=TIMEOUT_MS)
    expect(page.locator("#words").get_by_role("textbox")).to_be_enabled(timeout=TIMEOUT_MS)
    return last.inner_text()


def wait_for_video(page):
    page.wait_for_function("document.querySelector('#motion video')?.duration > 1", timeout=TIMEOUT_MS)


def test_two_tabs_each_talk_to_their_own_arm():
    browser, port = chromium(), free_port()
    table = scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.6, -0.2), ("green bowl", 0.4, -0.1))
    command = [sys.executable, "-m", "premotor", "chat", "--web", "--port", str(port), "--scene", table]
    with server(command, port) as url, sync_playwright() as playwright:
        context, requests = playwright.chromium.launch(executable_path=browser).new_context(), []
        context.on("request", lambda request: requests.append(request.url))
        first, second = context.new_page(), context.new_page()
        for page in (first, second):
            page.goto(url)
            wait_for_line(page, "I see red block 1")

        say(first, "put the block in the bowl", "Which bowl")
        say(first, "the blue one", "needs approval.*blue bowl")
        expect(first.locator("#board img")).to_have_count(3)
        first.get_by_role("button", name="Approve").click()
        wait_for_line(first, "Done and checked")
        wait_for_video(first)
        expect(first.locator("#table img")).to_be_visible()
        expect(first.get_by_role("button", name="Approve")).to_be_disabled()

        say(second, "where is the block?", r"Red block 1 is at \(0.40, 0.20\)")
        say(second, "put the block in the green bowl", "needs approval")
        second.get_by_role("button", name="Reject").click()
        wait_for_line(second, "was rejected")

        second.get_by_text("UR5e (Plan Diffuser)").click()
        expect(second.locator("#dialogue .user")).to_have_count(0, timeout=TIMEOUT_MS)
        wait_for_line(second, "I see red block 1")
        say(second, "put the block in the green bowl", "needs approval.*green bowl")
        second.locator("#words").get_by_role("textbox").fill("1: use the blue bowl")
        second.get_by_role("button", name="Edit").click()
        wait_for_line(second, "needs approval.*blue bowl")
        second.get_by_role("button", name="Approve").click()
        wait_for_line(second, "Done and checked")
        wait_for_video(second)

        first.locator("#words").get_by_role("textbox").fill(MARKUP)
        first.keyboard.press("Enter")
        expect(first.locator("#dialogue .user span").last).to_have_text(MARKUP, timeout=TIMEOUT_MS)
        assert first.locator("#dialogue img, #dialogue a").count() == 0
        assert [request for request in requests if not request.startswith((url, "data:", "blob:"))] == []
