"""The published JSON schemas are current, and agree with the readers."""

import json
import runpy

import numpy as np
import pytest
import yaml
from jsonschema import Draft202012Validator
from support import ROOT

from premotor.core import documents
from premotor.core.validation import validate
from premotor.robots.cameras.camera_file import read_camera
from premotor.robots.cameras.camera_model import CameraFile

SCHEMAS = ROOT / "docs" / "schemas"
EXAMPLE_SCENES = sorted((ROOT / "examples").glob("*.yaml"))
EXAMPLE_CAMERA = ROOT / "examples" / "capture" / "camera.yaml"


def validator_for(name):
    return Draft202012Validator(json.loads((SCHEMAS / f"{name}.schema.json").read_text()))


@pytest.mark.parametrize("name", ["scene", "camera", "objects", "suite"])
def test_a_schema_is_current_and_describes_every_field(name):
    render = runpy.run_path(str(ROOT / "docs" / "generate_schemas.py"))["render"]
    assert (SCHEMAS / f"{name}.schema.json").read_text() == render(name), "run python docs/generate_schemas.py"
    schema = validator_for(name).schema
    Draft202012Validator.check_schema(schema)
    for model in (schema, *schema["$defs"].values()):
        assert all(field.get("description") for field in model.get("properties", {}).values())


@pytest.mark.parametrize("file", [*EXAMPLE_SCENES, EXAMPLE_CAMERA], ids=lambda file: file.name)
def test_an_example_fits_its_schema(file):
    validator_for("camera" if file == EXAMPLE_CAMERA else "scene").validate(yaml.safe_load(file.read_text()))


def test_the_example_suite_fits_its_schema():
    validator_for("suite").validate(yaml.safe_load((ROOT / "examples/suites/kitchen_suite.yaml").read_text()))


def test_the_camera_model_alone_reads_the_example_as_the_reader_does():
    model = validate(CameraFile, documents.read_document(EXAMPLE_CAMERA), EXAMPLE_CAMERA)
    camera = read_camera(EXAMPLE_CAMERA)
    assert np.array_equal(model.intrinsics, camera.intrinsics.matrix)
    assert np.array_equal(model.pose, camera.pose)


@pytest.mark.parametrize(
    ("name", "text", "is_valid"),
    [
        ("scene", "[{type: apple, position: [0.4, 0]}]", True),
        ("scene", "objects: [{type: apple, positon: [0.4, 0]}]", False),
        ("scene", "obstacles: [{position: [0.5, 0]}]", False),
        ("camera", "intrinsics: {fx: 600, fy: 600, cx: 320}", False),
        ("objects", "{format: 1, notes: scans, crate: {scale: 0.001, kind: toy, faces: 12}}", True),
        ("objects", "objects: {banana: {mass_kg: 0.12, kinds: [fruit]}}", True),
        ("objects", "banana: {mass_kg: 120}", False),
        ("objects", "objects: {banana: {scael: 1}}", False),
    ],
)
def test_a_schema_tells_right_from_wrong(name, text, is_valid):
    assert validator_for(name).is_valid(yaml.safe_load(text)) == is_valid
