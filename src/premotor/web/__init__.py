"""`premotor chat --web`: the conversation as a page, served on this machine's loopback address only."""

import os

# Gradio reads this when it is imported. Without it, Gradio sends usage reports over the network.
os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")

from premotor.web.server import serve

__all__ = ["serve"]
