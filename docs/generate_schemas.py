"""Write the JSON schemas of the files that users write to docs/schemas/. Run it after changing one of their models."""

import json
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from premotor.core.objects.sheet import ObjectSheet
from premotor.envs.scene_file import PlacedObjects, SceneDocument
from premotor.evals.suites.user.suite_file import SuiteDocument
from premotor.robots.arms.files.arm_file import ArmDocument
from premotor.robots.cameras.camera_model import CameraFile

FOLDER = Path(__file__).parent / "schemas"
FILES = {
    "scene": ("Premotor scene file", SceneDocument | PlacedObjects),
    "arm": ("Premotor arm file", ArmDocument),
    "camera": ("Premotor camera file", CameraFile),
    "objects": ("Premotor objects sheet", ObjectSheet),
    "suite": ("Premotor suite file", SuiteDocument),
}
NOTE = "This is the standard spelling. Premotor also reads keys and names in any case, and numbers written as text."


class EditorSchema(GenerateJsonSchema):
    """Leaves out what would only clutter an editor's hints: the fields' titles, and null as a type or a default."""

    def field_title_should_be_set(self, schema) -> bool:
        return False

    def nullable_schema(self, schema):
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema):
        generated = super().default_schema(schema)
        if generated.get("default") in (None, "", []):
            generated.pop("default", None)
        return generated


def render(name: str) -> str:
    """Return the text of one schema, such as "scene"."""
    title, model = FILES[name]
    schema = TypeAdapter(model).json_schema(schema_generator=EditorSchema)
    schema.pop("title", None)
    header = {"$schema": EditorSchema.schema_dialect, "title": title, "$comment": NOTE}
    return json.dumps(header | schema, indent=2) + "\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in FILES:
        (FOLDER / f"{name}.schema.json").write_text(render(name), encoding="utf-8")
