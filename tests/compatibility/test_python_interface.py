"""Every public name of the released commit can be imported, and accepts the same calls."""

import builtins
import dataclasses
import importlib
import inspect
import json
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "python_interface.json").read_text())


def names_of_kind(kind):
    return [name for name, described in RELEASED.items() if described["kind"] == kind]


def import_name(full_name):
    module_name, _, name = full_name.rpartition(".")
    module = importlib.import_module(module_name)
    assert name in module.__all__
    return getattr(module, name)


def check_parameters(function, released):
    """Check that each released parameter has its name, default and position, and that any new one is optional.

    Args:
        function: Today's function or class.
        released: The items of the released signature, such as `["thread", "*", "approve=False"]`.
    """
    parameters = inspect.signature(function).parameters.values()
    current = {str(parameter.replace(annotation=parameter.empty)): parameter for parameter in parameters}
    assert [item for item in released if item != "*" and item not in current] == [], function
    positional = released[: released.index("*")] if "*" in released else released
    by_position = [item for item, parameter in current.items() if parameter.kind is parameter.POSITIONAL_OR_KEYWORD]
    assert by_position[: len(positional)] == positional, function
    for item, parameter in current.items():
        is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        assert item in released or is_variadic or parameter.default is not parameter.empty, function


@pytest.mark.parametrize("name", names_of_kind("function"))
def test_a_function_takes_the_released_parameters(name):
    check_parameters(import_name(name), RELEASED[name]["parameters"])


@pytest.mark.parametrize("name", names_of_kind("class"))
def test_a_class_has_the_released_fields_and_members(name):
    cls, released = import_name(name), RELEASED[name]
    assert issubclass(cls, getattr(builtins, released["base"]))
    assert [attribute for attribute in released["attributes"] if not hasattr(cls, attribute)] == []
    for method, parameters in released["methods"].items():
        check_parameters(getattr(cls, method), parameters)
    if "fields" in released:
        assert dataclasses.is_dataclass(cls)  # Callers may use `asdict` and `replace`.
        check_parameters(cls, released["fields"])


def test_a_driver_needs_no_method_beyond_the_released_six():
    methods = [name for name in dir(import_name("premotor.driver.Robot")) if not name.startswith("_")]
    assert methods == list(RELEASED["premotor.driver.Robot"]["methods"])


@pytest.mark.parametrize("name", names_of_kind("graph"))
def test_a_graph_takes_the_released_input_and_context(name):
    graph = import_name(name)
    assert set(graph.get_input_jsonschema()["properties"]) >= set(RELEASED[name]["input"])
    assert set(graph.get_context_jsonschema()["properties"]) >= set(RELEASED[name]["context"])


@pytest.mark.parametrize("name", names_of_kind("dictionary"))
def test_a_dictionary_has_the_released_keys(name):
    assert set(import_name(name)) >= set(RELEASED[name]["keys"])
