package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks.BaselineTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.LenientBaselineTestCase;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.reporting.ReportEntry;

class BaselineTest {
    private static final String UPDATE = "stbench.baseline.update";

    @TempDir
    Path out;

    @Test
    void aMissingBaselineFailsWithTheCommandAndOnlyThatCommandWritesIt() {
        assertThat(new Launch(out)
                        .set("stbench.repeats", 2)
                        .run(BaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContainingAll(
                        "there is no baseline yet",
                        "mvn test '-Dtest=" + BaselineTestCase.class.getName() + "' ",
                        "-Dstbench.repeats=2")
                .hasMessageEndingWith(" -Dstbench.baseline.update=true");
        assertThat(out.resolve("baselines")).doesNotExist();

        Launch.Seen recording = new Launch(out).set(UPDATE, true).run(BaselineTestCase.class);
        assertThat(recording.skipped()).containsExactly("baseline");
        assertThat(recording.printed()).contains("RECORDED");
        assertThat(file(BaselineTestCase.class)).content().hasLineCount(Launch.QUESTIONS + 1);
        assertThat(new Launch(out).run(BaselineTestCase.class).passed()).endsWith("baseline");
    }

    @Test
    void aWorseMemoryFailsAloneOrByItsUniqueIdAndStaysFailedOnARerun() {
        new Launch(out).set(UPDATE, true).run(BaselineTestCase.class);
        Launch worse = new Launch(out).agent(Agents.Forgetful.class);

        Launch.Seen alone = worse.run(selectMethod(BaselineTestCase.class.getName(), "baseline"));
        assertThat(alone.ran()).containsExactly("baseline");
        assertThat(alone.failed().get("baseline"))
                .hasMessageContainingAll(
                        "now unchanged, memory down",
                        "in the memory column of apartment_a",
                        "end object_where -1.00: answer (99.00, 99.00); gold unknown; was +1.00",
                        out.resolve(BaselineTestCase.class.getName())
                                        .resolve("view.html")
                                        .toUri() + "#case=" + Launch.CASE + "&q=6934bd35769c62b2")
                .hasMessageNotContaining("now column");

        UniqueId id = alone.tests().failed().list().get(0).getTestDescriptor().getUniqueId();
        int built = Agents.BUILT.get();
        assertThat(worse.run(selectUniqueId(id)).failed()).containsOnlyKeys("baseline");
        assertThat(Agents.BUILT).hasValue(built);
    }

    @Test
    void theQuestionsThatFellArePrintedWhenTheBaselineHoldsToo() {
        new Launch(out).set(UPDATE, true).run(LenientBaselineTestCase.class);
        Launch.Seen seen = new Launch(out).agent(Agents.Reckless.class).run(LenientBaselineTestCase.class);

        assertThat(seen.passed()).contains("baseline");
        assertThat(seen.printed())
                .contains("The questions that fell in the memory column of warehouse_a", "; was +0.00");
    }

    @ParameterizedTest
    @CsvSource({"stbench.case, " + Launch.CASE, "stbench.shard, 1/7", "stbench.question, " + Launch.QUESTION})
    void aNarrowedRunSkipsTheComparisonAndFailsTheUpdate(String setting, String value) {
        assertThat(new Launch(out)
                        .set(setting, value)
                        .run(BaselineTestCase.class)
                        .skipped())
                .contains("baseline");
        assertThat(new Launch(out)
                        .set(setting, value)
                        .set(UPDATE, true)
                        .run(BaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContaining("nothing is written");
        assertThat(out.resolve("baselines")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(classes = {Agents.BadAnswers.class, Agents.ThrowsAtStepFive.class, Agents.LeakyFactory.class})
    void aBrokenRunIsNeverRecordedEvenWhereErrorsAreAllowed(Class<?> agent) {
        assertThat(new Launch(out)
                        .agent(agent)
                        .set(UPDATE, true)
                        .run(LenientBaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContaining("nothing is written");
        assertThat(out.resolve("baselines")).doesNotExist();
    }

    @Test
    void theAnnotationSetsTheRepeatsTheSelectionAndTheTolerances() {
        Launch.Seen recording = new Launch(out)
                .set(UPDATE, true)
                .set("stbench.place", "warehouse,downtown")
                .run(LenientBaselineTestCase.class);
        assertThat(file(LenientBaselineTestCase.class))
                .content()
                .contains("\"repeats\":2,\"questions\":7")
                .doesNotContain("downtown");
        assertThat(recording.printed()).contains("scores are means of 2 repeats");
        assertThat(recording
                        .tests()
                        .reportingEntryPublished()
                        .map(event ->
                                event.getRequiredPayload(ReportEntry.class).getKeyValuePairs()))
                .anyMatch(entries -> entries.get("repeats").equals("+0.00 +0.00"));

        Launch.Seen reckless = new Launch(out).agent(Agents.Reckless.class).run(LenientBaselineTestCase.class);
        assertThat(reckless.displayNames()).anyMatch(name -> name.endsWith("CATASTROPHE"));
        assertThat(reckless.passed()).contains("baseline");
    }

    private Path file(Class<?> testClass) {
        return out.resolve("baselines").resolve(testClass.getName()).resolve("data-official-layout.jsonl");
    }
}
