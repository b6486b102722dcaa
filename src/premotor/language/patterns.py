from premotor.language.places import Formation

SHAPES = ("line", "triangle", "circle", "square")  # TRANSITIONAL: isinstance(place, Formation)


def arrangements(objects, shape, ordered, others):  # type: ignore  # TRANSITIONAL: Formation.arrangements
    return Formation((), shape, ordered).arrangements(objects, others)
