package io.github.stbench.llm;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.Island;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Plays;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the real clients do with more frames than they will send. */
@Tag("full")
class LongCaseTest {
    private static final int LONGEST = 127;

    record Sent(int mostPictures, int lastPictures, List<String> cutShort) {}

    @ParameterizedTest
    @CsvSource({"claude:claude-haiku-4-5, true", "claude:sonnet, false", "codex:gpt-6.1-sol, false"})
    void aCaseIsMarkedJustWhenPicturesWereDropped(String system, boolean drops, @TempDir Path scratch)
            throws Exception {
        Suite smoke = SuiteResolver.named("smoke", 1, CacheFolder.locate());
        CaseInfo longest = Collections.max(smoke.frames(smoke.cases()).entrySet(), Map.Entry.comparingByValue())
                .getKey();
        Path dataset = smoke.prepare(List.of(longest), new LogLineProgress(System.out::println));

        Island.run(scratch, Duration.ofMinutes(20), LongCaseTest.class, system, dataset, longest.id());

        Sent sent = JsonFiles.document(scratch.resolve("sent.json")).as(Sent.class);
        System.out.println(system + ": " + sent);
        assertThat(sent.mostPictures()).isEqualTo(drops ? 100 : LONGEST);
        assertThat(sent.cutShort()).hasSize(drops ? 1 : 0);
    }

    public static void main(String[] arguments) throws Exception {
        Island.requireIsolation();
        Path dataset = Path.of(arguments[1]);
        List<CaseInfo> one = CaseIndex.read(dataset).stream()
                .filter(info -> info.id().equals(arguments[2]))
                .toList();
        try (ModelServer server = new ModelServer();
                RunFolder folder = RunFolder.open(Path.of("run"))) {
            server.countPictures();
            server.follow(new Diligent(List.of()));
            AgentUnderTest agent =
                    Plays.agent(arguments[0], new ModelOptions(null, false, server.baseUrlFor(arguments[0]), null));
            try (Run run = Run.start(
                    Plays.plan(agent, dataset, one, StreamWrappers.NONE, Duration.ofMinutes(5), folder.path()),
                    folder,
                    RunListener.DEAF)) {
                List<String> cutShort = run.finish().results().cutShort();
                List<Integer> pictures = server.requests().stream()
                        .map(request -> request.pictures().size())
                        .toList();
                Disk.write(
                        Path.of("sent.json"),
                        Json.document(
                                new Sent(Collections.max(pictures), pictures.get(pictures.size() - 1), cutShort)));
            }
        }
    }
}
