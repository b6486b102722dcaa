"""Bridges to other people's simulators. They run in environments of their own, and import nothing of Premotor."""
