"""What every construct of the plan language must have, and what is generated from the constructs."""

import inspect
import runpy
import subprocess
import sys

import pytest
from support import ROOT, scene

from premotor.core.errors import ReplyError
from premotor.language import constructs
from premotor.language.constructs import Construct, construct_of, describe, registered
from premotor.language.forms import Form, Syntax
from premotor.language.goals import GoalStatement
from premotor.language.grammar import FORMS, RANKS, STARTS, grammar_of
from premotor.language.places import Place, Side
from premotor.language.primitives import Primitive
from premotor.language.queries import Query
from premotor.language.replies import Ask, Decline, Done, Look, Say, Talk, Verdict, moves_objects
from premotor.language.selectors import ObjectId, Rank, Selector
from premotor.language.terms import Term, quote, read
from premotor.language.validation import check_plan
from premotor.prompts import full, stepwise

TABLE = scene(("apple", 0.4, 0.1), ("red bowl", 0.6, -0.1))
GRAMMAR = grammar_of(TABLE)
EXAMPLE_VALUES = {"LENGTH": Term("5 cm"), "NUMBER": Term("1"), "COUNT": Term("1"), "TEXT": quote("toy car")}

every_construct = pytest.mark.parametrize("cls", registered(Construct), ids=lambda cls: cls.name)


def fill(form):
    """Return a simple term that has this form."""
    return form.fill(tuple(map(example_of, form.holes)))


def example_of(sort):
    if words := GRAMMAR.words(sort):
        return Term(words[0])
    return EXAMPLE_VALUES.get(sort) or fill(FORMS[sort][0])


def examples(cls):
    return [fill(Form.from_syntax(syntax)) for syntax in cls.syntax]


@every_construct
def test_a_construct_has_syntax_and_documentation(cls):
    assert not inspect.isabstract(cls)
    assert cls.syntax
    assert vars(cls)["__doc__"].strip().endswith(".")
    assert vars(cls)["usage"]
    assert cls is ObjectId or all(cls.name in usage for usage in cls.usage)


@every_construct
def test_each_form_of_a_construct_is_accepted(cls):
    for term in examples(cls):
        if issubclass(cls, Place):
            term = Term("put", (Term("apple_1"), term))
        elif issubclass(cls, Selector):
            term = Term("keep", (term,))
        elif issubclass(cls, Query) and term.name != "say":
            term = Term("if", (term, Term("nothing")))
        start = next((start for start, sorts in STARTS.items() if cls.sort in sorts), "goals")
        assert check_plan((term,), grammar_of(TABLE, start)) == (term,)


def words_for(term):
    """Return what a person is shown for a term."""
    match construct := construct_of(term):
        case Ask() | Say():
            return construct.respond(TABLE)
        case Decline() | Verdict():
            return construct.explain()
    return describe(term)


@every_construct
def test_each_form_of_a_construct_has_wording(cls):
    for term in examples(cls):
        words = words_for(term)
        assert words
        assert "_" not in words
        assert f"{cls.name}(" not in words
    assert cls.phrases or cls.describe is not Construct.describe or issubclass(cls, Talk | Query | Verdict)


@every_construct
def test_a_construct_is_in_the_prompts_that_may_use_it(cls):
    prompts = {
        (GoalStatement, Selector, Place, Talk, Query): full.planner_system("goals"),
        (Primitive, Talk, Query): full.planner_system("primitives"),
        (GoalStatement, Selector, Place, Verdict): full.analyzer_system("goals"),
        (Selector, Place, Talk, Query, Done): stepwise.system_prompt(),
    }
    relevant = [prompt for families, prompt in prompts.items() if issubclass(cls, families)]
    assert relevant
    assert cls is ObjectId or all(usage in prompt for prompt in relevant for usage in cls.usage)


def test_the_page_on_plans_is_current():
    generated = runpy.run_path(str(ROOT / "docs" / "generate_plans.py"))["page"]()
    assert generated == (ROOT / "docs" / "plans.md").read_text(encoding="utf-8"), "run python docs/generate_plans.py"


def test_the_spoken_forms_are_those_that_the_embedded_model_was_trained_on():
    """Their order matters too, since the spoken parser takes the first that fits."""
    lines = [f"{sort}: {form.pattern} = {form.spoken}" for sort in FORMS for form in FORMS[sort] if form.spoken]
    assert lines == (ROOT / "tests" / "language" / "spoken_forms.txt").read_text().splitlines()


def test_the_word_lists_for_training_name_constructs():
    assert set(RANKS) <= {rank.name for rank in registered(Rank)}


@pytest.fixture
def temporary_registry(monkeypatch):
    monkeypatch.setattr(constructs, "_REGISTRY", dict(constructs._REGISTRY))
    yield
    constructs.forms_by_sort.cache_clear()


def test_defining_a_class_adds_it_to_the_language(temporary_registry):
    plan = read("put(apple_1, half(left))")
    with pytest.raises(ReplyError, match='"half" cannot stand here'):
        check_plan(plan, GRAMMAR)

    class Half(Side):
        name = "half"
        syntax = (Syntax("half(EDGE)"),)
        usage = ("half(left)",)
        phrases = ("in the {} half",)

    assert describe(check_plan(plan, GRAMMAR)[0]) == "put apple 1 in the left half"
    assert "half(left)" in full.planner_system("goals")


def test_two_constructs_cannot_share_a_name(temporary_registry):
    with pytest.raises(TypeError, match='both named "side"'):

        class Twin(Side):
            syntax = (Syntax("side(EDGE)"),)


def test_a_word_is_not_taken_for_the_construct_of_the_same_name():
    assert construct_of(Term("near")) is None
    assert describe(read("put(type(table), side(near))")[0]) == "put every table on the near side"


def test_replies_are_told_apart_by_class():
    look, decline, undo, home = read('look("toy car"); decline(cancelled); undo; home')
    assert construct_of(look) == Look((quote("toy car"),))
    assert construct_of(look).target == "toy car"
    assert construct_of(decline).is_cancellation
    assert [moves_objects(term) for term in (look, decline, undo, home)] == [False, False, True, True]


def test_the_grammar_loads_the_constructs_only_when_it_needs_them():
    code = (
        "import sys; from premotor.language import grammar, wording; print('numpy' in sys.modules); "
        "print(len(grammar.FORMS['GOAL']) > 0)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["False", "True"]
