package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Placements;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.launcher.TagFilter;

/** Wherever an annotation stands, it is honoured or it fails the build. */
class PlacementTest {
    @TempDir
    Path out;

    @ParameterizedTest
    @CsvSource({"HoldsAnInner", "HoldsAStatic", "InheritsAStatic", "Enabled"})
    void aBenchmarkRunsWithTheClassAroundIt(String fixture) {
        Launch.Seen seen = run(fixture);
        assertThat(seen.passed()).hasSize(Launch.QUESTIONS);
        assertThat(seen.failed().get("gate_1")).hasMessageContaining("MISSED");
    }

    @Test
    void itRunsOnceHoweverOftenItIsSelectedAndAScanFindsItByTheOuterName() {
        Launch launch = new Launch(out);
        assertThat(launch.run(
                                selectClass(Placements.HoldsAnInner.class),
                                selectClass(Placements.HoldsAnInner.Inner.class))
                        .ran())
                .hasSize(Launch.QUESTIONS + 1);
        assertThat(launch.filter(ClassNameFilter.includeClassNamePatterns(".*HoldsAStatic"))
                        .run(selectPackage(Placements.class.getPackageName()))
                        .failed())
                .containsOnlyKeys("gate_1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Orphan              | nothing judges the @Gate of
            OtherOrphan         | nothing judges the @Baseline and @Latency of
            GateWithin          | GateWithin$Strict, as that class has no benchmark
            GateAround          | GateAround, as that class has no benchmark
            GateWithinABuilder  | GateWithinABuilder$Strict, as that class has no benchmark
            BuilderWithoutFactory | add a @TestFactory
            HoldsAStaticBuilder | Jupiter does not run that class
            ForgetsNested       | Jupiter does not run that class
            ResetsEach          | would ignore @BeforeEach on ResetsEach.reset
            ResetsEachAround    | would ignore @AfterEach on ResetsEachAround.reset
            Timed               | would ignore @Timeout on Timed
            Extended            | would ignore the extension Starts on Extended
            TakesAFolder        | @BeforeAll on TakesAFolder.load unless it is static and has no parameters
            SetsUpAFork         | does not reach the other JVM
            ConditionWithAStore | calls ExtensionContext.getStore()
            ChangesASetting     | settings are read before that
            """)
    void whatWouldBeIgnoredFailsWithItsFixOnEveryTry(String fixture, String cause) {
        Launch.Seen seen = run(fixture);
        assertThat(seen.failed().values())
                .hasSizeGreaterThan(1)
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining(cause));
        assertThat(rerunFailures(seen).failed()).containsOnlyKeys(seen.failed().keySet());
    }

    @Test
    void aSoundBuilderIsLeftToJupiterUnlessASettingIsMisspelt() {
        assertThat(run("HoldsANestedBuilder").ran()).isEmpty();
        assertThat(new Launch(out)
                        .run(Placements.HoldsAStaticBuilder.Member.class)
                        .ran())
                .isEmpty();
        assertThat(new Launch(out)
                        .set("stbench.sede", 3)
                        .run(Placements.HoldsANestedBuilder.class)
                        .failed()
                        .get("configuration"))
                .hasMessageContaining("there is no setting stbench.sede");
    }

    @ParameterizedTest
    @CsvSource({
        "NeedsAGpu, NO_SUCH_GPU",
        "DisabledAround, on holiday",
        "OwnCondition, never OwnCondition",
        "Assumes, no camera"
    })
    void aConditionSkipsEachCaseAndGateWithItsReason(String fixture, String reason) {
        Launch.Seen seen = run(fixture);
        assertThat(seen.ran()).isEmpty();
        assertThat(seen.tests().skipped().map(event -> event.getRequiredPayload(String.class)))
                .hasSize(Launch.CASES + 1)
                .allMatch(given -> given.contains(reason));
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void setUpSurroundsTheRunInJupitersOrderAndTheOuterTagsHold() {
        int built = Agents.BUILT.get();
        new Launch(out).filter(TagFilter.includeTags("outer")).run(Placements.SetsUp.class);
        assertThat(Placements.CALLS)
                .containsExactly(
                        "outer before, " + built,
                        "inner before",
                        "inner after, " + (built + Launch.CASES),
                        "outer after");
    }

    @Test
    void aFailedSetUpFailsEveryCaseAndIsStillTornDownAndNeverBecomesAFlake() {
        Placements.FailsOnce.ARMED.set(true);
        Launch.Seen seen = run("FailsOnce");

        assertThat(seen.failed()).hasSize(Launch.CASES + 2);
        assertThat(seen.failed().get(Launch.CASE + "_run")).hasMessage("no model");
        assertThat(seen.failed().get("wrap_up")).hasMessage("still loaded");
        assertThat(rerunFailures(seen).failed()).isEqualTo(seen.failed());
    }

    private Launch.Seen run(String fixture) {
        return new Launch(out).run(selectClass(Placements.class.getName() + "$" + fixture));
    }

    private Launch.Seen rerunFailures(Launch.Seen first) {
        return new Launch(out)
                .run(first.tests()
                        .failed()
                        .map(event -> selectUniqueId(event.getTestDescriptor().getUniqueId()))
                        .toArray(DiscoverySelector[]::new));
    }
}
