"""Guess an object's kinds, such as "fruit" or "tool", from its name alone."""

from premotor.core.objects.catalogue import catalogue

_FRUIT = ("fruit", "food", "snack")
_WORDS_BY_KINDS: dict[tuple[str, ...], str] = {
    _FRUIT: "apple apricot banana cherry grape kiwi lemon lime mango orange peach pear plum strawberry",
    ("food",): "bread carrot cereal cheese chips cracker gelatin meat mustard potato pudding soup sugar tomato tuna",
    ("drink",): "beer cola juice milk soda water wine",
    ("tool",): "brush clamp drill fork hammer knife marker pen pliers scissors screwdriver spatula spoon wrench",
    ("toy",): "ball baseball block blocks dice doll lego puzzle softball toy",
}


def usual_kinds(name: str) -> tuple[str, ...]:
    """Return the kinds of the built-in type that a name ends in, or else those of the name's last known word.

    A fruit counts only as the last word, so that "apple corer" is no fruit. The result never has "container",
    which follows from an object's shape.
    """
    for known_name, model in catalogue().items():
        if f" {name}".endswith(f" {known_name}"):
            return tuple(kind for kind in model.kinds if kind != "container")
    words = name.split()
    for word in reversed(words):
        for kinds, known_words in _WORDS_BY_KINDS.items():
            if word in known_words.split() and (word == words[-1] or kinds != _FRUIT):
                return kinds
    return ()
