"""Agents for the shim to host. They leave their notes in the folder that NOTES names."""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import sibling
from system_shim import System


def note(name, value):
    with open(Path(os.environ["NOTES"], name), "a") as notes:
        notes.write(json.dumps(value) + "\n")


@dataclass
class Bare:
    """No base class, and only the methods that are required."""

    state_dir: Path
    workdir: Path

    def observe(self, steps):
        pass

    def answer(self, question):
        return sibling.ABSTAIN


class Recorder(System):
    def start(self, session, robot, channel):
        super().start(session, robot, channel)
        note("calls", {"op": "start", "robot": robot, "channel": channel, "opts": self.opts})
        note(
            "world",
            {
                "home": os.environ["HOME"] == str(self.state_dir / "home") and Path(os.environ["CODEX_HOME"]).is_dir(),
                "nonce": os.environ["STBENCH_CASE_NONCE"] == session,
                "public": json.loads((self.public / "robot.json").read_text()) == robot,
                "cwd is its own": not Path.cwd().is_relative_to(Path(__file__).parents[4]),
                "inbox is empty": not os.listdir(self.workdir / "inbox"),
            },
        )

    def task(self, index, clock, gap_s, brief):
        note("calls", {"op": "task", "index": index, "clock": clock, "gap_s": gap_s})
        (self.state_dir / f"task{index}").write_bytes(b"x" * 100)

    def observe(self, steps):
        note("calls", {"op": "observe", "steps": steps})
        inbox = {
            file.relative_to(self.workdir).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
            for file in self.workdir.glob("inbox/*/*")
        }
        note("inbox", inbox)

    def ask(self, when, now, questions):
        note("calls", {"op": "ask", "when": when, "now": now, "questions": questions})
        return {question["qid"]: sibling.ABSTAIN for question in questions}

    def finish(self):
        note("calls", {"op": "finish"})
        return {}

    def close(self):
        note("closed", {"once": True})


class Noisy(Bare):
    def observe(self, steps):
        print('{"error": "from print"}')
        os.write(1, b"from native code\n")
        subprocess.run(["echo", "from a child"], check=True)
        assert sys.stdin.read() == ""
        sys.stderr.write("flood " * 500_000 + "\nthe end\n")


class Litterer(Bare):
    def observe(self, steps):
        if steps[0]["k"] == 0:
            note("pids", os.getpid())
            note("pids", subprocess.Popen(["sleep", "600"]).pid)
            note("pids", subprocess.Popen(["sleep", "600"], start_new_session=True).pid)
            note("pids", int(subprocess.check_output("sleep 600 >/dev/null 2>&1 & echo $!", shell=True)))
            threading.Thread(target=time.sleep, args=(600,)).start()


class Hanger(Litterer):
    def answer(self, question):
        time.sleep(600)


class Raiser(Bare):
    def answer(self, question):
        return {"type": "number", "value": {1} if question["answer_type"] == "number" else 1 / 0}


class Quitter(Bare):
    def observe(self, steps):
        sys.exit(3)


class Unreported(Bare):
    def finish(self):
        pass


class BadCloser(Bare):
    def close(self):
        raise OSError("cannot close")
