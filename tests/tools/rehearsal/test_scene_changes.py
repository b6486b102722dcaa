from dataclasses import replace

import own
from support import make_objects, scene

from premotor.tools.rehearsal.scene_changes import describe_changes, describe_disturbed

TABLE = scene(("sponge", 0.5, 0.1), ("red block", 0.4, -0.2))


def test_what_is_new_gone_moved_or_turned_is_named():
    assert describe_changes(TABLE, scene(("sponge", 0.502, 0.1, 180), ("red block", 0.4, -0.2, 90))) == []
    assert describe_changes(TABLE, scene(("sponge", 0.5, 0.1, 45), ("blue block", 0.4, -0.2))) == [
        "blue block 1 is new",
        "red block 1 is gone",
        "sponge 1 has moved",
    ]


def test_a_name_that_one_observation_misses_is_no_change():
    unnamed = replace(TABLE["sponge_1"], id="unknown_1", type="unknown")
    observed = {"unknown_1": unnamed, "red_block_1": TABLE["red_block_1"]}
    assert describe_changes(TABLE, observed) == describe_changes(observed, TABLE) == []
    assert len(describe_changes(TABLE, observed | {"unknown_1": unnamed.resting(0.53, 0.1, 0)})) == 2


def test_what_comes_into_a_measured_bowl_onto_a_box_or_beside_it_is_new():
    bowl, cube = (
        own.measure_shape(*make_objects(spec)) for spec in (("blue bowl", 0.5, 0.1), ("wooden cube", 0.5, -0.1))
    )
    table = {"bowl_1": replace(bowl, id="bowl_1"), "cube_1": replace(cube, id="cube_1")}
    model = own.primitive_type("tile", "box", (0.035, 0.035, 0.012), (200, 60, 60))
    tile = replace(own.measure_shape(model.at(0.5, 0), model), id="tile_1")
    for place in ((0.5, 0.1, 0.004), (0.5, -0.1, cube.top), (0.5, -0.146, 0)):
        later = table | {"tile_1": tile.resting(*place)}
        assert (describe_changes(table, later), describe_changes(later, table)) == (
            ["tile 1 is new"],
            ["tile 1 is gone"],
        )
        assert describe_disturbed(later, table) == ["tile 1 is not where it should be"]
