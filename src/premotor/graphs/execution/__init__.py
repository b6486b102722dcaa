"""The one way in which a plan moves the arm, for every method: approve, recheck, execute, verify, recover.

`flow.py` has the edges. Approval is enforced there: the only path to `execute` leads through `approval.approve`.
"""
