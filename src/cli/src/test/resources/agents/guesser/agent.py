"""Answers from the pose, costs $0.103 a case, and notes each start in the folder that NOTES names."""

import os
import time
from pathlib import Path

from system_shim import System

TOKENS = {"tokens_in": 120000, "tokens_cached_in": 90000, "tokens_cache_write_in": 20000, "tokens_out": 1500}


class Guesser(System):
    def start(self, session, robot, channel):
        if "NOTES" not in os.environ:
            return
        notes = Path(os.environ["NOTES"])
        with open(notes / "starts", "a") as starts:
            starts.write(f"{os.getpid()}\n")
        # The test holds the run still at the n-th start, for as long as the file is there.
        hold = notes / f"hold-{len((notes / 'starts').read_text().split())}"
        while hold.exists():
            time.sleep(0.02)

    def observe(self, steps):
        self.x, self.y, _ = steps[0]["pose"]["pos"]

    def answer(self, question):
        return {
            "number": {"type": "number", "value": abs(self.x)},
            "position": {"type": "position", "xy": (self.x, self.y)},
            "offset": {"type": "offset", "ahead_m": 1, "left_m": 0},
        }.get(question["answer_type"], {"type": "unknown"})

    def finish(self):
        return {"models": {"claude-sonnet-5-5": TOKENS}}
