"""Faults that pydantic finds itself are put in plain words."""

from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict

from premotor.core.errors import InputError
from premotor.core.validation import FileModel, Number, validate


class Wheel(FileModel):
    radius: Number


class Cart(BaseModel):
    model_config = ConfigDict(extra="forbid")

    wheels: list[Wheel] = []
    size: tuple[float, float] = (1, 1)
    drive: Literal["front", "rear"] = "rear"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([], "cart.yaml: expected keys and values"),
        ({"sise": 1}, 'cart.yaml: no key "sise"'),
        ({"size": 1}, 'cart.yaml: "size" must be a list'),
        ({"size": [1]}, 'cart.yaml: "size" has the wrong number of values'),
        ({"size": [1, "x"]}, 'cart.yaml: each value of "size" must be a number'),
        ({"drive": "all"}, 'cart.yaml: "drive" has a value that is not allowed'),
        ({"wheels": [{"Radius": "1"}, {"radius": None}]}, 'cart.yaml, wheel 2: needs "radius"'),
        ({"wheels": [{"radios": "1"}]}, 'cart.yaml, wheel 1: no key "radios"; did you mean "radius"?'),
        ({"wheels": [{"radius": "big"}]}, 'cart.yaml, wheel 1: radius must be a number such as 0.45, not "big"'),
    ],
)
def test_a_fault_is_one_line_with_its_place(content, message):
    with pytest.raises(InputError) as raised:
        validate(Cart, content, "cart.yaml")
    assert str(raised.value) == message
