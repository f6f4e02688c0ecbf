"""Hosts a Python agent for stbench: JSON lines in, method calls out.

Run as ``python -u -B system_shim.py FILE MODULE CLASS``, one process for each case. MODULE is the
file's dotted name. An agent may ``import system_shim`` and subclass ``System``, but any class with
the same methods will do.
"""

from __future__ import annotations

import atexit
import contextlib
import faulthandler
import gc
import importlib.machinery
import importlib.util
import io
import json
import os
import select
import signal
import site
import sys
import threading
import time
import traceback
from collections.abc import Awaitable, Mapping
from pathlib import Path
from types import AsyncGeneratorType, GeneratorType, ModuleType
from typing import IO, Any

Json = dict[str, Any]

CLOSE_SECONDS = 10
THREAD_SECONDS = 3
SANDBOX_UID = 65534

# The Python tool's name for the agent's module. It is ours too where the file's own name will not do.
ALIAS = "system_under_test"
# Tells a spawned worker which file and module the agent is.
AGENT_VARIABLE = "STBENCH_AGENT_MODULE"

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

    def __init__(self, file: Path, module_name: str, class_name: str) -> None:
        self.file = file
        self.module_name = module_name
        self.class_name = class_name
        self.started = False
        self.agent: Any = None
        self.loop: Any = None

    def reply_to(self, line: bytes) -> bytes:
        try:
            reply = json.dumps(self.handle(json.loads(line)), default=plain)
        except Exception as error:
            reply = json.dumps(failure(error))
        return reply.encode("ascii") + b"\n"

    def handle(self, request: Json) -> Json:
        op = request["op"]
        if op == "start":
            self.start(request)
            if takes_one_question(getattr(self.agent, "draw", None)):
                return {"ok": True, "draws": True}
        elif op == "close":
            self.close()
        elif self.agent is None:
            raise RuntimeError(f"{op} came before a successful start")
        elif op == "task":
            self.call("task", request["index"], request["clock"], request["gap_s"], request["brief"])
        elif op == "observe":
            self.result_of(self.agent.observe(request["steps"]))
        elif op == "ask":
            return {"answers": self.ask(request)}
        elif op == "draw":
            return {**(self.call("draw", request["question"]) or {}), "ok": True}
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
        module = import_agent(self.file, self.module_name)
        if not hasattr(module, self.class_name):
            raise AttributeError(f"{self.file.name} has no class {self.class_name}")
        self.agent = getattr(module, self.class_name)(state_dir, Path(request["workdir"]), **request["opts"])
        self.call("start", request["session"], request["robot"], request["channel"])

    def ask(self, request: Json) -> list[Json]:
        questions = request["questions"]
        ask = getattr(self.agent, "ask", None)
        if ask is None or getattr(ask, "__func__", None) is System.ask:
            return [self.entry(question["qid"], self.agent.answer, question) for question in questions]
        answers = self.result_of(ask(request["when"], request["now"], questions))
        return [self.entry(qid, answers.get, qid) for qid in answers]

    def entry(self, qid: str, answer: Any, argument: Any) -> Json:
        """Made and serialised alone, so that a bad answer takes no other with it."""
        try:
            return {"qid": qid, "answer": json.loads(json.dumps(self.result_of(answer(argument)), default=plain))}
        except Exception as error:
            return {"qid": qid, **failure(error)}

    def call(self, optional_method: str, *arguments: Any) -> Any:
        if not hasattr(self.agent, optional_method):
            return {}
        return self.result_of(getattr(self.agent, optional_method)(*arguments))

    def result_of(self, returned: Any) -> Any:
        """Runs what a call has left undone. One event loop serves the whole case, since clients bind to theirs."""
        if isinstance(returned, (GeneratorType, AsyncGeneratorType)):
            name = getattr(returned, "__qualname__", "a method")
            raise TypeError(f"{name} is a generator, so calling it runs nothing; use return, not yield")
        while isinstance(returned, Awaitable):
            self.loop = self.loop or event_loop()
            returned = self.loop.run_until_complete(returned)
        return returned

    def close(self) -> None:
        try:
            self.call("close")
            if self.loop:
                self.loop.run_until_complete(cancel_tasks())
                self.loop.run_until_complete(self.loop.shutdown_asyncgens())
                self.loop.close()
        except Exception:
            traceback.print_exc()
        flush_files()
        # The agent lives until Python has shut its pools down: one that is collected meanwhile may print a traceback.
        atexit.register([self.agent].clear)
        self.agent = self.loop = None


def takes_one_question(method: Any) -> bool:
    """A ``draw`` with other parameters is the agent's own affair."""
    code = getattr(method, "__code__", None)
    return code is not None and code.co_varnames[1 : code.co_argcount] == ("question",)


def plain(value: Any) -> Any:
    """What JSON holds for a NumPy number or array, a tensor, a Decimal and the like."""
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return listed
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__float__"):
        return float(value)
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")


