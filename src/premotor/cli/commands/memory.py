"""`premotor memory`: list or delete what is remembered across threads."""

import json
from dataclasses import asdict

import click

from premotor.cli.output import EXIT_SUCCESS, strip_control_characters
from premotor.cli.parsing import Command
from premotor.cli.shared_options import database_option, json_option
from premotor.core.errors import InputError, suggest


@click.command("memory", cls=Command)
@click.option("--forget", metavar="NAME", help="Delete the entry with this name.")
@click.option("--clear", is_flag=True, help="Delete every entry.")
@database_option
@json_option
def command(forget: str | None, clear: bool, database: str | None, as_json: bool) -> int:
    """List or delete what is remembered across threads."""
    if clear and forget is not None:
        raise InputError("give --forget or --clear, not both")
    from premotor.core.names import standard_name
    from premotor.graphs.memory_store import delete_entries, read_entries
    from premotor.language.wording import to_sentence
    from premotor.session.store import open_store

    store = open_store(database).memory()
    if clear or forget is not None:
        count = delete_entries(store, None if forget is None else standard_name(forget))
        if forget is not None and not count:
            names = (entry.name for entry in read_entries(store))
            raise InputError(f'the memory has no entry "{forget}"; {suggest(forget, names)}')
        print(json.dumps({"deleted": count}) if as_json else f"Deleted {count} {'entry' if count == 1 else 'entries'}.")
        return EXIT_SUCCESS

    entries = read_entries(store)
    if as_json:
        print(json.dumps([asdict(entry) for entry in entries]))
    elif not entries:
        print('Nothing is stored. Say for example "remember that the apple goes in the tray".')
    else:
        rows = [("name", "kind", "meaning")]
        rows += [(entry.name, entry.kind, to_sentence(entry.describe())) for entry in entries]
        width = max(len(name) for name, *_ in rows)
        for name, kind, meaning in rows:
            print(strip_control_characters(f"{name:<{width}}  {kind:<12}{meaning}"))
    return EXIT_SUCCESS
