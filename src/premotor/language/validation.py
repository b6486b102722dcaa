"""Checks a written reply against the grammar, mending only what has a single reading."""

from premotor.core.errors import ReplyError, suggest
from premotor.core.names import name_words
from premotor.language.grammar import FORMS, RANKS, SELECTORS, STARTS, Form, Grammar, sort_of
from premotor.language.terms import Plan, Term

MAX_STATEMENTS = 150

_SELECTOR_FORMS = [form for sort in SELECTORS for form in FORMS[sort] if not form.pattern.name.isupper()]


def check(plan: Plan, grammar: Grammar) -> Plan:
    """The plan with its names in their standard spelling. Raises `ReplyError` with what to write instead."""
    if len(plan) > MAX_STATEMENTS:
        raise ReplyError(f"the plan has more than {MAX_STATEMENTS} calls")
    forms = [form for sort in STARTS[grammar.start] for form in FORMS[sort]]
    checked = tuple(_call(statement, forms, grammar) for statement in plan)
    if any(sort_of(statement) == "GOAL" for statement in checked):
        checked = tuple(statement for statement in checked if statement.name != "home")  # Goals end at home anyway.
    sorts = set(map(sort_of, checked))
    if len(checked) > 1 and sorts - {"GOAL", "PRIMITIVE"}:
        alone = next(statement for statement in checked if sort_of(statement) not in ("GOAL", "PRIMITIVE"))
        raise ReplyError(f"{alone.name} must be the only call in its reply")
    if len(sorts) > 1:
        raise ReplyError("write goals or primitives, not both")
    return checked


def _call(term: Term, forms: list[Form], grammar: Grammar) -> Term:
    named = [form for form in forms if form.pattern.name == term.name]
    if not named:
        raise ReplyError(
            f'"{term.name}" cannot stand here; {suggest(term.name, dict.fromkeys(f.pattern.name for f in forms))}'
        )
    errors = []
    for form in named:
        if (parts := form.split(term)) is not None:
            try:
                return form.fill(
                    tuple(_hole(part, sort, grammar) for part, sort in zip(parts, form.holes, strict=True))
                )
            except ReplyError as error:
                errors.append(error)
    shapes = " or ".join(dict.fromkeys(str(form.pattern) for form in named))
    raise errors[0] if errors else ReplyError(f"{term} does not fit {shapes}")


def _hole(term: Term, sort: str, grammar: Grammar) -> Term:
    if sort in (*SELECTORS, "ID"):
        return _selector(term, grammar)
    if sort == "PLACE":
        return _call(term, FORMS[sort], grammar)
    if sort in ("NUMBER", "LENGTH"):
        if not term.is_number or (sort == "NUMBER" and " " in term.name):
            raise ReplyError(
                f"expected {'a length such as 0.05 or 5 cm' if sort == 'LENGTH' else 'a plain number'}, not {term}"
            )
        return term
    if sort == "TEXT":
        if not term.is_text:
            raise ReplyError(f"expected text in double quotes, not {term}")
        return term
    word, valid = _spelling(term), grammar.words(sort) or ()
    if word not in valid:
        word = word.replace("grey", "gray").replace("colour", "color")
    # A type that is not on the table is no mistake of syntax: the layout answers that nothing fits.
    may_be_absent = sort == "TYPE" and any(map(str.isalpha, word))
    if term.args or not (word in valid or may_be_absent):
        raise ReplyError(f"{term} is not a known {sort.lower()}; {suggest(word, valid)}")
    return Term(word)


def _spelling(term: Term) -> str:
    """Spell a word or a quoted name as ids and types are spelled."""
    return "_".join(name_words(term.text))


def _selector(term: Term, grammar: Grammar) -> Term:
    if term.name == "and" and term.args:
        return Term("and", tuple(_selector(arg, grammar) for arg in term.args))
    if term.name == "second" and (len(term.args) != 1 or term.args[0].name not in RANKS):
        raise ReplyError(f"{term} does not fit second(RANK(OBJECTS)), such as second(leftmost(type(block)))")
    if term.args or term.name == "all":
        return _call(term, _SELECTOR_FORMS, grammar)
    word = term.name if term.is_number else _spelling(term)
    if word in grammar.objects:
        return Term(word)
    fitting = [id_ for id_ in grammar.objects if f"_{id_}".endswith(f"_{word}") or id_.rpartition("_")[0] == word]
    if len(fitting) != 1:
        raise ReplyError(f'the table has no object "{word}"; its ids are: {", ".join(grammar.objects) or "none"}')
    return Term(fitting[0])
