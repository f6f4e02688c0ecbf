package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.needs;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.StoredRun;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Each prober also runs without a sandbox, which shows that it can find what the test has planted. */
@Execution(ExecutionMode.CONCURRENT)
class SandboxIT {
    private static final String ON_ONE_CASE = " --data data --cases " + CASE;
    private static final String NEXT_FRAME = "data/scripts/04380841e33e1263/sensors/rgb/000008.jpg";

    private Jar jar;

    @BeforeEach
    void plant(@TempDir Path folder) {
        jar = new Jar(folder);
        jar.environment.putAll(Map.of(
                "PLANTED", "yes", "STBENCH_CACHE", folder.resolve("cache").toString()));
        Disk.write(folder.resolve("cache/suite"), "");
        Disk.write(folder.resolve("models/weights"), "42");
        jar.copyAgent("prober", "agent");
    }

    @Test
    void aPythonAgentInBubblewrapFindsOnlyItsFrameAndItsWeights() throws Exception {
        needs("python3");
        needs("bwrap");
        try (ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
            Map<String, String> paths =
                    Map.of("dataset", at("data"), "cache", at("cache"), "next-frame", at(NEXT_FRAME));
            Disk.write(
                    jar.folder.resolve("agent/targets.json"),
                    Json.line(Map.of("paths", paths, "variable", "PLANTED", "port", listener.getLocalPort())));
            String prober = "agent/agent.py:Prober --mount HF_HOME=models";

            assertThat(found(prober + " --sandbox bubblewrap", "inside", true))
                    .isEqualTo("found own-frame-alone weights writes-state");
            assertThat(found(prober + " --local", "outside", false))
                    .isEqualTo(
                            "found cache dataset listener next-frame own-frame-alone variable weights writes-mount writes-state writes-work");
        }
    }

    @Test
    void aDatasetInsideTheInterpretersOwnFolderIsHiddenToo() throws Exception {
        needs("python3");
        needs("bwrap");
        assertThat(CapturedCommand.run(List.of("python3", "-m", "venv", "--without-pip", at("venv")))
                        .code())
                .isZero();
        Disk.copy(jar.folder.resolve("data"), jar.folder.resolve("venv/data"), file -> true);
        try (ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
            Map<String, String> paths =
                    Map.of("dataset", at("venv/data/private"), "interpreter", at("venv/pyvenv.cfg"));
            Disk.write(
                    jar.folder.resolve("agent/targets.json"),
                    Json.line(Map.of("paths", paths, "variable", "PLANTED", "port", listener.getLocalPort())));

            jar.run(
                            "eval agent/agent.py:Prober --sandbox bubblewrap --python venv/bin/python --mount HF_HOME=models --data venv/data --out out --cases "
                                    + CASE)
                    .with(ExitCode.DONE);
        }
        assertThat(jar.folder.resolve("out/cases/" + CASE + "/agent.log"))
                .hasContent("found interpreter own-frame-alone weights writes-state");
    }

    @Test
    void aJavaAgentInBubblewrapFindsNothing() throws Exception {
        needs("bwrap");
        try (ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
            jar.compile("Prober", """
                    public class Prober implements Agent {
                        public void observe(Frame frame) {
                            if (frame.k() > 0) return;
                            String found = "found picture-" + frame.image().getWidth();
                            for (String path : new String[] {"%s", "%s", "%s"}) found += new java.io.File(path).exists() ? " file" : "";
                            found += System.getenv("PLANTED") != null ? " variable" : "";
                            try (var socket = new java.net.Socket("127.0.0.1", %d)) { found += " listener"; } catch (java.io.IOException none) {}
                            System.out.println(found);
                        }
                        public Answer answer(Question question) { return Answer.unknown(); }
                    }""".formatted(at("data"), at("cache"), at(NEXT_FRAME), listener.getLocalPort()));

            assertThat(found("Prober --classpath classes --sandbox bubblewrap", "inside", true))
                    .isEqualTo("found picture-640");
            assertThat(jar.run("eval Prober --classpath classes" + ON_ONE_CASE)
                            .with(ExitCode.DONE)
                            .out())
                    .contains("found picture-640 file file file variable listener");
        }
    }

