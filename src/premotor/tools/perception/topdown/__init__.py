"""The detector for pictures from straight above, real or imagined."""
