"""How the embedded model's candidates become a reply. The model is scripted, so as to force each branch."""

import json
from typing import ClassVar

import pytest
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from support import Scripted, scene

from premotor.core.scene import Area
from premotor.language.memory import Entry, EntryKind, Memory, remembering
from premotor.language.phrased.notation import read_phrased, to_notation
from premotor.language.terms import write
from premotor.llm.client import Client
from premotor.prompts import roles
from premotor.prompts.dialogue import turn
from premotor.prompts.embedded.conversation import Conversation

TABLE = scene(
    ("apple", 0.4, 0.3),
    ("orange", 0.6, 0.3),
    ("soup can", 0.4, 0.15),
    ("soup can", 0.6, 0.15),
    ("blue bowl", 0.6, -0.05),
    ("red block", 0.6, -0.05),
    ("red block", 0.4, -0.05),
    ("orange block", 0.4, -0.15),
    ("green bowl", 0.6, -0.25),
)
LOOKED = turn("perceptor", "", "looked")


class Candidates(Scripted):
    """Gives the same candidates for any request, and knows one other name."""

    compact: ClassVar[bool] = True
    prompt_format: ClassVar[int] = 2
    candidates: dict[str, float]

    def _generate(self, messages, stop=None, run_manager=None, **options):
        if "choices" in messages[0].additional_kwargs:
            reply = {"yes": 0.9 if messages[0].text.endswith("soup can be called tin?") else 0.01}
        else:
            reply = {to_notation(read_phrased(plan)): value for plan, value in self.candidates.items()}
        return ChatResult(generations=[ChatGeneration(message=AIMessage(json.dumps(reply)))])


def reply_to(candidates, before=(), after=(), style="goals"):
    """The person is taken to have said all the candidates' words."""
    candidates = {candidates: 1.0} if isinstance(candidates, str) else candidates
    dialogue = [*before, turn("user", " ".join(candidates).replace("<", " ")), *after]
    return write(roles.planner(Client(Candidates(replies=[], candidates=candidates)), TABLE, dialogue, style).plan)


@pytest.mark.parametrize(
    ("phrased", "grounded"),
    [
        ("put(<apple>, in(<green bowl>))", "put(apple_1, in(green_bowl_1))"),
        ("put([cans], center)", "put(type(soup_can), center)"),
        ("put([cans of soup], center)", "put(type(soup_can), center)"),
        ("put(nearest([tin]), center)", "put(nearest(type(soup_can)), center)"),
        ("put(<apple>, in(<gren bowl>))", "put(apple_1, in(green_bowl_1))"),
        ("put(nearest([can], <robot base>), center)", "put(nearest(type(soup_can)), center)"),
        ("put(that([block], in(<bowl>)), table)", "put(that(type(block), in(blue_bowl_1)), table)"),
        ("put(<apple>, in(<green bwl>))", "put(apple_1, in(green_bowl_1))"),
        ("put(<aplpe>, center)", "put(apple_1, center)"),
        ("put(<orange>, near(<orange block>))", "put(orange_1, near(orange_block_1))"),
        ("put([orange things], center)", "put(color(orange), center)"),
        ("put([red blocks], center)", "put(color(red, type(block)), center)"),
        ("put([can things], center)", "put(type(soup_can), center)"),
        ("put([fruit], center)", "put(kind(fruit), center)"),
        ("put(<small orange thing>, center)", "put(orange_block_1, center)"),
        ("put(<can 2>, center)", "put(soup_can_2, center)"),
        ("swap([cans])", "swap(soup_can_1, soup_can_2)"),
        ("swap(<apple>, <orange>); swap(<orange>, <apple>)", "swap(apple_1, orange_1)"),
        ("put(<can 1>, near(<other can>))", "put(soup_can_1, near(soup_can_2))"),
        ("put(<can 1>, behind(<can>, 5 cm))", "put(soup_can_1, behind(soup_can_2, 5 cm))"),
        ("say(count([bananas]))", "say(count(type(banana)))"),
        ("if(exists([banana]), put(<banana>, center))", "if(exists(type(banana)), put(the(type(banana)), center))"),
    ],
)
def test_a_phrase_becomes_the_objects_that_it_fits(phrased, grounded):
    assert reply_to(phrased) == grounded


@pytest.mark.parametrize(
    ("phrased", "question"),
    [
        ("put(<can>, center)", "ask(which, type(soup_can))"),
        ("put(<apple>, in(<bowl>))", "ask(which, type(bowl))"),
        ("ask(where, <red block>)", "ask(which, color(red, type(block)))"),
        ("put(<orange block>, near(<block>))", "ask(which, type(block))"),
        ("swap([blocks])", "ask(which, type(block))"),
        ("put(<it>, center)", "ask(which, all)"),
    ],
)
def test_a_phrase_for_one_object_that_fits_several_gets_a_question(phrased, question):
    assert reply_to(phrased) == question


