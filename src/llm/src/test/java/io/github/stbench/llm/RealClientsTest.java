package io.github.stbench.llm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.SpendLedger;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.llm.scripted.Island;
import io.github.stbench.llm.scripted.Plays;
import io.github.stbench.llm.scripted.Rehearsal;
import io.github.stbench.llm.scripted.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real programs against a scripted model server. */
@Execution(ExecutionMode.CONCURRENT)
class RealClientsTest {

    @Nested
    class ClaudeCode extends Contract {
        ClaudeCode() {
            super("claude", "claude:sonnet", "claude-sonnet-5-5");
        }

        @Test
        void theModelIsOfferedOurToolsAlone() {
            assertThat(requests("good"))
                    .allSatisfy(request -> assertThat(request.tools())
                            .containsExactlyInAnyOrder("mcp__stbench__next_frame", "mcp__stbench__submit_answer"));
        }
    }

    @Nested
    class Codex extends Contract {
        Codex() {
            super("codex", "codex:gpt-6.1-sol", "gpt-6.1-sol");
        }

        /** Codex adds the last three for any MCP server, and ours has no resources. */
        @Test
        void theModelIsOfferedOurToolsAlone() {
            assertThat(requests("good"))
                    .allSatisfy(request -> assertThat(request.tools())
                            .containsExactlyInAnyOrder(
                                    "next_frame",
                                    "submit_answer",
                                    "list_mcp_resources",
                                    "list_mcp_resource_templates",
                                    "read_mcp_resource"));
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Contract {
        private final String client;
        private final String system;
        private final String model;
        private Path scratch;
        private Rehearsal.Report report;
        private StoredRun run;

        Contract(String client, String system, String model) {
            this.client = client;
            this.system = system;
            this.model = model;
        }

        @BeforeAll
        void rehearse(@TempDir Path folder) throws Exception {
            scratch = folder;
            Island.run(folder, Duration.ofMinutes(10), Rehearsal.class, system);
            report = JsonFiles.document(folder.resolve("report.json")).as(Rehearsal.Report.class);
            run = StoredRun.open(folder.resolve("run"));
        }

        @Test
        void theScriptedAnswersGetTheirKnownScoresUnderJunit() {
            assertThat(Plays.scores(good().cases().get(0))).isEqualTo(Plays.SCORES);
            assertThat(report.testsPassed()).isEqualTo(4);
            assertThat(report.testsFailed()).isZero();
        }

        @Test
        void theFramesReachTheServerUnchangedAndInOrder() {
            List<Request> requests = requests("good");
            assertThat(requests.get(requests.size() - 1).pictures()).isEqualTo(Plays.pictures());
            assertThat(requests.stream().map(request -> request.pictures().size()))
                    .isSorted()
                    .startsWith(0, 1, 2);
        }

        @Test
        void theEffortReachesTheServerAndTheResults() {
            assertThat(requests("good")).allMatch(request -> request.effort().equals("medium"));
            assertThat(good().results().identity().agent().parameters()).containsEntry("reasoning", "medium");
            assertThat(requests("early")).allMatch(request -> request.effort().equals("low"));
        }

        @Test
        void earlyStopsAreResumedAndEveryRequestIsCountedOnce() {
            ResultsCaseEntry early = entry("early");
            long requests = requests("early").size();

            assertThat(early.status()).isEqualTo("complete");
            assertThat(summary("early").path("resumes").asInt()).isEqualTo(4);
            assertThat(early.usage().path("models").has(model)).isTrue();
            assertThat(early.tokens())
                    .containsEntry("tokens_in", 1000 * requests)
                    .containsEntry("tokens_cached_in", 600 * requests)
                    .containsEntry("tokens_out", 10 * requests);
            assertThat(early.costUsd()).isPositive();
        }

        @ParameterizedTest
        @CsvSource({"stall,stalled", "401,auth", "429,limit", "overflow,context", "killed,error"})
        void aFailureEndsItsCaseWithItsReason(String mishap, String reason) {
            assertThat(entry(mishap).status()).matches("ended: \\w+: TransportError: " + reason);
            assertThat(summary(mishap).path("exec_failures").has(reason)).isTrue();
        }

        @Test
        void aStallIsTheFourthEarlyStopInARow() {
            assertThat(requests("stall")).hasSize(2 + 4);
        }

        @Test
        void aMemoryHasEachFrameJustWhenTheModelDoesAndNoQuestion() {
            Path out = scratch.resolve("memory");
            assertThat(requests("memory"))
                    .allMatch(Request::guided)
                    .filteredOn(request -> request.latest().contains("the diary ends at"))
                    .hasSize(7)
                    .allSatisfy(request -> assertThat(request.latest())
                            .contains("ends at " + (request.pictures().size() - 1) + "."));
            assertThat(JsonFiles.lines(out.resolve("diary-store/diary.jsonl")))
                    .flatMap(LocatedJson::keys)
                    .containsOnly("start", "task", "observe");
            assertThat(out.resolve("summary.json"))
                    .content()
                    .contains("\"complete\"", "\"memory\": \"diary\"", "\"compact_at\": 50000");
        }

        @Test
        void theClientIsStoppedBeforeACallThatCouldPassTheCap() {
            assertThat(StoredRun.open(scratch.resolve("spend"))
                            .results()
                            .cases()
                            .get(0)
                            .status())
                    .endsWith("TransportError: spend");
            assertThat(requests("spend")).hasSizeLessThan(5);
        }

        @Test
        void failedCasesStayOnTheBill() {
            assertThat(new SpendLedger(run.folder()).tries())
                    .hasSize(Rehearsal.MISHAPS.size())
                    .allMatch(line -> line.atMostUsd() > 0);
        }

        @Test
        void aSilentModelTimesOut() {
            assertThat(report.hangStatus()).isEqualTo("ended: task: TransportError: timeout");
        }

        @Test
        void aForeignToolDoesNothingAndVoidsTheCase() {
            ResultsCaseEntry foreign = entry("foreign");

            assertThat(scratch.resolve("touched")).doesNotExist();
            assertThat(foreign.status()).isEqualTo("invalid");
            assertThat(foreign.error()).startsWith("escaped: the model called the tool");
            assertThat(Disk.list(run.caseFolder(foreign.id()).path()).stream()
                            .map(file -> file.getFileName().toString()))
                    .containsExactly(client + ".calls.jsonl", client + ".summary.json");
        }

        @Test
        void theFinishedCaseIsKeptAndAloneScored() {
            assertThat(run.results().partial()).isTrue();
            assertThat(run.results().rows().stream().map(ScoreRow::score)).isEqualTo(Plays.SCORES);
        }

        @Test
        void noCaseLeavesAProcessOrAFolder() {
            assertThat(report.cases())
                    .hasSize(Rehearsal.MISHAPS.size() + 4)
                    .allSatisfy(
                            (name, seen) -> assertThat(seen.strays()).as(name).isEmpty());
        }

        @Test
        void theJournalHoldsNeitherPicturesNorTheKey() {
            assertThat(journal("early"))
                    .content()
                    .contains("<jpeg ", "\"answer_outcome\"")
                    .doesNotContain("/9j/");
            assertThat(journal("401")).content().contains("Invalid API key").doesNotContain(Rehearsal.DUMMY_KEY);
        }

        List<Request> requests(String name) {
            assertThat(report.cases().get(name).requests()).isNotEmpty();
            return report.cases().get(name).requests();
        }

        private StoredRun good() {
            return StoredRun.open(Disk.list(scratch.resolve("junit")).get(0));
        }

        private ResultsCaseEntry entry(String mishap) {
            return run.results().cases().get(Rehearsal.MISHAPS.indexOf(mishap));
        }

        private Path journal(String mishap) {
            return run.caseFolder(entry(mishap).id()).journal().find().orElseThrow();
        }

        private JsonNode summary(String mishap) {
            return JsonFiles.document(journal(mishap).resolveSibling(client + ".summary.json"))
                    .node();
        }
    }
}
