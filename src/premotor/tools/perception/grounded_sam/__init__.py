"""The optional detectors that use Grounding DINO and SAM."""
