package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.needs;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class JarIT {
    private static final String SHIFT = "data/scripts/04380841e33e1263/sensors/";

    private static final String IDLE =
            "public class Idle implements Agent { public void observe(Frame f) {} public Answer answer(Question q) { return Answer.unknown(); } }";

    private Jar jar;

    @BeforeEach
    void copy(@TempDir Path folder) {
        jar = new Jar(folder);
    }

    @Test
    void thePublishedCommandLinesRunAsTyped() throws Exception {
        needs("python3");
        Disk.copy(Path.of("../../examples"), jar.folder.resolve("examples"), file -> true);
        Disk.write(
                jar.folder.resolve("my_agent/agent.py"),
                Files.readString(Fixtures.AGENTS.resolve("guesser/agent.py")).replace("Guesser", "MyAgent"));

        jar.run("eval all_unknown --data data --select length=short --select length=medium --out runs/floor")
                .with(ExitCode.DONE);
        jar.run("eval my_agent/agent.py:MyAgent --data data --local --select length=short --workers 4")
                .with(ExitCode.DONE);
        jar.run("run examples/minimal_agent/agent.py:MinimalAgent data/private/" + CASE + " --local")
                .with(ExitCode.DONE);
        assertThat(jar.run("eval compare runs/floor runs/my_agent_agent.py_MyAgent-rgb_pose")
                        .with(ExitCode.DONE)
                        .out())
                .contains("B - A");

        assertThat(jar.folder.resolve("runs/examples_minimal_agent_agent.py_MinimalAgent-" + CASE + "/rows.jsonl"))
                .isNotEmptyFile();
        assertThat(Disk.list(jar.folder.resolve("tmp"))).hasSize(1);
    }

    @Test
    void theSampleAgentBeatsTheFloor() throws Exception {
        jar.run("eval sample --select length=short --select robot=helper").with(ExitCode.DONE);
        jar.run("gate runs/sample-rgb_pose-smoke --family clear_path --min-lead 0.1")
                .with(ExitCode.DONE);
    }

    @Test
    void measuresAJavaAgentFromItsClassPath() throws Exception {
        jar.compile("Idle", IDLE);
        assertThat(jar.run("latency Idle --classpath classes --data data --seconds 0.5")
                        .with(ExitCode.DONE)
                        .out())
                .contains("Latency by JMH, in a warmed-up fork", "The slowest frames:");
    }

    @Test
    void aRunInsideItsOwnClassPathIsNoChangeOfCode() throws Exception {
        jar.compile("Idle", IDLE);
        jar.run("eval Idle --classpath classes --data data --out classes/run").with(ExitCode.DONE);
        assertThat(jar.run("eval Idle --classpath classes --data data --out classes/run")
                        .with(ExitCode.DONE)
                        .out())
                .contains("keeping 7 finished cases");
    }

    @Test
    void anAgentThatExitsTheJvmIsNoSuccess() throws Exception {
        jar.compile(
                "Quitter",
                "public class Quitter implements Agent { public void observe(Frame f) { System.exit(0); } public Answer answer(Question q) { return null; } }");
        assertThat(jar.run("eval Quitter --classpath classes --data data")
                        .with(ExitCode.PARTIAL)
                        .err())
                .contains("interrupted; 0 finished cases");
    }

    @Test
    void oversizedJsonIsRefused() throws Exception {
        Path gold = jar.folder.resolve("data/private/" + CASE + "/gold.jsonl");
        Map<String, String> oversized = Map.of(
                "{\"qid\": \"" + "x".repeat(40 << 20) + "\"}", "over a limit: String value length",
                "{\"a\": [" + "1.5, ".repeat(1 << 20) + "1]}", "the line is longer than the limit of 4 MiB",
                "{\"a\": [" + "{\"a\":{}},".repeat(6 << 20) + "1]}", "over a limit: Token count",
                "{\"a\": " + "[".repeat(1 << 20), "over a limit: Document nesting depth");
        for (Map.Entry<String, String> content : oversized.entrySet()) {
            Files.writeString(gold, content.getKey());
            jar.run("eval all_unknown --data data").isRefused(gold.getFileName() + ":1: " + content.getValue());
        }
        resize(gold, 4L << 30);
        jar.run("eval all_unknown --data data").isRefused("over the limit of 64 MiB");
    }

    @Test
    void anOversizedPictureIsRefusedWithoutBeingDecoded() throws Exception {
        resize(jar.folder.resolve(SHIFT + "rgb/000000.jpg"), 4L << 30);
        Path claimsToBeHuge = jar.folder.resolve(SHIFT + "rgb/000008.jpg");
        String jpeg = Files.readString(claimsToBeHuge, StandardCharsets.ISO_8859_1);
        Files.writeString(
                claimsToBeHuge, jpeg.replaceFirst("(?s)(\\xff\\xc0...)....", "$1zzzz"), StandardCharsets.ISO_8859_1);

        assertThat(jar.run("eval sample --data data --select job=helper")
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("over the limit of 16 MiB", "31354 pixels across, over the limit of 4096");
    }

    @Test
    void downloadAndTheOfficialSuiteAskTheEndpointWithTheToken() throws Exception {
        List<String> seen = new CopyOnWriteArrayList<>();
        HttpServer hub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        hub.createContext("/", exchange -> {
            seen.add(exchange.getRequestHeaders().getFirst("Authorization"));
            byte[] release = Files.readAllBytes(Fixtures.DATASET.resolve("release.json"));
            exchange.sendResponseHeaders(
                    exchange.getRequestURI().getPath().endsWith("/v0.11.1/release.json") ? 200 : 403, release.length);
            exchange.getResponseBody().write(release);
            exchange.close();
        });
        hub.start();
        try {
            jar.environment.putAll(Map.of(
                    "HF_ENDPOINT",
                    "http://127.0.0.1:" + hub.getAddress().getPort(),
                    "HF_TOKEN",
                    "hf_madeUp",
                    "STBENCH_CACHE",
                    "cache"));
            jar.run("eval all_unknown --suite official --revision v0.11.0")
                    .isRefused("/v0.11.0/release.json: HTTP 403");
            jar.run("eval all_unknown --revision v0.11.0").isRefused("--revision is for --suite official");
            jar.run("download --out .").isRefused("no copy of the official dataset");
            jar.run("eval all_unknown --suite official --select job=drnoe").isRefused("did you mean drone?");
            assertThat(jar.run("download --select length=short")
                            .with(ExitCode.PARTIAL)
                            .err())
                    .contains("/tree/v0.11.1: HTTP 403")
                    .doesNotContain("hf_madeUp");
        } finally {
            hub.stop(0);
        }
        assertThat(seen).hasSize(4).containsOnly("Bearer hf_madeUp");
    }

    @Test
    void doctorSaysWhatEachMissingPieceWouldEnable() throws Exception {
        jar.environment.put("PATH", "");
        assertThat(jar.run("doctor").with(ExitCode.DONE).out().replaceAll(" +", " "))
                .contains(
                        "ok JPEG",
                        "missing Python would enable FILE.py:Class",
                        "missing bubblewrap would enable verified runs",
                        "there is no docker on the PATH");
    }

    private static void resize(Path file, long bytes) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(bytes);
        }
    }

    @Test
    void aTildeInAnyPathIsTheHomeFolder() throws Exception {
        needs("python3");
        Path home = jar.folder.resolve("home");
        jar.environment.putAll(Map.of("HOME", home.toString(), "STBENCH_CACHE", "~/cache"));
        jar.compile("Idle", IDLE);
        jar.copyAgent("guesser", "home/agent");
        Files.move(jar.folder.resolve("classes"), home.resolve("classes"));
        Files.move(jar.folder.resolve("data"), home.resolve("data"));
        Disk.write(home.resolve("models/weights"), "");
        Disk.copy(Path.of("src/test/resources/format-1/task.json"), home.resolve("task.json"), file -> true);
        String one = " --data=~/data --cases " + CASE + " --out=~/runs/";

        jar.run("eval Idle --classpath ~/classes" + one + "java").with(ExitCode.DONE);
        jar.run("eval ~/agent/agent.py:Guesser --local --mount MODELS=~/models" + one + "python")
                .with(ExitCode.DONE);
        jar.run("eval replay:~/runs/java" + one + "replay").with(ExitCode.DONE);
        jar.run("eval compare ~/runs/java ~/runs/python --out ~/compared.md").with(ExitCode.DONE);
        jar.run("episodes stop --tasks ~/task.json --dry-run").with(ExitCode.DONE);
        jar.run("eval all_unknown --robot ~/task.json")
                .isRefused(home.resolve("task.json").toString());

        assertThat(jar.run("doctor").out()).contains(home.resolve("cache").toString());
        assertThat(home.resolve("compared.md")).isNotEmptyFile();
        assertThat(jar.folder.resolve("~")).doesNotExist();
    }

    @Test
    void thePageOfResultsThatADatasetShipsGoesUnderRuns() throws Exception {
        jar.run("eval all_unknown --data data --cases " + CASE + " --out floor").with(ExitCode.DONE);
        Disk.copy(
                jar.folder.resolve("floor/results.json"), jar.folder.resolve("data/results/floor.json"), file -> true);
        List<Path> before = Runs.files(jar.folder.resolve("data"));

        jar.run("view data/results/floor.json").with(ExitCode.DONE);

        assertThat(Runs.files(jar.folder.resolve("data"))).isEqualTo(before);
        assertThat(jar.folder.resolve("runs/floor.html")).exists();
        assertThat(jar.folder.resolve("runs/floor.files/frames")).isNotEmptyDirectory();
    }
}
