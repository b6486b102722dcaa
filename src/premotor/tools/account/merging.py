"""Gives one form to findings that plans can state in several ways, so that the analyzer has less to learn."""

from premotor.language.terms import Plan, Term

_STACK = Term("stack")
_MOVES = ("put", "push")


def merge_findings(findings: Plan) -> Plan:
    """Join consecutive moves that share a place or build one stack. A stack of two is one object on another."""
    merged: list[Term] = []
    for finding in map(_simplify, findings):
        if merged and (joined := _join(merged[-1], finding)):
            merged[-1] = joined
        else:
            merged.append(finding)
    return tuple(merged)


def _simplify(finding: Term) -> Term:
    match finding:
        case Term("then", (goal,)):
            return _simplify(goal)
        case Term("arrange", (Term("and", (base, top)), Term("stack"))) if _is_single(base) and _is_single(top):
            return Term("put", (top, Term("on", (base,))))
    return finding


def _join(first: Term, second: Term) -> Term | None:
    if first.name in _MOVES and second.name in _MOVES and first.args[1] == second.args[1]:
        if first.args[0] == second.args[0]:
            return None
        return Term("put", (Term("and", (*_members(first.args[0]), *_members(second.args[0]))), first.args[1]))
    for lower, upper in ((_levels(first), _levels(second)), (_levels(second), _levels(first))):
        if lower and upper and lower[-1] == upper[0] and lower[0] != upper[-1]:
            return Term("arrange", (Term("and", (*lower, *upper[1:])), _STACK))
    return None


def _levels(finding: Term) -> tuple[Term, ...]:
    """List from the bottom up the objects that a finding stacks, if it names each of them."""
    match finding:
        case Term("put", (top, Term("on", (base,)))) if _is_single(top):
            return base, top
        case Term("arrange", (Term("and", levels), Term("stack"))):
            return levels
    return ()


def _members(subject: Term) -> tuple[Term, ...]:
    return subject.args if subject.name == "and" else (subject,)


def _is_single(subject: Term) -> bool:
    return subject.name not in ("and", "every", "all", "except", "that", "first")
