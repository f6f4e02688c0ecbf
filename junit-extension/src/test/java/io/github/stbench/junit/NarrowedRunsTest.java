package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.BaselineTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import io.github.stbench.junit.fixtures.JupiterCases;
import io.github.stbench.junit.jupiter.PlaceResult;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of gates and baselines when settings leave out some of their cases. */
class NarrowedRunsTest {
    @TempDir
    Path out;

    @Test
    void aGateIsJudgedInEachPlaceThatIsRunInFullAndSaysWhereItIsNot() {
        Launch.Seen seen = new Launch(out).set("stbench.place", "Apartment").run(GatedTestCase.class);
        assertThat(seen.passed()).hasSize(20 + 2).endsWith("gate_1", "gate_2");
        assertThat(seen.printed()).contains("not judged in downtown_a, warehouse_a", "leave out 4 of its cases");

        assertThat(reckless()
                        .set("stbench.place", "apartment")
                        .run(GatedTestCase.class)
                        .failed())
                .containsOnlyKeys("gate_1", "gate_2");
    }

    @Test
    void aPlaceThatIsCutShortIsNotJudged() {
        Launch.Seen seen = reckless().set("stbench.job", "vacuum,amr").run(GatedTestCase.class);
        assertThat(seen.failed()).containsOnlyKeys("gate_1");
        assertThat(seen.failed().get("gate_1"))
                .hasMessageContaining("warehouse_a: score")
                .hasMessageNotContaining("apartment_a: score");
        assertThat(seen.skipped()).containsExactly("gate_2");
    }

    @Test
    void aPlaceThatSettingsAddIsJudgedToo() {
        assertThat(reckless()
                        .set("stbench.place", "warehouse")
                        .run(Benchmarks.ApartmentTestCase.class)
                        .failed())
                .containsOnlyKeys("gate_1");
    }

    @Test
    void theOnlyShardIsTheWholeRun() {
        assertThat(reckless()
                        .set("stbench.shard", "1/1")
                        .run(GatedTestCase.class)
                        .failed())
                .containsOnlyKeys("gate_1", "gate_2");
        assertThat(new Launch(out)
                        .set("stbench.shard", "1/1")
                        .run(BaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContaining("there is no baseline yet");
    }

    @Test
    void aBaselineIsComparedInEachPlaceThatIsRunInFullButNotRecordedFromThem() {
        new Launch(out).set("stbench.baseline.update", true).run(BaselineTestCase.class);
        Launch apartment = new Launch(out).set("stbench.place", "apartment");

        assertThat(apartment.run(BaselineTestCase.class).passed()).endsWith("baseline");
        assertThat(apartment
                        .agent(Agents.Forgetful.class)
                        .run(BaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContainingAll("memory down", "not judged in downtown_a, warehouse_a");
        assertThat(apartment
                        .set("stbench.baseline.update", true)
                        .run(BaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContaining("nothing is written");
    }

    @ParameterizedTest
    @CsvSource({"stbench.case, " + Launch.CASE, "stbench.question, " + Launch.QUESTION})
    void onCiWhatCanBeJudgedNowhereFails(String setting, String value) {
        Launch launch = new Launch(out).set("stbench.ci", true).set(setting, value);
        assertThat(launch.run(selectClass(GatedTestCase.class), selectClass(BaselineTestCase.class))
                        .failed())
                .containsOnlyKeys("gate_1", "gate_2", "baseline")
                .allSatisfy((name, failure) -> assertThat(failure).hasMessageContaining("on CI that fails"));
        assertThat(launch.engine("junit-jupiter")
                        .run(JupiterCases.InjectedTestCase.class)
                        .failed()
                        .values())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("on CI that fails"));
    }

    @Test
    void onCiOneOfSeveralShardsLeavesTheVerdictToTheMergedRun() {
        assertThat(new Launch(out)
                        .set("stbench.ci", true)
                        .set("stbench.shard", "1/7")
                        .run(selectClass(GatedTestCase.class), selectClass(BaselineTestCase.class))
                        .skipped())
                .containsExactly("gate_1", "gate_2", "baseline");
    }

    @Test
    void aJupiterTestGetsThePlacesThatAreRunInFullAndIsNotJudgedOnAnother() {
        Launch launch = new Launch(out).engine("junit-jupiter").set("stbench.place", "apartment");
        Launch.Seen seen = launch.run(JupiterCases.AsksForTheWarehouseTestCase.class);

        assertThat(seen.passed()).containsExactly("takes(RunResult)");
        assertThat(JupiterCases.GIVEN.get().places())
                .extracting(PlaceResult::name)
                .containsExactly("apartment_a");
        assertThat(seen.skipped()).containsExactly("asks(RunResult)");
        assertThat(launch.set("stbench.ci", true)
                        .run(JupiterCases.AsksForTheWarehouseTestCase.class)
                        .failed())
                .containsOnlyKeys("asks(RunResult)");
    }

    private Launch reckless() {
        return new Launch(out).agent(Agents.Reckless.class);
    }
}
