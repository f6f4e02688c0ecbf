package io.github.stbench.bridges;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.AgentTimeouts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What works under {@code python agent.py} works in an agent. */
class OrdinaryPythonTest {
    private static final String BASE = """
            import os, pathlib, sys
            from system_shim import System
            class Idle(System):
                def observe(self, steps): pass
                def answer(self, question): return {"type": "unknown"}
            """;

    @TempDir
    Path temp;

    private Bench bench;
    private Path folder;

    @BeforeEach
    void prepare() throws IOException {
        bench = new Bench(temp);
        folder = temp.resolve("project");
    }

    @Test
    void coroutinesRunOnOneLoop() throws InterruptedException {
        assertThat(logOf("""
                import asyncio
                class Agent(System):
                    seen, loops = 0, set()
                    async def observe(self, steps):
                        await asyncio.sleep(0)
                        self.seen += 1
                        self.loops.add(asyncio.get_running_loop())
                    async def answer(self, question): return {"type": "unknown"}
                    async def finish(self): return {}
                    async def close(self): print(self.seen, "frames on", len(self.loops), "loop")
                """)).isEqualTo("7 frames on 1 loop");
    }

    @Test
    void aGeneratorIsNotTakenForACallThatRan() throws InterruptedException {
        assertThat(play("agent.py", "class Agent(Idle):\n    def observe(self, steps): yield")
                        .status())
                .contains("Agent.observe is a generator");
    }

    @Test
    void numpyNumbersAndArraysAreNumbersAndLists() throws InterruptedException {
        bench.needPythonWith("numpy");
        logOf("""
                import decimal, numpy as np
                class Agent(Idle):
                    def answer(self, question):
                        kind = question["answer_type"]
                        return {"type": kind, **{
                            "number": {"value": np.float32(2.75)},
                            "heading": {"deg_left": np.int64(90)},
                            "offset": {"ahead_m": np.array(1.5), "left_m": decimal.Decimal("0.5")},
                            "position": {"xy": np.array([1, 2], np.float16)},
                            "positions": {"items": [{"xy": row} for row in np.eye(2)]},
                        }[kind]}
                """);
        assertThat(bench.out.resolve("answers.jsonl")).content().contains("\"value\":2.75");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / 0", "{'type': 'number', 'value': object()}"})
    void aBadAnswerTakesNoOtherWithIt(String bad) throws InterruptedException {
        CaseResult.Played played = play("agent.py", """
                class Agent(Idle):
                    asked = 0
                    def answer(self, question):
                        self.asked += 1
                        return %s if self.asked == 2 else {"type": "unknown"}
                """.formatted(bad));
        assertThat(played.summary().failures()).isEqualTo(Map.of("ask error", 1L));
    }

    @ParameterizedTest
    @CsvSource({
        "agent.py, spawn, NONE",
        "my-agent.v2.py, forkserver, NONE",
        "site.py, spawn, NONE",
        "agent/agent.py, spawn, BUBBLEWRAP"
    })
    void aPoolsWorkersFindTheAgentsFunctions(String file, String method, SandboxKind sandbox)
            throws InterruptedException {
        bench.use(sandbox);
        Disk.write(folder.resolve("agent/__init__.py"), "");
        assertThat(logOf(file, """
                import concurrent.futures, multiprocessing
                def square(x): return x * x
                class Agent(Idle):
                    def start(self, *given):
                        context = multiprocessing.get_context("%s")
                        self.pool = concurrent.futures.ProcessPoolExecutor(1, context)
                        print(self.pool.submit(square, 3).result())
                """.formatted(method))).isEqualTo("9");
    }

    @Test
    void theAgentIsCollectedOnlyOncePythonHasEndedItsThreads() throws InterruptedException {
        assertThat(logOf("agent.py", """
                import threading
                class Agent(Idle):
                    def __del__(self):
                        print("too early" if threading.main_thread().is_alive() else "collected")
                """)).isEqualTo("collected");
    }

    @ParameterizedTest
    @CsvSource({"true, NONE", "false, NONE", "true, BUBBLEWRAP"})
    void anAgentImportsItsPackageInEveryWay(boolean withInit, SandboxKind sandbox) throws InterruptedException {
        bench.use(sandbox);
        if (withInit) {
            Disk.write(folder.resolve("brain/__init__.py"), "");
            Disk.write(folder.resolve("brain/agents/__init__.py"), "from .agent import Agent");
        }
        Disk.write(folder.resolve("brain/util.py"), "SIZE = 1");
        Disk.write(folder.resolve("brain/agents/near.py"), "SIZE = 2");
        assertThat(logOf("brain/agents/agent.py", """
                from ..util import SIZE
                from . import near
                import brain.util, near as plainly
                print(__name__, SIZE, near.SIZE, brain.util.SIZE, plainly.SIZE)
                class Agent(Idle): pass
                """)).isEqualTo("brain.agents.agent 1 2 1 2");
    }

    @Test
    void aSiblingNamedLikeTheFolderIsStillTheSibling() throws InterruptedException {
        Disk.write(folder.resolve("planner/__init__.py"), "");
        Disk.write(folder.resolve("planner/planner.py"), "SIZE = 3");
        assertThat(logOf("planner/agent.py", "from planner import SIZE\nprint(SIZE)\nclass Agent(Idle): pass"))
                .isEqualTo("3");
    }

    @Test
    void itHasNoArgumentsAndReadsWhatWasPickledFromAScript() throws InterruptedException {
        assertThat(logOf("""
                import argparse, pickle
                argparse.ArgumentParser().parse_args()
                class Net: pass
                print(pickle.loads(b"c__main__\\nNet\\n.") is Net, pathlib.Path(sys.argv[0]).name)
                class Agent(Idle): pass
                """)).isEqualTo("True agent.py");
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "BUBBLEWRAP"})
    void relativePathsOpenAndWhatACaseWritesIsSavedButNotPassedOn(SandboxKind sandbox) throws InterruptedException {
        bench.use(sandbox);
        Disk.write(folder.resolve("models/weights"), "42");
        Disk.write(folder.resolve("memory.txt"), "blank");
        String agent = """
                print(open("models/weights").read(), open("memory.txt").read(), os.path.exists("trace.csv"))
                class Agent(Idle):
                    def start(self, *given):
                        self.files = [open(name, "w") for name in ("memory.txt", "trace.csv")]
                        for file in self.files: file.write("seen")
                """;
        logOf(agent);

        assertThat(logOf(agent)).startsWith("42 blank False").endsWith(Bench.CASE);
        assertThat(folder.resolve("memory.txt")).hasContent("blank");
        assertThat(Disk.list(bench.out.resolve("agent-files").resolve(Bench.CASE)))
                .hasSize(2)
                .allSatisfy(file -> assertThat(file).hasContent("seen"));
    }

