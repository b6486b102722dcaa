"""`premotor threads`."""

from datetime import datetime
from typing import Any

from premotor.cli.terminal import printable
from premotor.session.store import Record

_WIDTH = 56


def rows(records: dict[str, Record]) -> list[dict[str, Any]]:
    """The outcome is that of the latest request: `unfinished` if it is running or was cut short."""
    return [
        {
            "thread": thread,
            "updated": datetime.fromtimestamp(record["updated"]).astimezone().isoformat(timespec="seconds"),
            "method": record.get("method", ""),
            "requests": record.get("number", 1),
            "outcome": record.get("outcome", "unknown" if record.get("request") else "new"),
            "request": record.get("request", ""),
        }
        for thread, record in sorted(records.items(), key=lambda item: -item[1]["updated"])
    ]


def table(found: list[dict[str, Any]]) -> str:
    if not found:
        return "No threads yet. `premotor run` and `premotor chat` start one."
    lines = [f"{'thread':<14}{'updated':<18}{'method':<15}{'outcome':<16}latest request"]
    for row in found:
        request, when = printable(row["request"]), row["updated"][:16].replace("T", " ")
        shown = request if len(request) <= _WIDTH else f"{request[: _WIDTH - 3]}..."
        lines.append(f"{row['thread']:<14}{when:<18}{row['method']:<15}{row['outcome']:<16}{shown}")
    return "\n".join(lines)
