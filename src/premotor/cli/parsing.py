"""The click classes that all commands use. They add the forms of command line that click alone does not read.

- An option can take several values (`--find mug "red block"`), or an optional one (`--reject [REASON]`).
- A negative number, or a phrase with a space in it, is a value even if it starts with a dash.
- An option is never taken as the value of another, so `--answer --yes` is an error and not the answer "--yes".
"""

import re
from collections import deque
from collections.abc import Mapping

import click

_END_OF_OPTIONS = "--"
_NEGATIVE_NUMBER = re.compile(r"-\d+|-\d*\.\d+")
_MAIN_SECTION = "Options"


class Option(click.Option):
    """An option that is listed under a heading of its own in the help. Subclasses set `section`."""

    section = _MAIN_SECTION


class OptionalValueOption(Option):
    """An option whose value is the empty string when none follows it."""


class SeveralValuesOption(Option):
    """An option that takes every value up to the next option. It must be declared with `multiple=True`."""


class Command(click.Command):
    """A command that reads the forms listed at the top of this module, and lists its options in sections."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the words after the command's name into `ctx.params`."""
        try:
            return super().parse_args(ctx, self._normalize(ctx, args))
        except click.UsageError as error:
            # Some of click's errors lack the context, which names the command whose help the user should read.
            raise click.UsageError(error.format_message(), ctx) from error

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the help of each option under the heading of its section."""
        sections: dict[str, list[tuple[str, str]]] = {_MAIN_SECTION: []}
        for param in self.get_params(ctx):
            if isinstance(param, click.Option) and (row := param.get_help_record(ctx)):
                heading = param.section if isinstance(param, Option) else _MAIN_SECTION
                sections.setdefault(heading, []).append(row)
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)

    def _normalize(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Rewrite a command line in the one form that is never ambiguous: `--flag --name=value -- ARGUMENTS`."""
        declared = [param for param in self.get_params(ctx) if isinstance(param, click.Option)]
        known = {name: option for option in declared for name in option.opts}
        remaining = deque(args)
        options: list[str] = []
        arguments: list[str] = []
        while remaining:
            word = remaining.popleft()
            if word == _END_OF_OPTIONS:
                arguments += remaining
                break
            if word in ctx.help_option_names:
                return [word]  # Help is shown whatever else the line holds.
            if not _is_option(word, known):
                arguments.append(word)
            elif word not in known or known[word].is_flag:
                options.append(word)
            else:
                values = _take_values(known[word], remaining, known)
                if not values and not ctx.resilient_parsing:
                    ctx.fail(f"{word} needs a value")
                options += [f"{word}={value}" for value in values]
        return [*options, _END_OF_OPTIONS, *arguments]


class Group(click.Group):
    """A command that has subcommands. Its own few options can be shortened, as in `premotor --vers`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """List the subcommands in the order in which they were added."""
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the group's own options, and leave the subcommand and its words."""
        if not args and not ctx.resilient_parsing:
            ctx.fail(f"give a COMMAND: {', '.join(self.list_commands(ctx))}")
        if args and args[0].startswith("--"):
            names = [name for param in self.get_params(ctx) for name in param.opts if name.startswith(args[0])]
            if len(names) == 1:
                args = [names[0], *args[1:]]
        return super().parse_args(ctx, args)


def describe_usage_error(error: click.UsageError) -> str:
    """Say what is wrong with a command line and where its help is, in the style of Premotor's other errors."""
    message = error.format_message().removesuffix(".")
    command = error.ctx.command_path if error.ctx else "premotor"
    return f"{message[:1].lower()}{message[1:]} (see {command} --help)"


def _is_option(word: str, known: Mapping[str, click.Option]) -> bool:
    """Tell whether a word is meant as an option, known or misspelt, and not as a value."""
    if word.partition("=")[0] in known:
        return True
    if not word.startswith("-") or word == "-":
        return False
    return " " not in word and not _NEGATIVE_NUMBER.fullmatch(word)


def _take_values(option: click.Option, remaining: deque[str], known: Mapping[str, click.Option]) -> list[str]:
    """Remove the option's values from the front of `remaining`, and return them."""
    values = []
    while remaining and not _is_option(remaining[0], known):
        values.append(remaining.popleft())
        if not isinstance(option, SeveralValuesOption):
            break
    if not values and isinstance(option, OptionalValueOption):
        return [""]
    return values
