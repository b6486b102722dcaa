"""Save the meshes of `libero-object`'s objects, for `premotor eval libero-object --objects FOLDER`."""

import argparse
from contextlib import closing
from pathlib import Path

from premotor.envs.external.meshes import save_meshes
from premotor.evals.suites.outside import LIBERO_TASKS, make_libero_sample, open_world


def main() -> None:
    """Open each task in turn, and save the objects that it adds."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for task in range(LIBERO_TASKS):
        with closing(open_world(make_libero_sample("libero-object", "position", task, state=0))) as world:
            for name in save_meshes(world, folder):
                print(folder / name)


if __name__ == "__main__":
    main()
