"""How every method's plan is executed: inspect, recover, approve, recheck, execute, verify.

`flow.py` has the edges. `approval.py` asks the person, and hands an approval to the supervisor. The supervisor,
`tools/supervision/supervisor.py`, enforces it: no node can reach the robot in any other way.
"""
