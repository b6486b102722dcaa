"""`premotor chat --web`: the conversation as a page, on this machine's loopback address alone."""

import os

os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")

from premotor.web.page import serve

__all__ = ["serve"]
