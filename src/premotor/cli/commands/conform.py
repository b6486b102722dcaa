"""`premotor conform`: test a user's driver against the `Robot` interface."""

import click

from premotor.cli.output import EXIT_FAILURE, EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.core.errors import InputError
from premotor.robots.drivers.loading import connect_driver, resolve_driver


@click.command("conform", cls=Command)
@click.argument("robot", metavar="MODULE:CLASS")
@click.option("--yes", "approve", is_flag=True, help="Confirm that the space around the arm is clear for it to move.")
def command(robot: str, approve: bool) -> int:
    """Test the driver MODULE:CLASS against the Robot interface. This moves the arm and its fingers."""
    name = resolve_driver(robot)
    if not approve:
        raise InputError("the test moves the arm and its fingers above the table; clear the space, and add --yes")
    from premotor.session.conformance import check_driver, describe_view

    driver = connect_driver(name).driver
    passed = True
    for requirement, failure in check_driver(driver):
        print(f"FAILED  {requirement}: {failure}" if failure else f"ok      {requirement}", flush=True)
        passed = passed and not failure
    if not passed:
        return EXIT_FAILURE
    print(describe_view(driver))
    return EXIT_SUCCESS
