"""Finds the plan in a model's reply, among code fences, prose and thinking. It never accepts part of a plan."""

import re

from premotor.core.errors import ReplyError
from premotor.language.grammar import FORMS, STARTS, Grammar
from premotor.language.terms import Plan, Term, read
from premotor.language.validation import check_plan

MAX_CHARACTERS = 60_000
"""The length of the longest reply that is searched for a plan."""

_LOOKBACK_CHARACTERS = 300
"""How far before the first known call to look for a call that is not in the language."""

_THINKING_TAG = r"(?:think|thinking|thought|reasoning)"
_LABEL = re.compile(r"^[\s>#*_]*(?:final[ ]+)?(?:reply|plan|verdict)[*_ ]*:[*_]*", re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile(r"```(?:[\w-]*[ \t]*\n)?(.*?)```", re.DOTALL)
_COMMENT = re.compile(r"(^|\s)(#|//) [^\n\"]*$", re.MULTILINE)
_BULLET = re.compile(r"^[ \t]*(?:[-*•]|\d+[.)])[ \t]+", re.MULTILINE)
_PLAIN_SIGNS = str.maketrans({"\u201c": '"', "\u201d": '"', "\u2212": "-", "`": ""})

_QUOTED_TEXT = r""""(?:[^"\\]|\\.)*"|(?<=[(, ])'[^'\n]*'(?=[,) ])"""
_QUOTED_TEXT_OR_BRACKET = re.compile(rf"{_QUOTED_TEXT}|[()]")

_BARE_STATEMENT = r"(?:home|undo|look|accept|tidy|help|recall|how_to_approve)(?=\.?[ \t]*(?:;|$))"
"""A statement without brackets. These are also English words, so one counts only if nothing else follows it."""

_NEXT_CALL = re.compile(rf"[ \t]*[;\n][;\s]*(?:\w+\(|{_BARE_STATEMENT})", re.IGNORECASE | re.MULTILINE)
_ENDS_WITH_CALL = re.compile(r"\w\([^\n]*\)[ \t]*[;\n]\s*$")
_ENDS_WITH_DONE = re.compile(r"(?:\A|\n)\s*done[.!]?\s*\Z", re.IGNORECASE)


def parse_reply(reply: str, grammar: Grammar) -> Plan:
    """Extract the plan from a model's reply, and check it.

    Args:
        reply: The model's whole text.
        grammar: Says which statements this role may use, and which objects exist.

    Raises:
        ReplyError: If there is not exactly one complete, valid plan. The message is meant to go back to the model.
    """
    if len(reply) > MAX_CHARACTERS:
        raise ReplyError("the reply is far too long")
    answer = _extract_answer(reply)
    if grammar.start == "step" and _ENDS_WITH_DONE.search(answer) and not _call_pattern().search(answer):
        return read("done")
    return check_plan(tuple(map(_group_asked_objects, read(_extract_calls(answer)))), grammar)


def _group_asked_objects(call: Term) -> Term:
    """Read `ask(which, a, b)`, which models of every size write, as `ask(which, and(a, b))`."""
    if call.name == "ask" and len(call.args) > 2 and call.args[0].name in ("which", "where"):
        return Term(call.name, (call.args[0], Term("and", call.args[1:])))
    return call


def _call_pattern() -> re.Pattern[str]:
    """Return the pattern of the start of any statement, which includes those that the present thread has added."""
    names = "|".join(sorted({form.pattern.name for sorts in STARTS.values() for sort in sorts for form in FORMS[sort]}))
    return re.compile(rf"\b(?:{names})\(|(?:^|(?<=;))[ \t]*{_BARE_STATEMENT}", re.IGNORECASE | re.MULTILINE)


def _extract_answer(reply: str) -> str:
    """Return what follows the thinking and the last label, without Markdown or comments.

    If fenced blocks hold calls, only those blocks are returned.
    """
    text = re.split(rf"</{_THINKING_TAG}>", reply.replace("\r\n", "\n"), flags=re.IGNORECASE)[-1]
    if re.search(rf"<{_THINKING_TAG}>", text, re.IGNORECASE):
        raise ReplyError("the reply stops in the middle of its thinking")
    text = _LABEL.split(text)[-1]

    # Repeats of one block count once. Different blocks are kept apart, so that they are refused as two plans.
    blocks = dict.fromkeys(block.strip() for block in _CODE_FENCE.findall(text) if _call_pattern().search(block))
    text = "\n...\n".join(blocks) or text.replace("```", "\n")

    text = _COMMENT.sub("", text.translate(_PLAIN_SIGNS))
    return _BULLET.sub("", text.replace("**", ""))


def _extract_calls(text: str) -> str:
    """Return the one unbroken series of calls in the text."""
    call = _call_pattern().search(text)
    if not call:
        raise ReplyError("the reply holds no call" if text.strip() else "the reply is empty")
    start = end = call.start()
    while call:
        end = _find_end_of_call(text, call.end()) if call[0].endswith("(") else call.end()
        call = _NEXT_CALL.match(text, end)

    if _call_pattern().search(text, end) or _ENDS_WITH_CALL.search(text[:start][-_LOOKBACK_CHARACTERS:]):
        raise ReplyError("the reply has calls in more than one place, or one that is not in the language")
    if unfinished := re.match(r"[ \t]*;[ \t]*(\w+)", text[end:]):
        raise ReplyError(f'the reply breaks off at "{unfinished[1]}"')
    return text[start:end]


def _find_end_of_call(text: str, after_opening: int) -> int:
    """Return the index just past the bracket that closes a call. Brackets within quotes do not count."""
    depth = 1
    for token in _QUOTED_TEXT_OR_BRACKET.finditer(text, after_opening):
        if token[0] == "(":
            depth += 1
        elif token[0] == ")":
            depth -= 1
        if depth == 0:
            return token.end()
    raise ReplyError("the reply stops in the middle of a call")
