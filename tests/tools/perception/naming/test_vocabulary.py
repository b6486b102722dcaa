"""The shipped embeddings of the vocabulary."""

from premotor.tools.perception.naming import siglip, vocabulary


def test_the_shipped_embeddings_are_those_of_the_vocabulary():
    names = list(vocabulary.load_kinds_by_name())
    assert ((vocabulary.load_embeddings()[::90] * siglip.embed_names(names[::90])).sum(axis=1) > 0.995).all()
