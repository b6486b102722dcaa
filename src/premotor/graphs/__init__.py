"""The LangGraph graphs. Each method has a folder whose `graph.py` holds `build()`, with every edge written out.

The arm methods share the state (`state.py`), the dialogue with the person (`dialogue.py`) and the flow from approval
to verification (`execution/`). Nodes reach the robot, the model and the thread's files only through a workcell.
"""
