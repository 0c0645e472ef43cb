"""The Model Context Protocol server, over standard input and output."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import wraps
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import Tool as ListedTool, ToolAnnotations

from disputatio import __version__, limits
from disputatio.dialogue.words import NOTATION, REPLY_NOTATION
from disputatio.errors import DisputatioError, IllegalMoveError, OutOfTimeError, unknown_name
from disputatio.hosting.agents import Roster
from disputatio.mcp.tools import Tools

Tool = Callable[..., Awaitable[str]]

_UNKNOWN_TOLD = 5

_INSTRUCTIONS = f"""\
A referee for argumentation dialogues, and a solver for abstract frameworks and ASPIC+ theories.
To play: list_games, describe_game, start_dialogue, and then play_move until the dialogue ends.
The answer to a move has only what changed. show_position has the whole.
{NOTATION} {REPLY_NOTATION}
Example: P: argue(safe since ["It has an airbag"]) @2"""


def serve(games: Iterable[str], time_limit: float, model: Mapping[str, str], model_time_limit: float) -> None:
    """Answer one client until it closes standard input. `games` are files to offer beside those shipped.

    `model` has the settings of the agent `llm`, which is on offer only if there are any.
    """
    asyncio.run(_serve(Tools(games, time_limit, Roster(model), model_time_limit)))


async def _serve(tools: Tools) -> None:
    try:
        await _server(tools).run_stdio_async()
    finally:
        await tools.threads.close()


class _StrictServer(MCPServer):
    """Refuses unknown arguments. The SDK would drop them, which could change what a call means."""

    async def list_tools(self) -> list[ListedTool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = {**_unbounded(tool.input_schema), "additionalProperties": False}
        return tools

    async def call_tool(self, name: str, arguments: dict[str, Any], *rest: Any, **named: Any) -> Any:
        listed = {each.name: each.input_schema["properties"] for each in await super().list_tools()}
        known = listed.get(name)
        if known is not None and (unknown := [each for each in arguments if each not in known]):
            problems = [unknown_name("argument", each, known) for each in unknown[:_UNKNOWN_TOLD]]
            raise ToolError(_fitted(" ".join([f"{name} was not called.", *problems])))
        return await super().call_tool(name, arguments, *rest, **named)


def _unbounded(schema: Any) -> Any:
    """The schema without its limits on size, which llama.cpp would unroll. They are still enforced."""
    if isinstance(schema, dict):
        return {key: _unbounded(each) for key, each in schema.items() if key not in ("maxLength", "maxItems")}
    return list(map(_unbounded, schema)) if isinstance(schema, list) else schema


def _server(tools: Tools) -> MCPServer:
    server = _StrictServer("disputatio", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    reading: list[Tool] = [tools.list_games, tools.describe_game, tools.show_position, tools.legal_moves]
    reading += [tools.check_move, tools.move_schema, tools.explain_dialogue, tools.evaluate, tools.explain]
    changing: list[Tool] = [tools.start_dialogue, tools.play_move, tools.undo_move, tools.close_dialogue]
    changing += [tools.wait, tools.seat_agent]
    for tool in (*reading, *changing):
        hints = ToolAnnotations(read_only_hint=tool in reading, open_world_hint=False)
        server.add_tool(_worded(tool), annotations=hints, structured_output=False)
    return server


def _worded(tool: Tool) -> Tool:
    """Wrap a tool to raise our errors as ToolError, the only kind whose text the SDK shows the client."""

    @wraps(tool)
    async def answer(**arguments: object) -> str:
        try:
            return _fitted(await tool(**arguments))
        except IllegalMoveError as error:
            problem = f"The move is illegal, and was not played.\n{error}\nlegal_moves lists what is allowed."
        except OutOfTimeError as error:
            problem = f"{error} That does not mean no. Try a smaller input."
        except DisputatioError as error:
            problem = str(error)
        raise ToolError(_fitted(problem))

    return answer


def _fitted(text: str) -> str:
    most = limits.MCP_ANSWER_CHARACTERS
    if len(text) <= most:
        return text
    return f"{text[:most]}\n[Incomplete: cut at the limit of {most:,} characters, out of {len(text):,}.]"
