"""Drives the workbench's page in Chromium, and reads its 3D view through the test points of viser's client."""

import re
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright
from support import chromium, server

TIMEOUT_MS = 90_000
DESKTOP, PHONE = {"width": 1360, "height": 820}, {"width": 390, "height": 800}
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]

_NODE_POSITION = """(name) => {
  const node = window.__viserMutable?.nodeRefFromName[name];
  if (!node) return null;
  const root = window.__viserMutable.nodeRefFromName[""];
  return root.worldToLocal(node.getWorldPosition(node.position.clone())).toArray();
}"""
_TO_PIXEL = """(point) => {
  const { camera, canvas, nodeRefFromName } = window.__viserMutable;
  const { x, y } = nodeRefFromName[""].localToWorld(camera.position.clone().set(...point)).project(camera);
  return [(x + 1) / 2 * canvas.clientWidth, (1 - y) / 2 * canvas.clientHeight];
}"""


def workbench(port, *options, **popen_options):
    """Start the server, and yield its URL."""
    command = [sys.executable, "-m", "premotor", "chat", "--web", "--port", str(port), *options]
    return server(command, port, **popen_options)


class Page:
    """One tab."""

    def __init__(self, page):
        self.page = page
        self.words = page.get_by_role("textbox", name="Your words")
        self.approve = page.get_by_role("button", name="Approve")
        self.stop = page.get_by_role("button", name="Stop")

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def wait_until_idle(self):
        expect(self["#send"]).to_be_enabled()

    def say(self, text, pattern=None):
        """Type some words, and wait for the reply that matches a pattern."""
        self.wait_until_idle()
        self.words.fill(text)
        self.words.press("Enter")
        expect(self.words).to_have_value("")
        if pattern:
            self.wait_for_line(pattern)

    def wait_for_line(self, pattern):
        expect(self["#dialogue li:not(.detail)"].last).to_contain_text(re.compile(pattern))
        self.wait_until_idle()

    def wait_for_plan(self, pattern=".", other_than=None):
        """Wait until a plan whose steps match a pattern can be approved, and return its id."""
        if other_than:
            expect(self["#plan-title"]).not_to_contain_text(other_than)
        expect(self["#steps"]).to_contain_text(re.compile(pattern))
        expect(self.approve).to_be_enabled()
        return self.approve.inner_text().split()[-1]

    @property
    def view(self):
        return self["#view"].element_handle().content_frame()

    def position_of(self, node):
        """Wait for a node of the 3D view, and return its position in the table's frame."""
        expect(self["#hint"]).not_to_have_text("Loading the 3D view")
        return self.view.wait_for_function(_NODE_POSITION, arg=node, polling=50).json_value()

    def wait_for_node(self, node, condition):
        """Wait until a JavaScript condition on `x`, `y` and `z` holds for a node of the 3D view."""
        test = f"(name) => {{ const [x, y, z] = ({_NODE_POSITION})(name) ?? []; return {condition}; }}"
        self.view.wait_for_function(test, arg=node, polling=50)

    def node_names(self):
        return self.view.evaluate("Object.keys(window.__viserMutable.nodeRefFromName)")

    def color_of(self, mesh):
        script = """(name) => {
          let color = null;
          const node = window.__viserMutable.nodeRefFromName[name];
          node?.traverse((part) => (color ??= part.material?.color?.getHexString()));
          return color;
        }"""
        return self.view.wait_for_function(script, arg=mesh, polling=50).json_value()

    def _pixel_of(self, point):
        box, (x, y) = self["#view"].bounding_box(), self.view.evaluate(_TO_PIXEL, list(point))
        return box["x"] + x, box["y"] + y

    def click_at(self, point):
        self._hover(point)
        self.page.mouse.click(*self._pixel_of(point))

    def drag(self, start, end):
        self._hover(start)
        self.page.mouse.down()
        self.page.mouse.move(*self._pixel_of(end), steps=6)
        self.page.mouse.up()

    def _hover(self, point):
        """The pointer's shape shows that the thing under it has its handler."""
        for _ in range(TIMEOUT_MS // 200):
            x, y = self._pixel_of(point)
            self.page.mouse.move(x + 1, y)
            self.page.mouse.move(x, y)
            if self.view.evaluate("getComputedStyle(window.__viserMutable.canvas).cursor") == "pointer":
                return
            self.page.wait_for_timeout(200)
        raise AssertionError(f"nothing at {point} can be clicked")


@contextmanager
def open_browser(url, size=DESKTOP, expected_errors="^$"):
    """Yield a function that opens a tab. At the end, check the console, and that nothing came from elsewhere."""
    executable, errors, requests = chromium(), [], []
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=executable, args=_FLAGS).new_context(viewport=size)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("request", lambda request: requests.append(request.url))
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))

        def open_tab(path=""):
            page = context.new_page()
            page.goto(url + path)
            return Page(page)

        yield open_tab
    unexpected = [error for error in errors if not re.search(expected_errors, error)]
    assert not unexpected, unexpected
    assert [request for request in requests if not request.startswith((url, "data:", "blob:"))] == []