@pytest.mark.parametrize(
    ("phrased", "name"),
    [
        ("put(<banana>, center)", "banana"),
        ("put(<pink block>, center)", "pink block"),
        ("put(<tuna can>, center)", "tuna can"),
        ("put(except(all, <banana>), side(left))", "banana"),
        ("put(<apple>, center); keep(<vase>)", "vase"),
    ],
)
def test_an_absent_object_is_looked_for_and_never_replaced(phrased, name):
    assert reply_to(phrased) == f'look("{name}")'
    assert reply_to(phrased, after=[LOOKED]) == f'decline(missing, "{name}")'


def test_pronouns_refer_to_the_latest_reply_that_named_objects():
    before = [turn("earlier", "move a can", "put(soup_can_2, in(green_bowl_1))"), turn("earlier", "undo", "undo")]
    assert reply_to("put(<it>, center)", before) == "put(soup_can_2, center)"
    assert reply_to("put(<other one>, center)", before) == "put(soup_can_1, center)"
    assert reply_to("put(<it>, in(<other bowl>))", before) == "put(soup_can_2, in(blue_bowl_1))"


def test_an_answer_chooses_among_the_objects_that_were_offered():
    before = [turn("user", "move the red block"), turn("planner", "Which?", "ask(which, color(red, type(block)))")]
    assert reply_to("put(nearest([block]), center)", before) == "put(nearest(color(red, type(block))), center)"


def test_a_phrase_from_the_earlier_request_means_the_object_that_it_moved():
    model = Candidates(replies=[], candidates={"put(<red block>, offset(left))": 1.0})
    dialogue = [turn("earlier", "move the red block left", "put(red_block_2, offset(left))"), turn("user", "again")]
    assert write(roles.planner(Client(model), TABLE, dialogue, "goals").plan) == "put(red_block_2, offset(left))"


def test_words_that_are_repeated_after_an_objection_are_read_as_before():
    dialogue = [turn("user", "sort them"), turn("planner", "What?", "ask(what)"), turn("user", "sort them")]
    assert Conversation(dialogue).prompt == "sort them"


def test_the_object_that_was_asked_about_is_the_one_that_moves():
    before = [turn("user", "a can, please"), turn("planner", "Where?", "ask(where, any(type(soup_can)))")]
    assert reply_to("put(any(kind(food)), center)", before) == "put(soup_can_1, center)"


def test_a_long_name_is_one_word_to_the_model():
    conversation = Conversation([turn("user", "Pack the Tea-Tin with lids")], ["tea tin with lid", "soup can"])
    assert conversation.prompt == "pack the alphas"
    assert conversation.restore(read_phrased("[alphas]")[0]) == read_phrased("[tea tin with lid objects]")[0]
    assert Conversation([turn("user", "pack the soup can objects")], ["soup can"]).prompt == "pack the alphas"


@pytest.mark.parametrize(
    ("request_", "answer", "prompt"),
    [
        ("move the small glass jar", "the left one", "move the alpha | robot: which alpha | the left one"),
        ("move the small glass jar", "small glass jar 2", "move the alpha | robot: which jar | alpha 2"),
        ("move the jar", "the left one", "move the jar | robot: which jar | the left one"),
    ],
)
def test_a_question_about_a_long_name_ties_the_answer_to_it(request_, answer, prompt):
    question = turn("planner", "Which?", "ask(which, type(small_glass_jar))")
    assert Conversation([turn("user", request_), question, turn("user", answer)], ["small glass jar"]).prompt == prompt


def test_remembered_names_and_regions_come_before_the_table():
    entries = (Entry(EntryKind.OBJECT, "my lunch", "type(apple)"), Entry(EntryKind.PLACE, "place of apple", "tidy"))
    with remembering(lambda: Memory(entries, {"outbox": Area((0.3, 0.4), (-0.35, -0.25))})):
        assert reply_to("put(<my lunch>, in(<outbox>))") == 'put(apple_1, region("outbox"))'
        assert reply_to('forget("apples")') == 'forget("place of apple")'


def test_candidates_with_the_same_effect_add_up_and_a_close_rival_gets_a_question():
    same = {"put(<apple>, center)": 0.3, "put(leftmost([apple]), center)": 0.3}
    assert reply_to(same) == "put(apple_1, center)"
    either = {"put(<apple>, on(<green bowl>))": 0.4, "put(<apple>, in(<green bowl>))": 0.3}
    assert reply_to(either) == "put(apple_1, on(green_bowl_1))"
    assert reply_to({"put(<apple>, center)": 0.2}) == "ask(what)"
    question = reply_to({"put(<apple>, side(left))": 0.5, "put(<apple>, offset(left))": 0.45})
    assert question.startswith('ask("I can read that in two ways')


