"""The doctor's check of the language model."""

import json

from support import free_port

from premotor.cli.main import main


def test_the_doctor_tries_the_model_and_names_a_dead_server(capsys):
    assert main(["doctor", "--json", "--model", "m", "--base-url", f"http://127.0.0.1:{free_port()}/v1"]) == 1
    found = {finding["check"]: finding for finding in json.loads(capsys.readouterr().out)}
    assert (found["shipped weights"]["status"], found["model"]["status"]) == ("ok", "failed")
    assert "check that the server runs" in found["model"]["message"]
