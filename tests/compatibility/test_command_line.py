"""Every command and flag of the released commit is still offered and accepted."""

import json
import re
from pathlib import Path

import click
import pytest

from premotor.cli.main import cli, main

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "command_line.json").read_text())


def find_command(path):
    """Find a command from its words, such as "grid solve"."""
    command = cli
    for name in path.split():
        command = command.get_command(click.Context(command), name)
    return command


@pytest.mark.parametrize("help_flag", ["-h", "--help"])
@pytest.mark.parametrize("path", RELEASED)
def test_the_help_offers_every_released_flag(path, help_flag, capsys):
    assert main([*path.split(), help_flag]) == 0
    offered = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", capsys.readouterr().out)
    assert set(offered) >= set(RELEASED[path]["flags"].split())


@pytest.mark.parametrize("path", RELEASED)
def test_every_released_form_of_a_command_is_parsed(path):
    """The lines are parsed and not run. They hold each flag with each of its choices, and repeated where it can be."""
    refused = {}
    for line in RELEASED[path]["accepted"]:
        try:
            find_command(path).make_context(path, line.split())
        except click.UsageError as error:
            refused[line] = error.format_message()
    assert refused == {}


def test_the_version_is_printed(capsys):
    assert main(["--version"]) == 0
    assert re.fullmatch(r"premotor \d\S*\n", capsys.readouterr().out)
