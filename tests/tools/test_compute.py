"""The choice of a device, and of the number of threads."""

import os
import subprocess
import sys

import pytest
import torch

from premotor.core.errors import InputError
from premotor.tools import compute


@pytest.mark.parametrize(
    ("cuda", "mps", "required", "expected"),
    [(True, True, "", "cuda"), (False, True, "", "mps"), (False, False, "", "cpu"), (True, False, "CPU", "cpu")],
)
def test_the_best_device_is_chosen_unless_one_is_named(cuda, mps, required, expected, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    monkeypatch.setenv("PREMOTOR_DEVICE", required)
    assert compute.choose_device() == expected


@pytest.mark.parametrize(("required", "words"), [("cudda", 'did you mean "cuda"'), ("mps", "finds no mps")])
def test_a_device_that_is_not_there_is_named(required, words, monkeypatch):
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    monkeypatch.setenv("PREMOTOR_DEVICE", required)
    with pytest.raises(InputError, match=words):
        compute.choose_device()


@pytest.mark.parametrize(("idle_cores", "expected"), [(1, 1), (2, 2), (64, 3)])
def test_a_network_gets_the_idle_cores_up_to_the_users_limit(idle_cores, expected, monkeypatch):
    monkeypatch.setattr(compute.LOAD_METER, "count_idle_cores", lambda: idle_cores)
    before = torch.get_num_threads()
    torch.set_num_threads(3)
    try:
        with compute.inference():
            assert torch.get_num_threads() == expected and torch.is_inference_mode_enabled()
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(before)


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs Linux")
def test_cores_that_other_processes_fill_are_not_idle():
    cores = sorted(os.sched_getaffinity(0))
    spin = "import os, sys\nos.sched_setaffinity(0, [int(sys.argv[1])])\nprint(flush=True)\nwhile True: pass"
    neighbours = [subprocess.Popen([sys.executable, "-c", spin, str(core)], stdout=subprocess.PIPE) for core in cores]
    try:
        for neighbour in neighbours:
            neighbour.stdout.readline()
        assert compute.LoadMeter().count_idle_cores() == 1
    finally:
        for neighbour in neighbours:
            neighbour.kill()
            neighbour.communicate()
