"""From RGB-D frames to named objects with boxes and stable ids."""