    @Test
    void aRelativePathStartsAtTheCallersFolder() throws InterruptedException {
        assertThat(logOf("print(*map(os.path.isfile, ['pom.xml', '../core/pom.xml']))\nclass Agent(Idle): pass"))
                .isEqualTo("True True");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.3", "600"})
    void filesAreFlushedAndExitHandlersRunWhateverThreadsAreLeft(String threadSeconds) throws InterruptedException {
        assertThat(logOf("""
                import atexit, ctypes, threading, time
                notes = open(os.environ["NOTES"] + "/notes", "w")
                class Agent(Idle):
                    def start(self, *given):
                        notes.write("kept")
                        atexit.register(notes.write, " at exit")
                        ctypes.CDLL(None).puts(b"native line")
                    def close(self):
                        threading.Thread(target=lambda held: time.sleep(%s), args=(notes,)).start()
                """.formatted(threadSeconds))).isEqualTo("native line");
        assertThat(bench.notes.resolve("notes")).hasContent("kept at exit");
    }

    @Test
    void inBubblewrapItHasAUserAHostAndItsOwnPrograms() throws InterruptedException {
        bench.use(SandboxKind.BUBBLEWRAP);
        Disk.write(folder.resolve("bin/helper"), "#!/bin/sh\necho helped\n");
        assertThat(folder.resolve("bin/helper").toFile().setExecutable(true)).isTrue();
        assertThat(logOf("""
                import getpass, grp, pwd, socket, subprocess
                print(getpass.getuser(), pwd.getpwuid(os.getuid()).pw_name, grp.getgrgid(os.getgid()).gr_name,
                      socket.gethostbyname(socket.gethostname()), subprocess.check_output("bin/helper", text=True))
                class Agent(Idle): pass
                """)).isEqualTo("nobody nobody nogroup 127.0.0.1 helped");
    }

    @Tag("full")
    @ParameterizedTest
    @EnumSource(names = {"NONE", "BUBBLEWRAP"})
    void anAgentOnPyTorchFinishesACase(SandboxKind sandbox) throws InterruptedException {
        bench.use(sandbox);
        bench.needPythonWith("numpy, torch");
        bench.timeouts = AgentTimeouts.PROTOCOL;
        assertThat(logOf("""
                import numpy as np, torch
                class Agent(Idle):
                    def start(self, *given):
                        self.net = torch.nn.Linear(3, 1)
                        self.optimiser = torch.optim.SGD(self.net.parameters(), lr=1e-4)  # looks up the user
                        self.poses = []
                    def observe(self, steps):
                        self.poses.append(torch.from_numpy(np.float32(steps[0]["pose"]["pos"])))
                        self.net(self.poses[-1]).sum().backward()
                        self.optimiser.step()
                    def answer(self, question):
                        if question["answer_type"] != "number": return {"type": "unknown"}
                        return {"type": "number", "value": self.net(self.poses[-1]).abs().sum()}
                    def close(self):
                        batches = torch.utils.data.DataLoader(self.poses, num_workers=1, multiprocessing_context="spawn")
                        print("learnt from", len(list(batches)))
                """)).contains("learnt from 7");
        assertThat(bench.out.resolve("answers.jsonl")).content().contains("\"value\":");
    }

    private String logOf(String source) throws InterruptedException {
        return logOf("agent.py", source);
    }

    /** What the agent printed in a case that went well. */
    private String logOf(String file, String source) throws InterruptedException {
        CaseResult.Played played = play(file, source);
        String log = Files.exists(bench.out.resolve("agent.log"))
                ? Assertions.contentOf(bench.out.resolve("agent.log").toFile())
                : "";
        assertThat(played.status()).as(log).isEqualTo("complete");
        assertThat(played.questions())
                .allSatisfy(question -> assertThat(question.fault()).isEmpty());
        return log.strip();
    }

    private CaseResult.Played play(String file, String source) throws InterruptedException {
        Disk.write(folder.resolve(file), BASE + source);
        return bench.play(folder.resolve(file) + ":Agent");
    }
}
