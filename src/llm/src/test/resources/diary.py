"""A memory that keeps every message of its feed, and tells the model the last frame that it has."""

import json
import pathlib
import sys

role, store = sys.argv[1], pathlib.Path(sys.argv[2])
diary = store / "diary.jsonl"


def sense(message):
    (store / "cache").mkdir(parents=True, exist_ok=True)
    (store / "cache" / "scratch").write_text("not kept")
    for step in message.get("observe", {}).get("steps", []):
        assert pathlib.Path(step["rgb"]).read_bytes()[:2] == b"\xff\xd8"
    if message.get("record") == {"break": True}:
        sys.exit("the diary is torn")
    with diary.open("a") as lines:
        print(json.dumps(message), file=lines)
    return {"kept": message.get("record")}


def serve(request):
    if request["method"] == "initialize":
        info = {"name": "diary", "version": "1"}
        return {"protocolVersion": request["params"]["protocolVersion"], "capabilities": {}, "serverInfo": info}
    if request["method"] == "tools/list":
        return {"tools": [{"name": "latest", "description": "The last frame.", "inputSchema": {"type": "object"}}]}
    print(json.dumps({"jsonrpc": "2.0", "method": "notifications/message", "params": {}}))
    messages = [json.loads(line) for line in diary.read_text().splitlines()]
    frames = [message["observe"]["steps"][0]["k"] for message in messages if "observe" in message]
    return {"content": [{"type": "text", "text": f"the diary ends at {max(frames, default=-1)}."}]}


for line in sys.stdin:
    message = json.loads(line)
    if role == "sense":
        print("\n" + json.dumps(sense(message)), flush=True)
    elif "id" in message:
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": serve(message)}), flush=True)
