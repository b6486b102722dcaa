"""Stand-ins for the names that the embedded model cannot copy."""

import pytest

from premotor.core.scene import SceneObject
from premotor.language.grammar import grammar_of
from premotor.language.terms import read, write
from premotor.llm.client import Client
from premotor.llm.embedded import ADAPTER, FORMAT1_ADAPTER, EmbeddedModel
from premotor.prompts import roles
from premotor.prompts.dialogue import turn
from premotor.prompts.format1.aliases import Aliases
from premotor.prompts.format1.text import planner_prompt


def scene_of(*types):
    """One small object of each type, in a row."""
    ids = [f"{type_.replace(' ', '_')}_1" for type_ in types]
    return {
        id_: SceneObject(id_, type_, ("gray",), (0.5, 0.1 * index - 0.3, 0.02), 0.0, (0.04, 0.04, 0.04))
        for index, (id_, type_) in enumerate(zip(ids, types, strict=True))
    }


def aliases_for(types, request):
    return Aliases(grammar_of(scene_of(*types)), [turn("user", request)])


@pytest.mark.parametrize(
    "request_", ["Move the Soup_Can_1 10mm left, then 5 cm back.", "déplace la pomme", "put the soup cans in the 杯子"]
)
def test_ordinary_names_leave_the_prompt_as_it_is(request_):
    grammar = grammar_of(scene_of("soup can", "apple", "black and blue sneakers"))
    dialogue = [
        turn("earlier", "count them", "say(count(all))"),
        turn("user", request_),
        turn("planner", "", "put(the(type(soup_can)), center)"),
        turn("simulator", "", "no soup can"),
    ]
    aliases = Aliases(grammar, dialogue)
    assert aliases.grammar == grammar
    assert planner_prompt(aliases.grammar, aliases.dialogue) == planner_prompt(grammar, dialogue)


@pytest.mark.parametrize(
    ("types", "request_", "expected"),
    [
        (["10mm bolt", "12mm bolt"], "swap the 12-mm bolt and 10mm_bolt_1", "swap the delta bolt and alpha bolt_1"),
        (["10mm bolt"], "move the 10 mm bolts 10mm left", "move the alpha bolts 10mm left"),
        (["10mm bolt"], "the 10mm one", "the alpha one"),
        (["10mm bolt"], "10mm.", "alpha."),
        (["10mm bolt"], "lift the 110mm bolt", "lift the delta"),
        (["1 5mm bolt"], "lift the 1.5mm bolt", "lift the alpha delta bolt"),
        (["bolt 2"], "move the bolt 2 cm, then put bolt 2 in it", "move the bolt 2 cm, then put bolt alpha in it"),
        (["7up can"], "lift the 7-Up", "lift the alpha"),
        (["7up", "alpha"], "is the 7up a delta?", "is the omega a delta?"),
        (["café mug"], "lift the Cafe\u0301 mug", "lift the cafe mug"),
        (["café mug", "cafe mug"], "lift the café mug", "lift the alpha mug"),
        (["thé"], "lift the thé", "lift the alpha"),
        (["robot shaped tin"], "lift the robot-shaped tin", "lift the robot shaped tin"),
        (["किताब", "किताबें"], "swap किताबें and किताब", "swap delta and alpha"),
    ],
)
def test_each_way_to_write_a_name_gets_the_tables_spelling(types, request_, expected):
    assert aliases_for(types, request_).dialogue[0]["text"] == expected


def test_the_whole_dialogue_uses_the_stand_ins():
    dialogue = [
        turn("earlier", "lift the 杯子", "put(杯子_1, center)"),
        turn("user", "put the 7up in it"),
        turn("planner", "", "put(the(type(7up)), in(杯子_1))"),
        turn("simulator", "", "several 7up"),
    ]
    aliases = Aliases(grammar_of(scene_of("7up", "杯子")), dialogue)
    assert planner_prompt(aliases.grammar, aliases.dialogue) == (
        "table: alpha, delta. earlier: lift the delta. did: put delta center. user: put the alpha in it. "
        "robot: put alpha in delta. critic: several alpha."
    )


def test_a_reply_gets_the_true_ids_types_and_text():
    aliases = aliases_for(["bolt 1", "杯子"], "put the bolt in the 碗")
    reply = read('put(bolt_alpha_1, offset(left, 1 cm)); keep(type(delta)); look("omega")')
    assert write(aliases.restore(reply)) == 'put(bolt_1_1, offset(left, 1 cm)); keep(type(杯子)); look("碗")'


@pytest.mark.parametrize("reply", ["put(delta_1, center)", "put(type(delta), center)"])
def test_a_name_that_is_not_on_the_table_is_looked_for_and_then_declined(reply):
    grammar, asked = grammar_of(scene_of("10mm bolt")), [turn("user", "put the 14mm bolt in the middle")]
    assert write(Aliases(grammar, asked).restore(read(reply))) == 'look("14mm bolt")'
    looked = [*asked, turn("perceptor", "", "looked")]
    assert write(Aliases(grammar, looked).restore(read(reply))) == 'decline(missing, "14mm bolt")'


def test_a_full_table_gets_distinct_stand_ins():
    grammar = aliases_for([f"m{size} nut" for size in range(60)], "hello").grammar
    assert len(grammar.names) == 60
    assert all(name.replace(" ", "").isalpha() for name in grammar.names)


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ("put the 12mm bolt on the tray", "put(12mm_bolt_1, on(tray_1))"),
        ("swap the Käse and the 杯子", "swap(käse_1, 杯子_1)"),
        ("put the 7up can next to the robot-shaped tin", "put(7up_can_1, near(robot_shaped_tin_1))"),
        ("put the किताब on the tray", "put(किताब_1, on(tray_1))"),
        ("put the 14mm bolt on the tray", 'look("14mm bolt")'),
    ],
)
@pytest.mark.parametrize("adapter", [ADAPTER, FORMAT1_ADAPTER], ids=["shipped", "format 1"])
def test_the_embedded_planners_take_any_name(request_, expected, adapter):
    scene = scene_of("10mm bolt", "12mm bolt", "käse", "杯子", "7up can", "robot shaped tin", "किताब", "tray")
    client, dialogue = Client(EmbeddedModel(adapter=adapter)), [turn("user", request_)]
    assert write(roles.planner(client, scene, dialogue, "goals").plan).replace("4 mm", "4mm") == expected
    assert write(roles.stepper(client, scene, dialogue).plan).replace("4 mm", "4mm") == expected
