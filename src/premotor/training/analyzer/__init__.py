"""The recipe of the embedded analyzer. Its sentences are its own: nothing here is shared with the planner's training.

`sentences` draws a request with the findings that would meet it, `rephrasing` changes those findings harmlessly and
`mistakes` wrongly, `pairs` words them as an account, and `recipe` trains on the result.
"""
