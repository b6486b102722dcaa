"""The kinds of an object that has a name and no more."""

from premotor.core.objects.catalogue import catalogue

_WORDS = {
    "fruit food snack": "apple apricot banana cherry grape kiwi lemon lime mango orange peach pear plum strawberry",
    "food": "bread carrot cereal cheese chips cracker gelatin meat mustard potato pudding soup sugar tomato tuna",
    "drink": "beer cola juice milk soda water wine",
    "tool": "brush clamp drill fork hammer knife marker pen pliers scissors screwdriver spatula spoon wrench",
    "toy": "ball baseball block blocks dice doll lego puzzle softball toy",
}


def usual_kinds(name: str) -> tuple[str, ...]:
    """Those of the built-in type that the name ends in, or else of its last word that is listed here."""
    if alike := [model for known, model in catalogue().items() if f" {name}".endswith(f" {known}")]:
        return tuple(kind for kind in alike[0].kinds if kind != "container")
    for word in reversed(name.split()):
        for kinds, words in _WORDS.items():
            if word in words.split() and (word == name.split()[-1] or not kinds.startswith("fruit")):
                return tuple(kinds.split())
    return ()
