"""The `faults` and `no-faults` suites: whole threads of both methods, judged from the true world.

- `suite` lists the tasks and scores an episode.
- `tables` draws the table and the request.
- `person` drives threads as a user would, approving one plan at a time by its id.
- `witness` stands between Premotor and the world. It sees every command and every contact.
- `injection` has the faults.
- `true_worlds` gives both simulators one interface.
"""