def failure(error: Exception) -> Json:
    return {"error": f"{type(error).__name__}: {error}", "traceback": agent_traceback(error)}


def event_loop() -> Any:
    import asyncio  # slow to import, and few agents need it

    # Before 3.10 a queue or lock binds to the default loop when it is made, which may be in __init__.
    if sys.version_info < (3, 10):
        with contextlib.suppress(RuntimeError):
            return asyncio.get_event_loop()
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    return loop


async def cancel_tasks() -> None:
    import asyncio

    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)


def import_agent(file: Path, name: str) -> ModuleType:
    """Imports the file under the name by which its neighbours, its package and pickles know it."""
    os.environ[AGENT_VARIABLE] = json.dumps([str(file), name])
    sys.modules["system_shim"] = sys.modules[__name__]
    top, *inner = name.split(".")
    package = file.parents[max(0, len(inner) - (file.stem != "__init__"))]
    if str(file.parent) not in sys.path[:1]:
        sys.path.insert(0, str(file.parent))
    if top in sys.modules:
        module = sys.modules.get(ALIAS) or execute(ALIAS, file)
    elif inner or file.stem == "__init__":
        # Last, so that what imports under "python FILE" still means the same.
        sys.path.append(str(package.parent))
        execute(top, package / "__init__.py")
        module = importlib.import_module(name)
    else:
        module = execute(top, file)
    sys.modules[ALIAS] = module
    return module


def execute(name: str, file: Path) -> ModuleType:
    """By its path, since a sandbox renames the agent's folder. A package may lack its ``__init__.py``."""
    spec = importlib.util.spec_from_file_location(name, file) if file.is_file() else None
    if spec is None:
        spec = importlib.machinery.ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(file.parent)]
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module  # dataclasses look their module up while it runs
    if spec.loader is not None:
        spec.loader.exec_module(module)
    return module


def __getattr__(name: str) -> Any:
    """What was pickled under ``python FILE``, such as a whole model, names its classes as those of ``__main__``."""
    if not name.startswith("__") and AGENT_VARIABLE in os.environ:
        for module_name in (ALIAS, json.loads(os.environ[AGENT_VARIABLE])[1]):
            if name in getattr(sys.modules.get(module_name), "__dict__", ()):
                return getattr(sys.modules[module_name], name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def agent_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is the agent's own."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith((__file__, "<frozen")):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def move_home(home: Path) -> None:
    os.environ.setdefault("PYTHONUSERBASE", site.getuserbase())  # a child interpreter keeps the user's packages
    for variable, relative in HOME_FOLDERS.items():
        (home / relative).mkdir(parents=True, exist_ok=True)
        os.environ[variable] = str(home / relative)


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Keeps the protocol's pipes to ourselves, so that nothing the agent reads or prints can spoil it."""
    # They stay open to the very end, so that the harness learns of an exit together with its code.
    requests, replies = os.fdopen(os.dup(0), "rb", closefd=False), os.fdopen(os.dup(1), "wb", closefd=False)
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


def flush_files() -> None:
    """Python's own exit misses the files that a thread or a cycle still holds."""
    for held in gc.get_objects():
        if issubclass(type(held), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            with contextlib.suppress(OSError, ValueError):
                held.flush()


def last_exit_handler(harness: int) -> None:
    """With the harness gone, the children are ours to end."""
    flush_files()
    if sys.platform != "win32" and os.getppid() != harness:
        os.killpg(0, signal.SIGKILL)


def exit_despite_threads(code: int) -> None:
    """Python exits as usual, but is not kept from its exit handlers by a thread that never ends."""

    def leave() -> None:
        atexit._run_exitfuncs()
        gc.collect()
        with contextlib.suppress(ImportError, OSError, TypeError):
            import ctypes

            ctypes.CDLL(None).fflush(None)
        os._exit(code)

    patience = threading.Timer(THREAD_SECONDS, leave)
    patience.daemon = True
    patience.start()
    atexit.register(patience.cancel)


def main() -> int:
    atexit.register(last_exit_handler, os.getppid())
    requests, replies = take_pipes()
    bind_to_harness(requests)
    file, module_name, class_name = sys.argv[1:]
    sys.argv[:] = [file]
    sys.path[:] = [entry for entry in sys.path if Path(entry) != Path(__file__).parent]
    sys.path.append(str(Path(__file__).parent))  # the workers of a pool inherit the path, and need this module too
    host = Host(Path(file), module_name, class_name)
    code = 0
    try:
        for line in requests:
            replies.write(host.reply_to(line))
            replies.flush()
        host.close()
    except BaseException as error:
        traceback.print_exc()
        code = error.code if isinstance(error, SystemExit) and isinstance(error.code, int) else 1
    exit_despite_threads(code)
    return code


if __name__ == "__main__":
    sys.exit(main())
elif __name__ == "__mp_main__":
    # A spawned worker imports the main script, and for the agent that is its own file.
    agent_file, agent_module = json.loads(os.environ[AGENT_VARIABLE])
    import_agent(Path(agent_file), agent_module)
