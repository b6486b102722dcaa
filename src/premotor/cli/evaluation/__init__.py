"""The work behind `premotor eval`: its options, running one suite with a progress bar, and the printed tables."""
