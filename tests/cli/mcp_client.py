"""Calls an MCP server's tools through the official Python SDK, for `mcp.rs`.

Usage: mcp_client.py MODE COMMAND [ARGUMENT...]

It reads a JSON list of `[tool, arguments]`, and writes the list of tools and each call's result
as the protocol spells them. MODE is the SDK's way to agree on a version: `auto` or `legacy`.
"""

import asyncio
import json
import sys
from typing import Any

from mcp import Client, MCPError, StdioServerParameters

Json = dict[str, Any]


async def result_of(client: Client, tool: str, arguments: Json) -> Json:
    try:
        result = await client.call_tool(tool, arguments)
    except MCPError as error:
        return {"error": {"message": error.message}}
    return {"result": result.model_dump(mode="json", by_alias=True)}


async def main(mode: str, command: str, *arguments: str) -> None:
    server = StdioServerParameters(command=command, args=list(arguments))
    async with Client(server, mode=mode) as client:
        tools = await client.list_tools()
        replies = [{"result": tools.model_dump(mode="json", by_alias=True)}]
        replies += [await result_of(client, *call) for call in json.load(sys.stdin)]
    json.dump(replies, sys.stdout)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