def test_a_reading_that_makes_no_sense_gives_way_only_to_a_plausible_one():
    senseless, other = "put(<apple>, in(<orange block>))", "put(<orange block>, center)"
    assert reply_to({senseless: 0.7, other: 0.2}) == "put(orange_block_1, center)"
    assert reply_to({senseless: 0.9, other: 0.08}) == "put(apple_1, in(orange_block_1))"  # The simulator refuses it.


def test_an_objection_is_never_answered_with_a_second_guess():
    candidates = {"put(<apple>, center)": 0.8, "put(<orange>, center)": 0.1}
    proposal = turn("planner", "", "put(apple_1, center)")
    assert reply_to(candidates, after=[proposal, turn("analyzer", "", "wrong object")]) == "ask(what)"
    assert reply_to(candidates, after=[proposal, turn("simulator", "", "impossible")]) == "decline(blocked)"


def test_only_coordinates_are_written_as_primitives():
    assert reply_to("put(<apple>, at(0.5, 0.1))", style="primitives") == "grasp(apple_1); move(0.5, 0.1); home"
    assert reply_to("put(<apple>, center)", style="primitives") == "decline(coordinates)"


def test_the_prompt_is_what_the_adapter_was_trained_on():
    dialogue = [
        turn("earlier", "Stack them", "undo"),
        turn("user", "Pass the CAN | now!"),
        turn("perceptor", "I see things."),
        turn("planner", "Which?", "ask(which, type(soup_can))"),
        turn("user", "the Käse one"),
        turn("planner", "Where?", "ask(where, soup_can_1)"),
        turn("user", "at (.4,\u22120.2)"),
        turn("planner", "", "put(soup_can_1, at(0.4, -0.2))"),
        turn("user", "yes, do it"),
        turn("planner", "Type yes.", "waiting"),
    ]
    assert Conversation(dialogue).prompt == (
        "stack them | robot: done | pass the can , now | robot: which can | the alpha one"
        " | robot: where | at ( 0.4 , -0.2 )"
    )


def test_a_person_who_repeats_words_that_were_not_understood_is_shown_the_best_guess():
    candidates = {"put(<apple>, center)": 0.3, "put(<orange>, center)": 0.2}
    words, question = turn("user", " ".join(candidates).replace("<", " ")), turn("planner", "", "ask(what)")
    assert reply_to(candidates, before=[turn("user", "do it"), question]).startswith("ask(")
    assert reply_to(candidates, before=[words, question]) == "put(apple_1, center)"
    assert reply_to(dict.fromkeys(candidates, 0.1), before=[words, question]).startswith("ask(")


def test_an_answer_is_read_so_that_it_settles_the_question():
    asked = [turn("user", "give me the can"), turn("planner", "", "ask(which, type(soup_can))")]
    candidates = {"put(<can>, near(nearest([can])))": 0.6, "ask(where, nearest([can]))": 0.3}
    assert reply_to(candidates, before=asked) == "ask(where, nearest(type(soup_can)))"
    assert reply_to("put(<can>, center)", before=asked) == "ask(which, type(soup_can))"


def test_of_two_readings_of_a_correction_the_smaller_change_is_taken():
    rejected = [turn("user", "apple in the green bowl"), turn("planner", "", "put(apple_1, in(green_bowl_1))")]
    candidates = {"put(<apple>, near(<orange>))": 0.45, "put(<orange>, in(<green bowl>))": 0.35}
    assert reply_to(candidates, before=rejected) == "put(orange_1, in(green_bowl_1))"
    candidates = {"put(<apple>, in(<blue bowl>))": 0.45, "put(<orange>, in(<green bowl>))": 0.35}
    assert "two ways" in reply_to(candidates, before=rejected)
    candidates = {
        "decline(cancelled)": 0.4,
        "put(<apple>, near(<orange>))": 0.2,
        "put(<orange>, in(<green bowl>))": 0.2,
    }
    assert reply_to(candidates, before=rejected) == "decline(cancelled)"


@pytest.mark.parametrize(
    "words", ["that is not in the blue bowl", "not in the blue bowl", "that isn't in my blue bowl"]
)
def test_a_reading_that_drops_a_negation_gives_way_to_one_that_has_it(words):
    dropped = "put(the(that([red block], in(<blue bowl>))), center)"
    kept = "put(the(except([red block], that([red block], in(<blue bowl>)))), center)"

    def reply(candidates, request):
        client = Client(Candidates(replies=[], candidates=candidates))
        return write(roles.planner(client, TABLE, [turn("user", request)], "goals").plan)

    request = f"move the red block {words} to the middle"
    assert reply({dropped: 0.9}, request) == "ask(what)"
    assert "except" in reply({dropped: 0.45, kept: 0.55}, request)
    for place in ("in the blue bowl", "in the blue bowl, not next to the blue bowl,"):
        assert reply({dropped: 0.9}, f"move the red block {place} to the middle").startswith("put(")
