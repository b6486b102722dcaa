"""`premotor mcp`, through the official client on standard input and output, with the shipped models."""

import asyncio
import base64
import io
import os
import sys

from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult
from PIL import Image
from support import at, cli, scene_file

import premotor

BLOCK, BOWL = (0.4, 0.2), (0.6, -0.2)
YES, NO = ElicitResult(action="accept", content={"approve": True}), ElicitResult(action="decline")


class Person:
    """Fills in each form with the next reply, and keeps the questions."""

    def __init__(self, *replies):
        self.replies, self.questions = list(replies), []

    async def __call__(self, context, params):
        self.questions.append(params.message)
        return self.replies.pop(0)


def connect(*options, person=None, **client_options):
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "premotor", "mcp", *options], env=dict(os.environ)
    )
    return Client(command, elicitation_callback=person, **client_options)


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def picture_of(result):
    (image,) = (block for block in result.content if block.type == "image")
    return Image.open(io.BytesIO(base64.b64decode(image.data)))


def test_only_a_persons_approval_of_the_waiting_plan_moves_the_arm():
    scene = scene_file(("red block", *BLOCK), ("blue bowl", *BOWL))
    unticked, closed = ElicitResult(action="accept", content={"approve": False}), ElicitResult(action="cancel")
    person, other_person = Person(NO, unticked, closed, YES), Person(YES)

    async def use():
        async with connect("--scene", scene, person=person) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert list(tools["execute"].input_schema["properties"]) == ["plan_id"]
            assert [name for name, tool in tools.items() if tool.annotations.destructive_hint] == ["execute"]

            seen = await client.call_tool("look", {})
            assert [obj["id"] for obj in seen.structured_content["objects"]] == ["red_block_1", "blue_bowl_1"]
            assert picture_of(seen).width > 600
            assert (await client.call_tool("plan", {"request": " "})).is_error
            mistake = await call(client, "plan", request="put(pear_1, center)")
            assert mistake["outcome"] == "no_plan" and 'no object "pear_1"' in mistake["message"]

            stale = ""
            for _ in ("declined", "unticked"):
                stale = (await call(client, "plan", request="put(red_block_1, center)"))["plan_id"]
                refused = await call(client, "execute", plan_id=stale)
                assert (refused["outcome"], refused["moved"]) == ("rejected", False)

            assert (await call(client, "plan", request="move the block"))["outcome"] == "needs_answer"
            planned = await client.call_tool("answer", {"text": "into the bowl"})
            plan_id, thread = (planned.structured_content[key] for key in ("plan_id", "thread"))
            assert picture_of(planned).width > 600
            assert not (await call(client, "execute", plan_id=stale))["moved"]
            async with connect("--thread", thread, person=other_person) as second:
                assert not (await call(second, "execute", plan_id=plan_id))["moved"]
            await call(client, "look")
            waiting = await call(client, "execute", plan_id=plan_id)
            assert waiting["outcome"] == "needs_approval" and at(waiting["after"][0], *BLOCK)

            stages = []

            async def note(progress, total, message):
                stages.append(message)

            done = (await client.call_tool("execute", {"plan_id": plan_id}, progress_callback=note)).structured_content
            assert done["outcome"] == "done" and at(done["after"][0], *BOWL, within=0.04)
            assert "moving: step 1 of 1" in stages
            assert not (await call(client, "execute", plan_id=plan_id))["moved"]

    asyncio.run(use())
    assert len(person.questions) == 4 and "red block 1 in blue bowl 1" in person.questions[-1]
    assert other_person.questions == []


def test_with_no_form_the_person_approves_elsewhere():
    scene = scene_file(("red block", *BLOCK))

    async def use():
        async with connect("--scene", scene) as client:
            planned = await call(client, "plan", request="put(red_block_1, center)")
            waiting = await call(client, "execute", plan_id=planned["plan_id"])
            assert (waiting["outcome"], waiting["moved"]) == ("needs_approval", False)
            assert f"premotor chat --web --thread {planned['thread']}" in waiting["message"]
            await asyncio.to_thread(premotor.resume, planned["thread"], approve=planned["plan_id"])
            assert (await call(client, "execute", plan_id=planned["plan_id"]))["outcome"] == "done"

    asyncio.run(use())


def test_stop_ends_an_execution_for_a_client_of_the_earlier_protocol():
    scene = scene_file(("red block", *BLOCK), ("blue block", *BOWL))

    async def use():
        async with connect("--scene", scene, person=Person(YES), mode="legacy") as client:
            plan_id = (await call(client, "plan", request="swap(red_block_1, blue_block_1)"))["plan_id"]
            moving = asyncio.Event()

            async def note(progress, total, message):
                if message.startswith("moving"):
                    moving.set()

            execution = asyncio.create_task(client.call_tool("execute", {"plan_id": plan_id}, progress_callback=note))
            await moving.wait()
            assert (await call(client, "stop"))["stopped"]
            result = (await execution).structured_content
            assert result["outcome"] == "error" and "stopped on request" in result["message"]
            assert not at(result["after"][0], *BOWL)

    asyncio.run(use())


def test_the_command_cannot_be_told_to_approve():
    result = cli("mcp", "--yes")
    assert (result.returncode, result.stdout) == (2, "") and "a person approves" in result.stderr
