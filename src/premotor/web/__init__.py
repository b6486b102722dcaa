"""`premotor chat --web`: the workbench, in which a person sees a plan in 3D, changes it, approves it and stops it.

The page in `static/` holds the dialogue and the controls. Its 3D view is a frame with viser's client, which `scene/`
draws. The server keeps no state of its own beyond the run in progress: all else is read from the stored thread.
"""

from premotor.web.server import serve

__all__ = ["serve"]
