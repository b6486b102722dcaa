"""Turns a request and an account into the network's input: tokens, and for each some hints about its word.

The hints say whether the other text has the same word, and in what role. A network this small would need far more
training to work that out for itself.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tokenizers import Tokenizer

from premotor.llm.analyzer import BASE_MODEL
from premotor.llm.analyzer.words import key_of, split_words
from premotor.tools.account.record import MARK, Account, Role
from premotor.tools.model_hub import fetch

_SENTENCES = ("sentence 1", "sentence 2", "sentence 3", "later sentence")
HINTS = ("account", "earlier", "shared", "unshared", "shared with earlier", "on the table", *Role, *_SENTENCES)
"""What can be true of a word. The trained weights depend on this order."""

_IGNORED = frozenset(split_words("the a an of to is it that and was in on at for , . ; : ( ) - / ? !"))
"""It means nothing that both texts have one of these."""
_START, _SEPARATOR = 0, 2
"""RoBERTa's tokens `<s>` and `</s>`."""

_Word = tuple[str, set[str]]
"""A word and the hints that are true of it."""


class Request(NamedTuple):
    """What the person has said: each turn of this request, and the request before it, if there was one."""

    turns: Sequence[str]
    earlier: str = ""


class EncodedPair(NamedTuple):
    """The ids of the tokens, and for each the indices in `HINTS` of what is true of it."""

    tokens: list[int]
    hints: list[list[int]]


class PairEncoder:
    """Holds the base model's tokenizer."""

    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(str(fetch(BASE_MODEL, "tokenizer.json")))
        self._tokenizer.encode_special_tokens = True  # A request that contains "</s>" must not end the text.
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    def encode(self, request: Request, account: Account) -> EncodedPair:
        """Encode the request as the premise, and the account as the hypothesis."""
        told = list(_split_account(account))
        earlier = split_words(f"earlier: {request.earlier} now:") if request.earlier else []
        said = split_words(" / ".join(request.turns))

        told_hints: dict[str, set[str]] = defaultdict(set)
        for word, hints in told:
            told_hints[key_of(word)] |= hints
        on_table = {key_of(word) for name in account["table"] for word in split_words(name)} - _IGNORED
        said_keys, earlier_keys = set(map(key_of, said)), set(map(key_of, earlier))

        def hint_request(word: str) -> set[str]:
            if word in _IGNORED:
                return set()
            key = key_of(word)
            hints = {"shared", *told_hints[key]} if key in told_hints else {"unshared"}
            return hints | {"on the table"} if key in on_table else hints

        def hint_account(word: str) -> set[str]:
            if word in _IGNORED:
                return {"account"}
            if key_of(word) in said_keys:
                return {"account", "shared"}
            return {"account", "shared with earlier" if key_of(word) in earlier_keys else "unshared"}

        premise = [(word, {"earlier"} | hint_request(word) - {"unshared", "on the table"}) for word in earlier]
        premise += [(word, hint_request(word)) for word in said]
        hypothesis = [(word, hints | hint_account(word)) for word, hints in told]
        return self._tokenize(premise, hypothesis)

    def _tokenize(self, premise: list[_Word], hypothesis: list[_Word]) -> EncodedPair:
        pair = EncodedPair([], [])
        for opening, words in ((_START, premise), (_SEPARATOR, hypothesis)):
            pair.tokens.append(opening)
            pair.hints.append([])
            for word, hints in words:
                spaced = word if word in ",.;:?!)" else f" {word}"
                tokens = self._tokenizer.encode(spaced, add_special_tokens=False).ids
                pair.tokens.extend(tokens)
                pair.hints.extend([sorted(map(HINTS.index, hints))] * len(tokens))
            pair.tokens.append(_SEPARATOR)
            pair.hints.append([])
        return pair


def _split_account(account: Account) -> Iterator[_Word]:
    """Yield each word. One that is part of a name has that name's role and sentence as its hints."""
    for index, sentence in enumerate(account["sentences"]):
        position = _SENTENCES[min(index, len(_SENTENCES) - 1)]
        end = 0
        for name in MARK.finditer(sentence):
            yield from ((word, set()) for word in split_words(sentence[end : name.start()]))
            yield from ((word, {name["role"], position}) for word in split_words(name["name"]))
            end = name.end()
        yield from ((word, set()) for word in split_words(f"{sentence[end:]}."))
