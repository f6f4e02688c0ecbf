package io.github.stbench.llm;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.Island;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Move;
import io.github.stbench.llm.scripted.Plays;
import io.github.stbench.llm.scripted.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each kind of agent sends to its model over {@code smoke}. The figures in the manual are this test's output. */
@Tag("full")
class TrafficTest {
    private static final String CHAT = "openai:gpt-6.1-sol";
    private static final List<String> PULLING = List.of("claude:sonnet", "codex:gpt-6.1-sol");

    record Traffic(String system, int cases, long requests, long pictures, long bytes) {}

    @Test
    void aChatModelIsSentTenTimesLessThanAPullingOne(@TempDir Path scratch) throws Exception {
        Suite smoke = SuiteResolver.named("smoke", 1, CacheFolder.locate());
        Path dataset = smoke.prepare(smoke.cases(), new LogLineProgress(System.out::println));

        Island.run(scratch, Duration.ofHours(1), TrafficTest.class, dataset);

        List<Traffic> sent = JsonFiles.lines(scratch.resolve("traffic.jsonl")).stream()
                .map(line -> line.as(Traffic.class))
                .toList();
        sent.forEach(System.out::println);
        assertThat(sent.subList(1, sent.size())).hasSameSizeAs(PULLING).allSatisfy(pulling -> {
            assertThat(pulling.pictures())
                    .isGreaterThanOrEqualTo(10 * sent.get(0).pictures());
            assertThat(pulling.bytes()).isGreaterThanOrEqualTo(10 * sent.get(0).bytes());
        });
    }

    public static void main(String[] arguments) throws Exception {
        Island.requireIsolation();
        List<Traffic> sent = new ArrayList<>(List.of(measure(CHAT, Path.of(arguments[0]))));
        for (String system : PULLING) {
            sent.add(measure(system, Path.of(arguments[0])));
        }
        Disk.write(Path.of("traffic.jsonl"), Json.lines(sent));
    }

    private static Traffic measure(String name, Path dataset) throws Exception {
        List<CaseInfo> cases = CaseIndex.read(dataset);
        try (ModelServer server = new ModelServer();
                RunFolder folder = RunFolder.open(Path.of(name.replace(':', '_')))) {
            server.follow(name.equals(CHAT) ? request -> new Move.Say(Diligent.UNKNOWN) : new Diligent(List.of()));
            AgentUnderTest agent = Plays.agent(name, new ModelOptions(null, false, server.baseUrlFor(name), null));
            RunPlan plan = Plays.plan(agent, dataset, cases, StreamWrappers.NONE, Duration.ofMinutes(5), folder.path());
            try (Run run = Run.start(plan, folder, RunListener.DEAF)) {
                assertThat(run.finish().results().cases()).allMatch(ResultsCaseEntry::finished);
            }
            List<Request> requests = server.requests();
            return new Traffic(
                    name,
                    cases.size(),
                    requests.size(),
                    requests.stream()
                            .mapToLong(request -> request.pictures().size())
                            .sum(),
                    requests.stream().mapToLong(Request::bytes).sum());
        }
    }
}
