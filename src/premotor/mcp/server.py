"""The MCP tools. A person approves through elicitation, which the client shows to them and not to its model."""

import asyncio
import json
import signal
from collections.abc import Callable
from importlib.metadata import version
from itertools import count
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.elicitation import AcceptedElicitation, CancelledElicitation, ElicitationResult
from mcp.server.mcpserver import Context, Elicit, Image, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ContentBlock, TextContent, ToolAnnotations
from pydantic import BaseModel, Field

from premotor.agents import descriptions
from premotor.agents.operations import Call, Operations, Reply
from premotor.core.errors import InputError, ModelError, RobotError
from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import Decision, DecisionType
from premotor.tools.supervision.signals import handling

_LOOKS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=True, open_world_hint=True)
"""A look is not read-only, since the arm may move its camera."""
_PLANS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=True)
_MOVES = ToolAnnotations(read_only_hint=False, destructive_hint=True, idempotent_hint=False, open_world_hint=True)
_STOPS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=True, open_world_hint=True)


class Approval(BaseModel):
    """The form that the person fills in. Its field has no default, so that an empty reply approves nothing."""

    approve: bool = Field(title="Move the arm", description="Whether the arm may carry out this plan now.")


def build_server(operations: Operations) -> MCPServer:
    """Return a server with the five tools."""
    server = MCPServer("premotor", instructions=descriptions.OVERVIEW, version=version("premotor"), log_level="WARNING")

    def ask_person(plan_id: str, ctx: Context) -> Elicit[Approval] | None:
        """Put the plan to the person, unless it is not waiting or the client cannot show a form."""
        elicitation = ctx.client_capabilities.elicitation if ctx.client_capabilities else None
        has_forms = elicitation is not None and (elicitation.form is not None or elicitation.url is None)
        waiting = operations.find_waiting(plan_id) if has_forms else None
        return Elicit(f"Move the robot arm? {waiting.description} (Plan {plan_id}.)", Approval) if waiting else None

    @server.tool(description=descriptions.LOOK, annotations=_LOOKS)
    async def look(ctx: Context) -> CallToolResult:
        return await _run(operations.look, Call(), ctx)

    @server.tool(description=descriptions.PLAN, annotations=_PLANS)
    async def plan(request: str, ctx: Context) -> CallToolResult:
        return await _run(lambda call: operations.plan(request, call), Call(), ctx)

    @server.tool(description=descriptions.ANSWER, annotations=_PLANS)
    async def answer(text: str, ctx: Context) -> CallToolResult:
        try:
            call = Call(answer=text)
        except InputError as error:
            raise ToolError(str(error)) from error
        return await _run(operations.answer, call, ctx)

    @server.tool(description=descriptions.EXECUTE, annotations=_MOVES)
    async def execute(
        plan_id: str, ctx: Context, form: Annotated[ElicitationResult[Approval], Resolve(ask_person)]
    ) -> CallToolResult:
        def apply(call: Call) -> Reply:
            reply = operations.execute(plan_id, call)
            if reply.fields["outcome"] == Outcome.NEEDS_APPROVAL and reply.fields["plan_id"] == plan_id:
                reply.fields["message"] += (
                    " No person has approved it. They can do so in the workbench, which this command starts: "
                    f"premotor chat --web --thread {reply.fields['thread']}. Then call execute again for the result."
                )
            return reply

        return await _run(apply, Call(decision=_to_decision(form, plan_id)), ctx)

    @server.tool(description=descriptions.STOP, annotations=_STOPS)
    async def stop() -> CallToolResult:
        return _to_result(operations.stop())

    return server


def serve(operations: Operations) -> None:
    """Serve one client until it disconnects. The SDK sends all other output to standard error meanwhile."""
    try:
        with handling(signal.SIGTERM, signal.default_int_handler):
            build_server(operations).run("stdio")
    finally:
        operations.stop_own_calls()


def _to_decision(form: ElicitationResult[Approval], plan_id: str) -> Decision | None:
    """A form that was never shown, or was closed, decides nothing."""
    if isinstance(form, CancelledElicitation) or (isinstance(form, AcceptedElicitation) and form.data is None):
        return None
    is_approved = isinstance(form, AcceptedElicitation) and form.data.approve
    return {"type": (DecisionType.APPROVE if is_approved else DecisionType.REJECT).value, "plan_id": plan_id}


async def _run(operation: Callable[[Call], Reply], call: Call, ctx: Context) -> CallToolResult:
    """Run an operation on another thread, and report its stages. If the client cancels it, the arm is stopped."""
    loop, stages = asyncio.get_running_loop(), count(1)

    def report(stage: str) -> None:
        asyncio.run_coroutine_threadsafe(ctx.report_progress(next(stages), message=stage), loop)

    call.on_progress = report
    try:
        return _to_result(await asyncio.to_thread(operation, call))
    except (InputError, ModelError, RobotError) as error:
        raise ToolError(str(error)) from error
    except asyncio.CancelledError:
        call.on_progress = lambda _: None
        call.stop()
        raise


def _to_result(reply: Reply) -> CallToolResult:
    content: list[ContentBlock] = [TextContent(type="text", text=json.dumps(reply.fields, ensure_ascii=False))]
    if reply.picture:
        content.append(Image(data=reply.picture, format="jpeg").to_image_content())
    return CallToolResult(content=content, structured_content=reply.fields)
