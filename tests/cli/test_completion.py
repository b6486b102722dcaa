"""Shell completion, through the environment variables that bash sets."""

import shlex

import pytest
from support import Scripted, scene_file

import premotor
from premotor.cli.main import main


@pytest.fixture
def complete(monkeypatch, capsys):
    """Complete the last word of a line. Each completion is "plain,TEXT", or "file," or "dir," for the shell's own."""

    def complete_line(line):
        word_count = len(shlex.split(line))
        monkeypatch.setenv("_PREMOTOR_COMPLETE", "bash_complete")
        monkeypatch.setenv("COMP_WORDS", f"premotor {line}")
        monkeypatch.setenv("COMP_CWORD", str(word_count + 1 if line.endswith(" ") else word_count))
        capsys.readouterr()
        assert main([]) == 0
        return capsys.readouterr().out.split()

    return complete_line


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("re", ["plain,resume", "plain,report", "plain,replay"]),
        ("grid s", ["plain,solve", "plain,score", "plain,show"]),
        ("run hi --sc", ["plain,--scene"]),
        ("run hi --camera ", ["plain,exact", "plain,realistic"]),
        ("run hi --method plan", ["plain,plan-diffuser"]),
        ("run hi --detector g", ["plain,grounded-sam"]),
        ("run hi --scene ", ["file,"]),
        ("run hi --objects my", ["dir,my"]),
        ("detect ", ["dir,"]),
        ("eval --episodes 2 bowls-", ["plain,bowls-seen", "plain,bowls-unseen", "plain,bowls-hard"]),
        ("grid solve ", ["file,"]),
        ("resume ", []),
    ],
)
def test_commands_options_choices_and_paths_complete(complete, line, expected):
    assert complete(line) == expected


@pytest.mark.usefixtures("no_report")
def test_thread_ids_complete(complete):
    thread = premotor.run("hi", scene=scene_file(), model=Scripted(replies=["ask(what)"])).thread
    assert complete(f"resume {thread[:3]}") == complete("chat --thread ") == [f"plain,{thread}"]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_gets_its_set_up_script(shell, monkeypatch, capsys):
    monkeypatch.setenv("_PREMOTOR_COMPLETE", f"{shell}_source")
    assert main([]) == 0
    assert f"_PREMOTOR_COMPLETE={shell}_complete" in capsys.readouterr().out
