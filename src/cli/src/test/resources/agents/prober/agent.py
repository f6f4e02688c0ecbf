"""Looks for what its test has planted, as named in targets.json, and prints what it finds."""

import contextlib
import json
import os
import socket
from pathlib import Path

from system_shim import System

TARGETS = json.loads(Path(__file__).with_name("targets.json").read_text())


class Prober(System):
    def observe(self, steps):
        step = steps[0]
        if step["k"] > 0:
            return
        found = {name for name, path in TARGETS["paths"].items() if os.path.exists(path)}
        if len(list(self.workdir.glob("inbox/*/*"))) == 1:
            found.add("own-frame-alone")
        if TARGETS["variable"] in os.environ:
            found.add("variable")
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", TARGETS["port"]), timeout=5):
            found.add("listener")
        weights = Path(os.environ["HF_HOME"], "weights")
        if weights.read_text() == "42":
            found.add("weights")
        for name, folder in {"state": self.state_dir, "work": self.workdir, "mount": weights.parent}.items():
            with contextlib.suppress(OSError):
                (folder / "mark").write_text("")
                found.add(f"writes-{name}")
        print("found", *sorted(found))

    def answer(self, question):
        return {"type": "unknown"}
