"""Suites that test perception: on simulated tables, on real captures, and in closed loop on unknown objects."""
