"""The messages for a folder of meshes that cannot be used."""

from pathlib import Path

import pytest
import trimesh

from premotor.core.errors import InputError
from premotor.core.objects.library import ur5e_types


@pytest.mark.parametrize(
    ("content", "words"), [(None, "holds no mesh"), ("nonsense", "mesh|solid"), (80, "millimetres")]
)
def test_a_bad_folder_of_meshes_is_named(content, words, tmp_path):
    if isinstance(content, str):
        Path("part.obj").write_text(content)
    elif content:
        trimesh.creation.box([content] * 3).export("part.stl")
    with pytest.raises(InputError, match=words):
        ur5e_types(str(tmp_path))
