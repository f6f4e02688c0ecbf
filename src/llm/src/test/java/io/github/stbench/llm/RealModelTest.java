package io.github.stbench.llm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.ProcessTree;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.llm.scripted.Plays;
import io.github.stbench.report.ConsoleSummary;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** SmolVLM, downloaded by name, on llama.cpp's own server. */
@Tag("full")
class RealModelTest {
    @TempDir
    Path temp;

    @Test
    void finishesTheTwoShortestCases() throws Exception {
        String python = System.getenv("STBENCH_TEST_PYTHON");
        Optional<Path> llama = ExternalPrograms.find("llama-server");
        assumeTrue(
                System.getenv("CI") != null || (python != null && llama.isPresent()),
                "needs llama-server, and gguf and huggingface_hub in STBENCH_TEST_PYTHON");
        CapturedCommand converted = CapturedCommand.run(
                new ProcessBuilder(python, "src/test/resources/smolvlm_to_gguf.py", temp.toString()),
                "",
                Duration.ofMinutes(20));
        assertThat(converted.succeeded()).as(converted.stderr()).isTrue();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String options =
                "-m model.gguf --mmproj mmproj.gguf -c 8192 -np 1 -n 60 --temp 0 --host 127.0.0.1 --port " + port;
        ProcessTree server = new ProcessTree(new ProcessBuilder(
                        Stream.concat(Stream.of(llama.orElseThrow().toString()), Stream.of(options.split(" ", -1)))
                                .toList())
                .directory(temp.toFile())
                .redirectErrorStream(true)
                .redirectOutput(temp.resolve("llama.log").toFile()));
        try {
            while (server.root().isAlive()
                    && !Files.readString(temp.resolve("llama.log")).contains("loading model")) {
                Thread.sleep(100);
            }
            RunResults results = play("http://127.0.0.1:" + port + "/v1");

            System.out.println(ConsoleSummary.of(results, List.of(), temp)
                    + results.cases().stream().map(ResultsCaseEntry::tokens).toList());
            assertThat(results.cases())
                    .hasSize(2)
                    .allMatch(entry -> entry.finished() && entry.tokens().get("tokens_in") > 0);
        } finally {
            server.kill();
        }
    }

    private RunResults play(String baseUrl) throws InterruptedException {
        Suite smoke = SuiteResolver.named("smoke", 1, CacheFolder.locate());
        List<CaseInfo> cases = smoke.frames(smoke.cases()).entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .limit(2)
                .toList();
        Path data = smoke.prepare(cases, (doing, done, all, unit) -> {});
        RunPlan plan = Plays.plan(
                Plays.agent("openai:smolvlm", new ModelOptions(null, false, baseUrl, 1)),
                data,
                cases,
                StreamWrappers.NONE,
                Duration.ofMinutes(10),
                temp.resolve("run"));
        try (RunFolder folder = RunFolder.open(temp.resolve("run"));
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            RunResults results = run.finish().results();
            cases.forEach(info -> folder.caseFolder(info.id()).journal().events().stream()
                    .filter(event -> event.has("reply") || event.has("wait_s"))
                    .forEach(System.out::println));
            return results;
        }
    }
}
