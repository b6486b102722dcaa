"""The plan language, in which every model replies, and the handling of people's words.

A reply is parsed into `Term`s (`terms`). Each construct of the language is one class, in `places`, `selectors`,
`goals`, `queries`, `primitives` or `replies`, that holds its syntax, documentation, wording and meaning. The grammar,
the reference in the prompts and `docs/plans.md` are generated from those classes.
"""