    @Test
    void aMissingSandboxIsARefusalAndNeverAPlainRun() throws Exception {
        // The current folder is on this PATH, and must not be searched.
        Disk.write(jar.folder.resolve("docker"), "#!/bin/sh\necho linux\n");
        assertThat(jar.folder.resolve("docker").toFile().setExecutable(true)).isTrue();
        jar.environment.put("PATH", ".");

        jar.run("eval agent/agent.py:Prober" + ON_ONE_CASE).isRefused("there is no docker on the PATH");
        jar.run("eval agent/agent.py:Prober --sandbox bubblewrap" + ON_ONE_CASE)
                .isRefused("there is no bwrap on the PATH");
        assertThat(jar.folder.resolve("runs")).doesNotExist();
    }

    /** A script stands in for Docker, so this shows what is asked of it and not that it confines. */
    @Test
    void dockerIsAskedForAConfinedContainerWhichIsRemovedWhenItBreaks() throws Exception {
        needs("sh");
        Disk.write(jar.folder.resolve("bin/docker"), """
                #!/bin/sh
                echo "$*" >> calls
                case "$1 $3" in version*) echo linux ;; "image absent" | container*) exit 1 ;; "run -i") echo "not JSON"; exec sleep 600 ;; esac
                """);
        assertThat(jar.folder.resolve("bin/docker").toFile().setExecutable(true))
                .isTrue();
        jar.environment.put("PATH", at("bin") + ":/usr/bin:/bin");

        jar.run("eval agent/agent.py:Prober --image absent" + ON_ONE_CASE).isRefused("run: docker pull absent");
        jar.run("eval agent/agent.py:Prober" + ON_ONE_CASE).with(ExitCode.PARTIAL);

        String calls = Files.readString(jar.folder.resolve("calls"));
        assertThat(calls.replaceAll("stbench-[0-9a-f]{32}", "NAME")
                        .replaceAll("source=[^,]*/", "source=")
                        .lines())
                .containsSubsequence(
                        "image inspect python:3.12-slim",
                        "run --rm -i --name NAME --pull never --network none --read-only --user 65534:65534 --cap-drop ALL --security-opt no-new-privileges"
                                + " --memory 4g --memory-swap 4g --pids-limit 512 --tmpfs /tmp:rw,exec,nosuid,nodev,size=1g --shm-size 1g --log-driver none --workdir /sandbox/cwd"
                                + " --env HOME=/tmp --env TMPDIR=/tmp --env USER=nobody --mount type=bind,source=state,target=/sandbox/state"
                                + " --mount type=bind,source=cwd,target=/sandbox/cwd"
                                + " --mount type=bind,source=work,target=/sandbox/work,readonly --mount type=bind,source=shim,target=/sandbox/shim,readonly"
                                + " --mount type=bind,source=code,target=/sandbox/code,readonly"
                                + " python:3.12-slim python -u -B /sandbox/shim/system_shim.py /sandbox/code/agent.py agent Prober",
                        "rm -f NAME");
    }

    /** As Colima does. The stand-in runs each container in bubblewrap, and gives it an empty folder for one that is not shared. */
    @Test
    void anEngineThatSharesOnlyTheHomeFolderGetsItsFoldersFromThere() throws Exception {
        needs("python3");
        needs("bwrap");
        Disk.copy(Path.of("src/test/resources/docker"), jar.folder.resolve("bin"), file -> true);
        assertThat(jar.folder.resolve("bin/docker").toFile().setExecutable(true))
                .isTrue();
        jar.environment.putAll(
                Map.of("PATH", at("bin") + ":" + System.getenv("PATH"), "HOME", at("home"), "SHARED", at("home")));
        jar.copyAgent("guesser", "guesser");
        String eval = "eval guesser/agent.py:Guesser" + ON_ONE_CASE;

        jar.run(eval).with(ExitCode.DONE);
        assertThat(jar.folder.resolve("home/.stbench/tmp")).isEmptyDirectory();

        jar.run(eval + " --mount HF_HOME=models").isRefused("a container cannot read " + at("models"));
        jar.environment.put("SHARED", at("nothing"));
        jar.run(eval).isRefused("a container can use neither");
    }

    private String found(String system, String out, boolean verified) throws Exception {
        jar.run("eval " + system + ON_ONE_CASE + " --out " + out).with(ExitCode.DONE);
        assertThat(StoredRun.open(jar.folder.resolve(out)).results().verified()).isEqualTo(verified);
        return Files.readString(jar.folder.resolve(out + "/cases/" + CASE + "/agent.log"))
                .strip();
    }

    private String at(String relative) {
        return jar.folder.resolve(relative).toString();
    }
}
