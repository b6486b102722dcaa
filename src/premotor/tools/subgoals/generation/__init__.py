"""Generators of sub-goal pictures.

`interface` says what a generator is, and `compositing` prepares its input. `diffusion` is the shipped one, and
`stable_diffusion` the paper's. `factory` loads them by name, and loads a user's own, which `plugin` checks.
"""
