"""Speaks the JSON lines itself, and misbehaves at one op: wire.py OP HOW."""

import json
import os
import subprocess
import sys
import time

UNKNOWN = {"type": "unknown"}


def note(pid):
    with open(os.path.join(os.environ["NOTES"], "pids"), "a") as pids:
        pids.write(f"{pid}\n")


def good(request):
    if request["op"] == "ask":
        return {"answers": [{"qid": question["qid"], "answer": UNKNOWN} for question in request["questions"]]}
    return {"ok": True, "usage": {}}


def bad(request, how):
    qid = request["questions"][0]["qid"] if request["op"] == "ask" else None
    if how in ("exit", "hang"):
        note(subprocess.Popen(["sleep", "600"]).pid)  # which also holds the pipe open
        print("last words", file=sys.stderr, flush=True)
        time.sleep(600 if how == "hang" else 0)
        sys.exit(7)
    if how == "unfinished":
        sys.stdout.write('{"ok": true}')
        sys.exit(0)
    return {
        "error": '{"ok": true, "error": null}',
        "empty": "{}",
        "chatter": "loading the model",
        "two": '{"ok": true} {"ok": true}',
        "list": "[]",
        "deep": "[" * 100_000,
        "oversized": '{"ok": true}'.ljust(4 * 2**20 + 1),
        "largest": '{"ok": true}'.ljust(4 * 2**20),
        "missing": json.dumps({"answers": [7, {"answer": UNKNOWN}, {"qid": "other", "answer": UNKNOWN}]}),
        "twice": json.dumps({"answers": [{"qid": qid, "answer": UNKNOWN}] * 2}),
        "scalar": json.dumps({"answers": [{"qid": qid, "answer": 1.5}]}),
        "nan": json.dumps({"answers": [{"qid": qid, "answer": {"type": "number", "value": float("nan")}}]}),
    }[how]


note(os.getpid())
op, how = sys.argv[1:]
for line in sys.stdin:
    request = json.loads(line)
    print(bad(request, how) if request["op"] == op else json.dumps(good(request)), flush=True)
    op = None if request["op"] == op else op
