package io.github.stbench.core.run;

import static io.github.stbench.core.Conformance.SHORT_CASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.core.Conformance;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.run.TestAgents.CountingFactory;
import io.github.stbench.core.run.TestAgents.Guesser;
import io.github.stbench.core.run.TestAgents.Moody;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.stream.StreamWrappers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    private static final String DRONE_CASE = "531ecc280ffacf49";

    @TempDir
    Path temp;

    private Path data = Conformance.DATASET;
    private int workers = 1;
    private int repeats = 1;
    private boolean resume;
    private Duration timeout = Duration.ofMinutes(1);
    private final Map<String, CaseResult> cases = new HashMap<>();

    @BeforeEach
    void forgetEarlierFactories() {
        CountingFactory.EVENTS.clear();
    }

    @Test
    void writesEveryKeyOfTheResultFiles() throws Exception {
        run(Guesser.class);

        LocatedJson results = JsonFiles.document(temp.resolve("out/results.json"));
        assertThat(results.keys())
                .containsExactly(
                        "system",
                        "sandbox",
                        "reasoning",
                        "agent_code",
                        "agent_inputs",
                        "dataset",
                        "channel",
                        "brief",
                        "during",
                        "text_only",
                        "verified",
                        "partial",
                        "max_usd",
                        "cost_usd",
                        "cases",
                        "rows",
                        "layouts",
                        "notes",
                        "format_version",
                        "shard",
                        "latency",
                        "bias");
        assertThat(results.get("cases").list().get(0).keys())
                .containsExactly(
                        "script",
                        "layout",
                        "robot",
                        "job",
                        "length",
                        "id",
                        "status",
                        "failures",
                        "wall_s",
                        "state_bytes",
                        "usage",
                        "usage_problems",
                        "tokens",
                        "remote_memory",
                        "cost_usd",
                        "cost_note",
                        "error",
                        "faults");
        assertThat(results.get("layouts").keys()).containsExactly("apartment_a", "downtown_a", "warehouse_a");
        assertThat(results.get("rows").list()).hasSize(32);
        assertThat(results.get("verified").bool()).isFalse();

        Path folder = temp.resolve("out/cases").resolve(SHORT_CASE);
        LocatedJson summary = JsonFiles.document(folder.resolve("summary.json"));
        assertThat(summary.keys())
                .startsWith(
                        "system",
                        "sandbox",
                        "reasoning",
                        "agent_code",
                        "agent_inputs",
                        "dataset",
                        "channel",
                        "brief",
                        "during",
                        "text_only",
                        "case",
                        "script",
                        "status",
                        "failures",
                        "wall_s",
                        "state_bytes",
                        "usage",
                        "remote_memory",
                        "cost_usd",
                        "cost_note",
                        "session",
                        "scores");
        assertThat(summary.get("wall_s").keys())
                .containsExactly("start", "task", "observe", "ask_during", "ask_end", "finish");
        assertThat(Files.readAllLines(folder.resolve("answers.jsonl")).get(0))
                .matches("\\{\"qid\":\"9aefcd2855a366bf\",\"answer\":\\{\"type\":\"number\",\"value\":[0-9.]+}}");
        assertThat(JsonFiles.lines(folder.resolve("rows.jsonl")).get(0).keys())
                .containsExactly(
                        "case",
                        "script",
                        "qid",
                        "family",
                        "when",
                        "scope",
                        "reference",
                        "critical",
                        "slice",
                        "answer_class",
                        "range_m",
                        "age_band",
                        "s",
                        "score",
                        "score_gate",
                        "catastrophe",
                        "outcome",
                        "layout",
                        "robot",
                        "job",
                        "length");
    }

    @Test
    void resultsReadBackAsTheyWereWritten() throws Exception {
        RunResults written = run(Guesser.class);
        RunResults read = StoredRun.open(temp.resolve("out")).results();
        assertThat(Json.document(read)).isEqualTo(Json.document(written));
    }

    @Test
    void parallelCasesScoreAsSerialOnesDo() throws Exception {
        RunResults serial = run(Guesser.class);
        workers = 4;
        assertSameScores(run(Guesser.class), serial);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void aDatasetAsWindowsSavesItScoresTheSameInAnyLocale(String language) throws Exception {
        RunResults clean = run(Guesser.class);
        data = Conformance.copyDataset(temp.resolve("mes données İ"));
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file :
                    files.filter(path -> path.toString().contains(".json")).toList()) {
                Conformance.edit(file, text -> "\uFEFF" + text.replace("\n", "\r\n \r\n"));
            }
        }
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(language));
            assertSameScores(run(Guesser.class), clean);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aThrowEndsItsCaseAndKeepsTheOthers() throws Exception {
        RunResults results = run(TestAgents.ThrowsInFlight.class);

        CaseResult.Played drone = (CaseResult.Played) cases.get(DRONE_CASE);
        assertThat(drone.status()).isEqualTo("ended: observe: StackOverflowError: lost in thought");
        assertThat(drone.summary().failures()).containsExactly(entry("case ended: observe", 2L));
        assertThat(drone.questions())
                .extracting(question -> question.fault().isPresent())
                .containsExactly(false, false, true, true);
        assertThat(results.partial()).isTrue();
        assertThat(results.notes()).contains("partial: 5 of 7 cases finished");
        assertThat(results.layouts()).containsEntry("downtown_a", null);
        assertThat(results.rows()).hasSize(27);
    }

    @Test
    void aHangIsReportedWithTheAgentsOwnStack() throws Exception {
        timeout = Duration.ofSeconds(1);
        workers = 4;
        assertThat(run(TestAgents.HangsInFlight.class).rows()).hasSize(27);

        CaseResult.Played drone = (CaseResult.Played) cases.get(DRONE_CASE);
        assertThat(drone.status())
                .startsWith("ended: observe: SystemTimeout: observe at step 0 did not return within 1 s");
        assertThat(drone.ending().orElseThrow()).hasStackTraceContaining("HangsInFlight.observe");
        assertThat(drone.reachedAQuestion()).isFalse();
    }

    @Test
    void aBadAnswerFailsItsQuestionAlone() throws Exception {
        assertThat(run(TestAgents.BadAnswers.class).partial()).isFalse();

        List<GradedQuestion> questions = cases.get(SHORT_CASE).questions();
        assertThat(questions).extracting(question -> question.row().score()).containsExactly(-1.0, -1.0, -1.0, 1.0);
        assertThat(questions.subList(0, 3))
                .allSatisfy(question ->
                        assertThat(question.fault().orElseThrow()).hasStackTraceContaining("BadAnswers.answer"));
        assertThat(questions.get(0).fault().orElseThrow()).hasMessageContaining("NaN");
        assertThat(questions.get(1).fault().orElseThrow()).hasMessageContaining("returned null");
        assertThat(questions.get(2).fault().orElseThrow())
                .hasMessageContaining("type number, but question.answerType() is OFFSET");
    }

    @Test
    void aFailureToCloseLeavesTheCaseUnfinished() throws Exception {
        assertThat(run(TestAgents.FailsToClose.class).rows()).isEmpty();
        assertThat(cases.get(SHORT_CASE).status()).isEqualTo("ended: close: IllegalStateException: stuck");
    }

    @Test
    void anAgentThatCannotBeBuiltEndsEveryCaseAtItsStart() throws Exception {
        assertThat(run(TestAgents.NeedsAModel.class).cases())
                .allSatisfy(entry ->
                        assertThat(entry.status()).startsWith("ended: start").contains("AgentFactory"));
    }

    @Test
    void aFactoryIsBuiltOnceAndClosedLast() throws Exception {
        workers = 3;
        run(CountingFactory.class);
        assertThat(CountingFactory.EVENTS)
                .hasSize(9)
                .startsWith("built")
                .endsWith("closed")
                .containsOnlyOnce("built", "closed");
    }

    @Test
    void aCutPictureIsTheDatasetsFaultAndCostsOnlyItsCases() throws Exception {
        data = Conformance.copyDataset(temp.resolve("data"));
        Path picture = new ShiftFiles(data, Conformance.ITS_SHIFT).picture(0);
        Files.write(picture, Arrays.copyOf(Files.readAllBytes(picture), 500));

        assertThat(run(Guesser.class).cases())
                .filteredOn(entry -> !entry.finished())
                .singleElement()
                .satisfies(
                        entry -> assertThat(entry.status()).startsWith("refused: " + picture + ": not a whole JPEG"));
    }

    @Test
    void resumingRunsOnlyWhatIsNotFinished() throws Exception {
        RunResults first = run(CountingFactory.class);
        Files.delete(temp.resolve("out/cases").resolve(SHORT_CASE).resolve("summary.json"));
        CountingFactory.EVENTS.clear();
        resume = true;

        assertSameScores(run(CountingFactory.class), first);
        assertThat(CountingFactory.EVENTS).containsExactly("built", "created", "closed");
    }

    @Test
    void resumingRefusesAnotherAgentOrOtherQuestionsAndLosesNothing() throws Exception {
        run(Guesser.class);
        String before = Files.readString(temp.resolve("out/results.json"));
        resume = true;
        assertThatThrownBy(() -> run(CountingFactory.class))
                .hasMessageContaining("the system differs")
                .hasMessageContaining("start afresh");

        data = Conformance.copyDataset(temp.resolve("data"));
        Conformance.edit(
                new CaseFiles(data, SHORT_CASE).golds(), text -> text.replace("\"value\": 5.0", "\"value\": 4.0"));
        assertThatThrownBy(() -> run(Guesser.class)).hasMessageContaining("the questions differ");
        assertThat(temp.resolve("out/results.json")).hasContent(before);
    }

    @Test
    void repeatsOfASteadyAgentGiveItsScoresAndNoSpread() throws Exception {
        RunResults once = run(Guesser.class);
        assertThat(temp.resolve("out/results.json")).content().doesNotContain("repeats", "spread");

        repeats = 3;
        RunResults thrice = run(Guesser.class);
        assertThat(thrice.rows())
                .extracting(ScoreRow::score)
                .isEqualTo(once.rows().stream().map(ScoreRow::score).toList());
        assertThat(thrice.layouts().values()).allMatch(place -> place.spread().sd() == 0);
    }

    @Test
    void repeatsAverageEachQuestionShowItsCatastropheAndAddUpTheCost() throws Exception {
        RunResults careful = run(Moody.Careful.class);
        RunResults reckless = run(Moody.Reckless.class);
        repeats = 2;
        RunResults both = run(Moody.class);

        for (int i = 0; i < both.rows().size(); i++) {
            ScoreRow row = both.rows().get(i);
            assertThat(row.plays())
                    .containsExactly(reckless.rows().get(i), careful.rows().get(i));
            assertThat(row.score())
                    .isCloseTo(
                            (reckless.rows().get(i).score()
                                            + careful.rows().get(i).score())
                                    / 2,
                            within(1e-12));
        }
        PlaceStatistics place = both.layouts().get("apartment_a");
        double low = reckless.layouts().get("apartment_a").headline().mean();
        double high = careful.layouts().get("apartment_a").headline().mean();
        assertThat(place.spread().headlines()).containsExactly(low, high);
        assertThat(place.spread().sd()).isCloseTo((high - low) / Math.sqrt(2), within(1e-12));
        assertThat(place.catastropheRate().rate())
                .isEqualTo(
                        reckless.layouts().get("apartment_a").catastropheRate().rate());
        assertThat(both.notes()).anyMatch(note -> note.startsWith("scores are means of 2 repeats"));
        assertThat(both.costUsd()).isPositive().isEqualTo(2 * careful.costUsd());

        StoredRun stored = StoredRun.open(temp.resolve("out"));
        assertThat(stored.results().rows()).isEqualTo(both.rows());
        assertThat(stored.cases().stream().flatMap(result -> result.questions().stream()))
                .filteredOn(question -> question.row().catastrophe())
                .isNotEmpty()
                .allMatch(question -> question.answerText().equals("50.00 m"));
        assertThat(stored.caseFolder(SHORT_CASE).repeats()).hasSize(2);
    }

    @Test
    void oneRepeatThatStopsShortLeavesItsCaseUnfinished() throws Exception {
        repeats = 3;
        TestAgents.DiesOnItsSecondFlight.FLIGHTS.set(0);

        assertThat(run(TestAgents.DiesOnItsSecondFlight.class).partial()).isTrue();
        assertThat(cases.get(DRONE_CASE).status()).startsWith("ended: start");
    }

    @Test
    void aRunResumesOnlyWithItsOwnRepeatsEvenAfterAKill() throws Exception {
        repeats = 2;
        resume = true;
        RunResults first = run(CountingFactory.class);
        CountingFactory.EVENTS.clear();
        assertSameScores(run(CountingFactory.class), first);
        assertThat(CountingFactory.EVENTS).isEmpty();

        repeats = 1;
        assertThatThrownBy(() -> run(CountingFactory.class)).hasMessageContaining("the repeats differ: 2 and 1");
        try (RunFolder folder = RunFolder.open(temp.resolve("out"))) {
            folder.write(RunResults.of(first.identity(), first.weights(), List.of(), RunResults.Circumstances.NONE));
        }
        assertThatThrownBy(() -> run(CountingFactory.class)).hasMessageContaining("the repeats differ: 2 and 1");
    }

    @Test
    void twoRunsCannotShareAFolder() {
        try (RunFolder taken = RunFolder.open(temp.resolve("out"))) {
            assertThatThrownBy(() -> run(Guesser.class)).hasMessageStartingWith(taken.path() + ": another run");
        }
    }

    private RunResults run(Class<?> agent) throws InterruptedException {
        RunPlan plan = new RunPlan(
                new InProcessAgent(agent),
                new GoldFolders(data, temp, temp),
                Dataset.open(data),
                CaseIndex.read(data),
                new CaseOptions(StreamWrappers.NONE, repeats, AgentTimeouts.each(timeout)),
                new SchedulingOptions(workers, resume, Optional.empty(), Optional.empty()));
        try (RunFolder folder = RunFolder.open(temp.resolve("out"));
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            for (CaseInfo info : plan.cases()) {
                cases.put(info.id(), run.await(info));
            }
            return run.finish().results();
        }
    }

    private static void assertSameScores(RunResults actual, RunResults expected) {
        assertThat(actual.rows()).hasSize(32).isEqualTo(expected.rows());
        assertThat(Json.line(actual.layouts())).isEqualTo(Json.line(expected.layouts()));
        assertThat(actual.identity().dataset()).isEqualTo(expected.identity().dataset());
    }

    @Test
    void aCaseWhoseRowsAreCutIsPlayedAgain() throws Exception {
        RunResults first = run(Guesser.class);
        Conformance.edit(
                temp.resolve("out/cases").resolve(SHORT_CASE).resolve("rows.jsonl"),
                text -> text.lines().findFirst().orElseThrow());
        resume = true;

        assertSameScores(run(Guesser.class), first);
    }
}
