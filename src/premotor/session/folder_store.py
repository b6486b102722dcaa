"""Moved."""

from premotor.session.storage.folders import FolderStore as FolderStore  # TRANSITIONAL
