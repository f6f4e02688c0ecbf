package io.github.stbench.llm;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.llm.ModelBenchmarks.EveryCaseTestCase;
import io.github.stbench.llm.ModelBenchmarks.LocalTestCase;
import io.github.stbench.llm.ModelBenchmarks.PricedTestCase;
import io.github.stbench.llm.scripted.Diary;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.Engine;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Move;
import io.github.stbench.llm.scripted.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class JunitTest {
    @TempDir
    Path out;

    private ModelServer server;

    @BeforeEach
    void serve() throws IOException {
        server = new ModelServer();
        server.follow(request -> new Move.Say(Diligent.UNKNOWN));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aPricedModelIsNotCalledWithoutACap() {
        Events tests = engine(PricedTestCase.class).execute().testEvents();

        assertThat(failures(tests)).hasSize(2).first().asString().contains("costs money", "-Dstbench.maxUsd=");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void neitherIsAClientLookedFor() {
        assertThat(failures(
                        Engine.of(Engine.ClaudeTestCase.class, out).execute().testEvents()))
                .singleElement()
                .asString()
                .contains("claude:sonnet costs money");
    }

    @Test
    void aModelOnThisMachineNeedsNone() {
        engine(LocalTestCase.class)
                .execute()
                .testEvents()
                .assertStatistics(tests -> tests.succeeded(4).failed(0));
    }

    @Test
    void aCapThatNoCaseFitsIsRefused() {
        Events tests = engine(PricedTestCase.class)
                .configurationParameter("stbench.maxUsd", "0.01")
                .execute()
                .testEvents();

        assertThat(failures(tests).get(0)).contains("forecast to cost", "over the cap of $0.01");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void casesThatTheCapHoldsBackFailAndSoDoesTheGate() {
        Events tests = engine(EveryCaseTestCase.class)
                .configurationParameter("stbench.maxUsd", "1.001")
                .configurationParameter("stbench.caseUsd", "1")
                .execute()
                .testEvents();

        assertThat(server.requests()).hasSize(4);
        assertThat(failures(tests)).hasSize(6 + 1).first().asString().contains("could have passed stbench.maxUsd");
    }

    @Test
    void malformedAnswersScoreMinusOneAndFailNoTestEvenWhenResumed() {
        server.follow(request -> new Move.Say("About two metres."));
        EngineTestKit.Builder engine = engine(PricedTestCase.class)
                .configurationParameter("stbench.maxUsd", "1")
                .configurationParameter("stbench.resume", "true");

        for (int run = 0; run < 2; run++) {
            engine.execute()
                    .testEvents()
                    .assertStatistics(tests -> tests.succeeded(4 + 1).failed(0));
        }

        assertThat(server.requests()).hasSize(4 * 2);
        assertThat(StoredRun.open(out.resolve(PricedTestCase.class.getName()))
                        .results()
                        .rows())
                .hasSize(4)
                .allMatch(row -> row.score() == -1);
    }

    @Test
    void latencyIsNotReplayedUnasked() {
        Events tests = engine(PricedTestCase.class)
                .configurationParameter("stbench.maxUsd", "1")
                .execute()
                .testEvents();

        assertThat(tests.skipped().map(event -> event.getRequiredPayload(String.class)))
                .singleElement()
                .asString()
                .contains("stbench.latency.enabled=true");
        assertThat(server.requests()).hasSize(4);
    }

    @Test
    void theTagExcludesEveryTestOfAModel() {
        Events tests = engine(PricedTestCase.class)
                .filters(TagFilter.excludeTags("llm"))
                .execute()
                .testEvents();

        assertThat(tests.list()).isEmpty();
    }

    private EngineTestKit.Builder engine(Class<?> testClass) {
        return Engine.of(testClass, out).configurationParameter("stbench.baseUrl", server.baseUrlFor("openai:"));
    }

    private static List<String> failures(Events tests) {
        return tests.failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow()
                        .getMessage())
                .toList();
    }

    @Test
    void anAgentOfOnesOwnIsCappedByWhatItsCasesHaveCost() {
        Engine.of(ModelBenchmarks.OwnAgentTestCase.class, out)
                .configurationParameter("stbench.maxUsd", "3.5")
                .configurationParameter("stbench.workers", "4")
                .execute();

        assertThat(ownRun().costUsd()).isEqualTo(3);
    }

    @Test
    void oneThatReportsNothingIsNotFreeOnceACaseHasAPrice() {
        Engine.of(ModelBenchmarks.OwnAgentTestCase.class, out)
                .configurationParameters(
                        Map.of("stbench.maxUsd", "2.5", "stbench.caseUsd", "1", "stbench.param.quiet", "yes"))
                .execute();

        assertThat(ownRun().cases()).filteredOn(ResultsCaseEntry::finished).hasSize(2);
    }

    @Test
    void aMemoryIsASettingToo(@TempDir Path folder) throws IOException {
        engine(LocalTestCase.class)
                .configurationParameter(
                        "stbench.memory",
                        Diary.options(folder, null, false, null).memory())
                .execute()
                .testEvents()
                .assertStatistics(tests -> tests.succeeded(4).failed(0));

        assertThat(server.requests()).hasSize(7 + 4).allMatch(Request::guided);
    }

    private RunResults ownRun() {
        return StoredRun.open(out.resolve(ModelBenchmarks.OwnAgentTestCase.class.getName()))
                .results();
    }
}
