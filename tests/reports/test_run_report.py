"""The HTML report of a run, in Chromium."""

import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright
from support import Scripted, chromium, scene_file

import premotor

MARKUP = "<img src=x onerror=alert(1)></title><script>alert(2)</script> {{ 7 * 7 }}"


@pytest.fixture
def report():
    """The report of a run in which the request and the analyzer's objection are both markup."""
    model = Scripted(
        replies=["put(apple_1, table)", f'object(wrong_place, "{MARKUP}")', "put(apple_1, center)", "accept"]
    )
    return Path(premotor.run(MARKUP, scene=scene_file(("apple", 0.4, 0.2)), model=model, approve=True).report)


def test_the_page_shows_markup_as_text_and_holds_all_its_pictures(report):
    gif = re.search(r"data:image/gif;base64,([^\"]+)", report.read_text())[1]
    assert Image.open(io.BytesIO(base64.b64decode(gif))).n_frames > 20
    with sync_playwright() as playwright:
        page, requests = playwright.chromium.launch(executable_path=chromium()).new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        assert page.inner_text("h1") == MARKUP
        assert MARKUP in page.inner_text(".objection")
        assert page.locator("script").count() == 0
        assert [page.locator(f"#{part} img").count() for part in ("motion", "steps", "detections")] == [1, 3, 2]
        assert page.evaluate("[...document.images].every(image => image.naturalWidth >= 400)")
        assert [url for url in requests if not url.startswith("data:")] == [report.as_uri()]
