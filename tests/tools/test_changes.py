from dataclasses import replace

from support import scene

from premotor.tools.changes import changes

TABLE = scene(("sponge", 0.5, 0.1), ("red block", 0.4, -0.2))


def test_what_is_new_gone_moved_or_turned_is_named():
    assert changes(TABLE, scene(("sponge", 0.502, 0.1, 180), ("red block", 0.4, -0.2, 90))) == []
    assert changes(TABLE, scene(("sponge", 0.5, 0.1, 45), ("blue block", 0.4, -0.2))) == [
        "blue block 1 is new",
        "red block 1 is gone",
        "sponge 1 has moved",
    ]


def test_a_name_that_one_look_misses_is_no_change():
    unnamed = replace(TABLE["sponge_1"], id="unknown_1", type="unknown")
    seen = {"unknown_1": unnamed, "red_block_1": TABLE["red_block_1"]}
    assert changes(TABLE, seen) == changes(seen, TABLE) == []
    assert len(changes(TABLE, seen | {"unknown_1": unnamed.resting(0.53, 0.1, 0)})) == 2
