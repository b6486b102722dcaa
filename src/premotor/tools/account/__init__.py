"""The account of a rehearsal: what it did to the table, in short plain sentences for the analyzer.

`measurement` turns the poses before and after into findings, in which `naming` has put names in place of ids.
`wording` turns findings into sentences. It needs no scene, so the analyzer's training pairs are worded by it too.
"""
