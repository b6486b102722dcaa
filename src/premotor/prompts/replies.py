"""Finds the calls in a model's reply, among fences, prose and thinking. It never takes half a plan."""

import re

from premotor.core.errors import ReplyError
from premotor.language.grammar import FORMS, STARTS, Grammar
from premotor.language.terms import Plan, read
from premotor.language.validation import check

MAX_CHARACTERS = 60_000

_THINKING = r"(?:think|thinking|thought|reasoning)"
_LABEL = re.compile(r"^[\s>#*_]*(?:final[ ]+)?(?:reply|plan|verdict)[*_ ]*:[*_]*", re.IGNORECASE | re.MULTILINE)
_FENCE = re.compile(r"```(?:[\w-]*[ \t]*\n)?(.*?)```", re.DOTALL)
_BULLET = re.compile(r"^[ \t]*(?:[-*•]|\d+[.)])[ \t]+", re.MULTILINE)
_QUOTED = r""""(?:[^"\\]|\\.)*"|(?<=[(, ])'[^'\n]*'(?=[,) ])"""
_STATEMENTS = "|".join(sorted({form.pattern.name for sorts in STARTS.values() for s in sorts for form in FORMS[s]}))
_ALONE = r"(?:home|undo|look|accept)(?=\.?[ \t]*(?:;|$))"
_FIRST = re.compile(rf"\b(?:{_STATEMENTS})\(|(?:^|(?<=;))[ \t]*{_ALONE}", re.IGNORECASE | re.MULTILINE)
_DONE = re.compile(r"(?:\A|\n)\s*done[.!]?\s*\Z", re.IGNORECASE)
_NEXT = re.compile(rf"[ \t]*[;\n][;\s]*(?:\w+\(|{_ALONE})", re.IGNORECASE | re.MULTILINE)


def parse_reply(reply: str, grammar: Grammar) -> Plan:
    if len(reply) > MAX_CHARACTERS:
        raise ReplyError("the reply is far too long")
    answer = _answer(reply)
    if grammar.start == "step" and _DONE.search(answer) and not _FIRST.search(answer):
        return read("done")
    return check(read(_calls(answer)), grammar)


def _answer(reply: str) -> str:
    """What follows the thinking and the last label, and within that the fenced block if it holds the calls."""
    text = re.split(rf"</{_THINKING}>", reply.replace("\r\n", "\n"), flags=re.IGNORECASE)[-1]
    if re.search(rf"<{_THINKING}>", text, re.IGNORECASE):
        raise ReplyError("the reply stops in the middle of its thinking")
    text = _LABEL.split(text)[-1]
    fenced = dict.fromkeys(block.strip() for block in _FENCE.findall(text) if _FIRST.search(block))
    text = "\n...\n".join(fenced) or text.replace("```", "\n")
    text = re.sub(
        r"(?m)(^|\s)(#|//) [^\n\"]*$", "", text.translate({0x201C: '"', 0x201D: '"', 0x2212: "-", ord("`"): ""})
    )
    return _BULLET.sub("", text.replace("**", ""))


def _calls(text: str) -> str:
    """The one unbroken run of calls in the text."""
    if not (match := _FIRST.search(text)):
        raise ReplyError("the reply holds no call" if text.strip() else "the reply is empty")
    start = end = match.start()
    while match:
        end = _closing(text, match.end()) if match[0].endswith("(") else match.end()
        match = _NEXT.match(text, end)
    if _FIRST.search(text, end) or re.search(r"\w\([^\n]*\)[ \t]*[;\n]\s*$", text[:start][-300:]):
        raise ReplyError("the reply has calls in more than one place, or one that is not in the language")
    if rest := re.match(r"[ \t]*;[ \t]*(\w+)", text[end:]):
        raise ReplyError(f'the reply breaks off at "{rest[1]}"')
    return text[start:end]


def _closing(text: str, at: int) -> int:
    depth = 1
    for mark in re.compile(rf"{_QUOTED}|[()]").finditer(text, at):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if not depth:
            return mark.end()
    raise ReplyError("the reply stops in the middle of a call")
