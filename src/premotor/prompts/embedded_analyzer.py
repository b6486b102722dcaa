"""Asks the embedded analyzer for its verdict. It is shown the person's words and the account, and never the plan."""

import json
from collections.abc import Sequence

from langchain_core.messages import HumanMessage

from premotor.language.terms import Term, quote, read
from premotor.llm.client import Client
from premotor.prompts.dialogue import Source, Turn, is_objection
from premotor.tools.account.record import Account, to_text

_ACCEPT = Term("accept")


def judge(client: Client, dialogue: Sequence[Turn], account: Account) -> Term:
    """Return the verdict on the dialogue's last plan. An objection quotes the account."""
    if _is_overruled(dialogue):
        return _ACCEPT
    verdict = read(client.call([HumanMessage(write_prompt(dialogue, account))]).text)[0]
    if len(verdict.args) != 1:
        return verdict
    return Term(verdict.name, (*verdict.args, quote(f"This is what it does: {to_text(account)}")))


def write_prompt(dialogue: Sequence[Turn], account: Account) -> str:
    """Write the JSON object that `EmbeddedAnalyzer` takes."""
    turns = [entry["text"] for entry in dialogue if entry["source"] == Source.USER]
    earlier = next((entry["text"] for entry in reversed(dialogue) if entry["source"] == Source.EARLIER), "")
    return json.dumps({"turns": turns, "earlier": earlier, "account": account}, ensure_ascii=False)


def _is_overruled(dialogue: Sequence[Turn]) -> bool:
    """Tell whether the person has spoken since an objection to this very plan, and their words led to it again.

    To object once more would leave them no way to get it. They still read it before they approve it.
    """
    plan, objected_to, answered = "", set[str](), set[str]()
    for entry in dialogue:
        if entry["source"] == Source.PLANNER:
            plan = entry["brief"]
        elif entry["source"] == Source.ANALYZER and is_objection(entry):
            objected_to.add(plan)
        elif entry["source"] == Source.USER:
            answered |= objected_to
    return plan in answered
