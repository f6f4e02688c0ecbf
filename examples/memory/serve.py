"""Serves the notebook's methods as MCP tools, a JSON-RPC message a line."""

import base64
import inspect
import io
import json
import sys
from collections.abc import Callable
from pathlib import Path

from notebook import Notebook, Reply
from PIL import Image
from store import Json, Store

Tools = dict[str, Callable[..., Reply]]
TYPES = {str: "string", float: "number", int: "integer"}


def listing(name: str, tool: Callable[..., Reply]) -> Json:
    parameters = inspect.signature(tool).parameters.values()
    schema = {
        "type": "object",
        "properties": {each.name: {"type": TYPES[each.annotation]} for each in parameters},
        "required": [each.name for each in parameters if each.default is each.empty],
    }
    return {"name": name, "description": inspect.getdoc(tool), "inputSchema": schema}


def content(part: str | Image.Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    jpeg = io.BytesIO()
    part.save(jpeg, "JPEG", quality=90)
    return {"type": "image", "mimeType": "image/jpeg", "data": base64.b64encode(jpeg.getvalue()).decode()}


def result(method: str, params: Json, tools: Tools) -> Json:
    if method == "initialize":
        server = {"name": "notebook", "version": "1"}
        return {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": server}
    if method == "tools/list":
        return {"tools": [listing(name, tool) for name, tool in tools.items()]}
    if method != "tools/call":
        return {}
    try:
        return {"content": [content(part) for part in tools[params["name"]](**params.get("arguments", {}))]}
    except (AttributeError, LookupError, TypeError, ValueError) as mistake:
        return {"content": [content(f"error: {mistake}")], "isError": True}


def main(notebook: Notebook) -> None:
    tools: Tools = {name: getattr(notebook, name) for name in ("mark", "recall", "frames_showing", "top_down")}
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request:
            reply = result(request["method"], request.get("params", {}), tools)
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": reply}), flush=True)


if __name__ == "__main__":
    main(Notebook(Store(Path(sys.argv[1]))))
