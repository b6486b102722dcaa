"""Regions and the memory in stored threads, and `premotor memory`. A scripted model gives each reply."""

import io
import json
import sys
from pathlib import Path

import pytest
from support import Scripted, at

import premotor
from premotor.cli.main import main
from premotor.core.errors import InputError
from premotor.envs.scene_file import SceneFile
from premotor.graphs.memory_store import NAMESPACE, write_changes
from premotor.language.memory import Entry, EntryKind, Memory
from premotor.session.options import RunOptions
from premotor.session.paths import home
from premotor.session.store import open_store
from premotor.session.table_setup import set_up_table

pytestmark = pytest.mark.usefixtures("no_report")

DROP_ZONE = "regions: {name: Drop zone, position: [0.5, 0.25], size: [0.12, 0.12]}\n"
BLOCK = "objects: [{type: red block, position: [0.45, -0.1]}]\n"
ENTRIES = (Entry(EntryKind.PREFERENCE, "gaps", "wide"), Entry(EntryKind.OBJECT, "lunch", "the(type(apple))"))


def write_scene(text):
    Path("scene.yaml").write_text(text)
    return "scene.yaml"


def test_regions_take_the_forms_of_zones():
    scene = write_scene(
        "regions:\n- {name: a, x: [0.5, 0.3], y: [0, 0.1], z: [0, 1]}\n"
        "- {name: b, position: [0.5, 0], size: [0.2, 0.1], yaw: 90}"
    )
    table = set_up_table(RunOptions(scene=scene))
    assert table.regions["a"].corners == pytest.approx((0.3, 0, 0.5, 0.1))
    assert table.regions["b"].corners == pytest.approx((0.45, -0.1, 0.55, 0.1))
    assert table.objects and not table.limits  # The seeded table.
    on_robot = set_up_table(RunOptions(scene=scene, robot="lab:Arm"))
    assert (on_robot.regions, on_robot.objects) == (table.regions, None)


@pytest.mark.parametrize(
    ("regions", "reason"),
    [
        ("{x: [0, 1], y: [0, 1]}", "region 1: needs a name"),
        ("[{name: a, x: [0, 1], y: [0, 1]}, {name: The A, x: [0, 1], y: [0, 1]}]", '"a" is named twice'),
        ("{name: a, position: [0.5, 0], size: [0.1, 0.2], yaw: 30}", "give a yaw of 0 or 90"),
        ("{name: a, x: [300, 400], y: [0, 1]}", "not millimetres"),
    ],
)
def test_a_wrong_region_is_named(regions, reason):
    with pytest.raises(InputError, match=reason):
        SceneFile(Path(write_scene(f"regions: {regions}")))


def test_plan_diffuser_tidies_by_another_threads_memory_after_a_reminder():
    scene, note = write_scene(BLOCK + DROP_ZONE), 'remember(red_block_1, region("drop zone"))'
    options = {"method": "plan-diffuser", "scene": scene, "generator": "cut-paste"}
    stored = premotor.run("remember that", model=Scripted(replies=[note]), approve=True, **options)
    assert (stored.outcome, stored.moved) == ("answered", False)

    model = Scripted(replies=["tidy", "done", "how_to_approve", "help"])
    waiting = premotor.run("tidy up", model=model, **options)
    assert '{"drop zone": "area(0.44, 0.19, 0.56, 0.31)"}' in model.prompts[0][-1].text
    for words, reply in [("yes, do it", "That has not approved"), ("help", "I can pick")]:
        again = premotor.resume(waiting.thread, reject=words, model=model)
        assert (again.outcome, again.plan_id, again.moved) == ("needs_approval", waiting.plan_id, False)
        assert again.message.startswith(reply)
    done = premotor.resume(waiting.thread, approve=waiting.plan_id, model=model)
    assert done.outcome == "done"
    assert at(done.after[0], 0.5, 0.25, within=0.05)


@pytest.mark.parametrize("in_database", [False, True])
def test_the_command_lists_and_deletes(request, capsys, in_database):
    url = request.getfixturevalue("database") if in_database else None
    command = ["memory", *(["--database", url] if url else [])]
    write_changes(open_store(url).memory(), Memory(), Memory(ENTRIES))
    assert (home() / "memory.sqlite").exists() != in_database
    assert main(command) == 0
    assert 'lunch  object      "lunch" means the apple.' in capsys.readouterr().out
    assert main([*command, "--forget", "lunhc"]) == 2
    assert 'did you mean "lunch"?' in capsys.readouterr().err
    assert main([*command, "--forget", "Lunch"]) == main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[1]) == [
        {"kind": "preference", "name": "gaps", "value": "wide"}
    ]
    assert main([*command, "--clear"]) == main(command) == 0
    assert capsys.readouterr().out.startswith("Deleted 1 entry.\nNothing is stored.")


@pytest.mark.parametrize("change", [{"format": 2}, {"value": "apple_1"}, {"kind": "region"}])
def test_an_entry_that_cannot_be_read_is_named_and_can_be_deleted(capsys, change):
    value = {"format": 1, "kind": "object", "name": "lunch", "value": "type(apple)", **change}
    open_store(None).memory().put(NAMESPACE, "object:lunch", value)
    assert main(["memory"]) == 2
    assert 'entry "lunch" is damaged, or is from a later version' in capsys.readouterr().err
    assert main(["memory", "--forget", "lunch"]) == main(["memory"]) == 0


def test_a_damaged_file_is_named(capsys):
    home().mkdir()
    (home() / "memory.sqlite").write_text("not a database" * 20)
    assert main(["memory"]) == 2
    assert "memory.sqlite: file is not a database; restore that file, or delete it" in capsys.readouterr().err


def test_help_in_chat_needs_no_model(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("/help\n"))
    assert main(["chat", "--method", "plan-diffuser", "--scene", write_scene(BLOCK + DROP_ZONE)]) == 0
    out = capsys.readouterr().out
    assert '"move the red block 5 cm to the right"' in out
    assert "drop zone" in out
