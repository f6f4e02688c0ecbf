"""Hosts a Python agent for stbench: JSON lines in, method calls out.

Run as ``python -I -B system_shim.py FILE CLASS``, one process for each case. An agent may
``import system_shim`` and subclass ``System``, but any class with the same methods will do.
"""

from __future__ import annotations

import contextlib
import faulthandler
import importlib.util
import json
import os
import select
import signal
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import IO, Any, NoReturn

Json = dict[str, Any]

CLOSE_SECONDS = 10
SANDBOX_UID = 65534

# Where tools keep their files, under the case's own home.
HOME_FOLDERS = {
    "HOME": ".",
    "USERPROFILE": ".",
    "APPDATA": "AppData/Roaming",
    "LOCALAPPDATA": "AppData/Local",
    "XDG_CONFIG_HOME": ".config",
    "XDG_DATA_HOME": ".local/share",
    "XDG_STATE_HOME": ".local/state",
    "XDG_CACHE_HOME": ".cache",
    "CLAUDE_CONFIG_DIR": ".claude",
    "CODEX_HOME": ".codex",
}


class System:
    """A base for agents. Override ``observe``, and ``answer`` or ``ask``."""

    session: str | None = None
    robot: Json | None = None
    channel: str | None = None

    def __init__(self, state_dir: Path, workdir: Path, **opts: Any) -> None:
        self.state_dir = Path(state_dir)
        self.workdir = Path(workdir)
        self.opts = opts

    @property
    def public(self) -> Path:
        """The folder that holds ``robot.json`` and ``camera.json``."""
        return self.workdir / "public"

    def start(self, session: str, robot: Json, channel: str) -> None:
        """Introduces the robot."""
        self.session, self.robot, self.channel = session, robot, channel

    def task(self, index: int, clock: str, gap_s: float, brief: str) -> None:
        """Announces a task, after ``gap_s`` unobserved seconds."""

    def observe(self, steps: list[Json]) -> None:
        """Shows one step. Its picture, ``workdir / step["rgb"]``, is there until the next."""
        raise NotImplementedError(f"{type(self).__name__} has no observe(steps)")

    def ask(self, when: str, now: Json, questions: list[Json]) -> Json:
        """Returns the answers by qid."""
        return {question["qid"]: self.answer(question) for question in questions}

    def answer(self, question: Json) -> Json:
        """Returns one answer, such as ``{"type": "unknown"}``."""
        raise NotImplementedError(f"{type(self).__name__} has neither answer(question) nor ask")

    def finish(self) -> Json:
        """Returns the case's token usage."""
        return {}

    def close(self) -> None:
        """Releases what the agent holds."""


class Host:
    """Turns requests into calls on one agent."""

    def __init__(self, file: Path, class_name: str) -> None:
        self.file = file
        self.class_name = class_name
        self.started = False
        self.agent: Any = None

    def reply_to(self, line: bytes) -> bytes:
        try:
            # Serialised here, so that an answer which JSON cannot hold is an error reply.
            reply = json.dumps(self.handle(json.loads(line)))
        except Exception as error:
            reply = json.dumps({"error": f"{type(error).__name__}: {error}", "traceback": agent_traceback(error)})
        return reply.encode("ascii") + b"\n"

    def handle(self, request: Json) -> Json:
        op = request["op"]
        if op == "start":
            self.start(request)
        elif self.agent is None:
            raise RuntimeError(f"{op} came before a successful start")
        elif op == "task":
            self.call("task", request["index"], request["clock"], request["gap_s"], request["brief"])
        elif op == "observe":
            self.agent.observe(request["steps"])
        elif op == "ask":
            return {"answers": [{"qid": qid, "answer": answer} for qid, answer in self.ask(request).items()]}
        elif op == "finish":
            return {"ok": True, "usage": self.call("finish")}
        else:
            raise ValueError(f"unknown op {op!r}")
        return {"ok": True}

    def start(self, request: Json) -> None:
        if self.started:
            raise RuntimeError("start came twice")
        self.started = True
        state_dir = Path(request["state_dir"])
        move_home(state_dir / "home")
        os.environ["STBENCH_CASE_NONCE"] = request["session"]
        self.agent = self.load_class()(state_dir, Path(request["workdir"]), **request["opts"])
        self.call("start", request["session"], request["robot"], request["channel"])

    def load_class(self) -> Any:
        sys.path.insert(0, str(self.file.resolve().parent))
        sys.modules["system_shim"] = sys.modules[__name__]
        spec = importlib.util.spec_from_file_location("system_under_test", self.file)
        if spec is None or spec.loader is None:
            raise ImportError(f"cannot import {self.file}")
        module = importlib.util.module_from_spec(spec)
        sys.modules[spec.name] = module  # dataclasses look their module up while it runs
        spec.loader.exec_module(module)
        if not hasattr(module, self.class_name):
            raise AttributeError(f"{self.file.name} has no class {self.class_name}")
        return getattr(module, self.class_name)

    def ask(self, request: Json) -> Any:
        if hasattr(self.agent, "ask"):
            return self.agent.ask(request["when"], request["now"], request["questions"])
        return System.ask(self.agent, request["when"], request["now"], request["questions"])

    def call(self, optional_method: str, *arguments: Any) -> Any:
        return getattr(self.agent, optional_method)(*arguments) if hasattr(self.agent, optional_method) else {}

    def close(self) -> None:
        try:
            self.call("close")
        except Exception:
            traceback.print_exc()


def agent_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is the agent's own."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith((__file__, "<frozen")):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def move_home(home: Path) -> None:
    for variable, relative in HOME_FOLDERS.items():
        (home / relative).mkdir(parents=True, exist_ok=True)
        os.environ[variable] = str(home / relative)


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Keeps the protocol's pipes to ourselves, so that nothing the agent reads or prints can spoil it."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def bind_to_harness(requests: IO[bytes]) -> None:
    """Sees to it that neither this process nor its children outlive the harness, even a killed one."""
    if sys.platform == "win32":
        return
    with contextlib.suppress(PermissionError):  # already leading a group
        os.setsid()
    if os.getuid() == SANDBOX_UID:
        os.umask(0)  # the harness is another user, and has to delete the state
    faulthandler.register(signal.SIGTERM, all_threads=False, chain=True)  # shows where a hung agent was

    def watch() -> None:
        hang_up = select.poll()
        hang_up.register(requests, select.POLLHUP)
        hang_up.poll()
        time.sleep(CLOSE_SECONDS)
        os.killpg(0, signal.SIGKILL)
        os._exit(1)  # a container's first process is immune to its own signals

    threading.Thread(target=watch, daemon=True).start()


def leave(code: int, harness: int) -> NoReturn:
    """Exits without waiting for the agent's threads. With the harness gone, the children are ours to end."""
    sys.stderr.flush()
    if sys.platform != "win32" and os.getppid() != harness:
        os.killpg(0, signal.SIGKILL)
    os._exit(code)


def main() -> NoReturn:
    harness = os.getppid()
    requests, replies = take_pipes()
    bind_to_harness(requests)
    host = Host(Path(sys.argv[1]), sys.argv[2])
    try:
        for line in requests:
            replies.write(host.reply_to(line))
            replies.flush()
        host.close()
    except BaseException as error:
        traceback.print_exc()
        leave(error.code if isinstance(error, SystemExit) and isinstance(error.code, int) else 1, harness)
    leave(0, harness)


if __name__ == "__main__":
    main()
