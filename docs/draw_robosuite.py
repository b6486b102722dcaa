"""Renders docs/images/robosuite.gif: one episode of robosuite's Stack, from its own camera, at twice the speed."""

from contextlib import closing
from pathlib import Path
from random import Random

from PIL import Image

from premotor.evals.suite import Episode
from premotor.evals.suites import outside
from premotor.llm.client import Client
from premotor.llm.embedded import EmbeddedModel

FILE = Path(__file__).parent / "images" / "robosuite.gif"
STEPS_PER_FRAME, MILLISECONDS_PER_FRAME = 6, 150

episode = Episode("Stack", 0, Random(0), Client(EmbeddedModel()))
sample = outside.draw_robosuite_sample(episode)
with closing(outside.open_world(sample)) as world:
    world.take_film(STEPS_PER_FRAME)
    print(outside.run_on(world, "multitalk", sample, episode).verdict)
    frames = [Image.fromarray(rgb).reduce(2) for rgb in world.take_film(0)]
palette = frames[len(frames) // 2].quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3)
first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
first.save(FILE, save_all=True, append_images=rest, duration=MILLISECONDS_PER_FRAME, loop=0, optimize=True)
