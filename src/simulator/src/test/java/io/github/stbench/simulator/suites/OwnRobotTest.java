package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.robot.CustomRobotOverridesFile;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.validity.GateFinding;
import io.github.stbench.simulator.validity.ValidityCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnRobotTest {
    private static final String LOW_AND_WIDE =
            "\"camera\": {\"height_m\": 0.4, \"hfov_deg\": 110, \"resolution\": [1280, 720]}";

    @TempDir
    Path cache;

    @Test
    @Tag("full")
    void aLowWideCameraGetsGoldsThatItsOwnFramesAnswer() {
        RobotSpec robot = robot("vacuum", LOW_AND_WIDE + ", \"margins\": {\"clearance_m\": 0.12}");
        SuiteRecipe.JobShifts full = partOf(robot);
        SuiteRecipe small = new SuiteRecipe(
                "small", 1, List.of(new SuiteRecipe.JobShifts(full.place(), full.job(), full.schedule(), 2, 1, 1)));

        Generated generated = Generated.of(GeneratedSuite.changed(SuiteOverrides.of(robot), small, 1, cache, 2));

        assertThat(generated.audit()).hasSizeGreaterThanOrEqualTo(3);
        assertThat(generated.cases()).allSatisfy(one -> {
            assertThat(one.rig().spec().withCamera(robot.camera())).isEqualTo(robot);
            assertThat(one.rig().lens().width()).isEqualTo(1280);
            assertThat(one.frames().get(0).camera().position().z()).isEqualTo(0.4);
        });
        assertThat(generated.rows())
                .filteredOn(row -> row.family().equals("clear_path"))
                .isNotEmpty()
                .allMatch(row -> row.gold().line().tolerances().get("need_m").asDouble() == 0.12);

        Suite stored = SuiteResolver.inFolder(
                generated.suite().prepareDepth(generated.suite().cases(), ProgressListener.SILENT));
        assertPerfectReaderScores(stored);
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"vacuum", "helper", "amr"})
    void soDoesItOnEveryJobOfSmoke(String like) {
        Generated generated = Generated.of(smoke(robot(like, LOW_AND_WIDE)));

        assertThat(generated.audit()).hasSizeGreaterThanOrEqualTo(6);
        assertPerfectReaderScores(generated.suite());
    }

    @Test
    void everyValueOfTheRobotSetsItsSuiteApart() {
        assertThat(Stream.of("\"speed_mps\": 1", "\"speed_mps\": 0.9", "\"margins\": {\"match_m\": 0.7}", LOW_AND_WIDE)
                        .map(keys -> smoke(robot("amr", keys)))
                        .map(suite -> suite.prepare(List.of(), ProgressListener.SILENT))
                        .flatMap(folder -> Stream.of(
                                folder, Dataset.open(folder).provenance().fingerprint())))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"vacuum, 0.55, 0.55", "helper, 0.45, 0.4", "amr, 1.05, 0.5"})
    void aLargerBodyTouchesNoWallOrStation(String like, double length, double width) {
        RobotSpec robot =
                robot(like, "\"body\": {\"height_m\": 1, \"length_m\": " + length + ", \"width_m\": " + width + "}");
        SuiteRecipe.JobShifts part = partOf(robot);
        SimulatedShift shift = IntStream.range(0, 20)
                .mapToObj(seed ->
                        SimulatedShift.plan(part.place(), part.job().doneBy(robot), 1, SeededRandom.of("larger", seed)))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();

        assertThat(shift.frames())
                .allSatisfy(frame -> assertThat(frame.scene().placements())
                        .filteredOn(
                                thing -> thing.entity().role() != ThingMobility.PERSON && thing.reachesInto(0.05, 0.3))
                        .noneMatch(thing -> robot.body().shape() == RobotBody.BodyShape.DISC
                                ? thing.entity().kind().name().matches("dock|wall")
                                        && thing.footprint()
                                                        .distance(frame.base().at())
                                                < length / 2 - 0.01
                                : thing.footprint().overlaps(new FloorRect(frame.base(), length, width))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            helper | "body": {"length_m": 1, "width_m": 0.8}  | needs 1.48 m to turn in, but the doors of apartment_gen are at most 1.30 m
            amr    | "body": {"length_m": 1.6, "width_m": 1.2} | found no way to do the job amr/1
            helper | "camera": {"tilt_deg": 15}               | sees no floor within 2 m
            vacuum | "camera": {"tilt_deg": -60}              | sees nothing beyond 1 m
            """)
    void aRobotThatCannotDoTheJobIsRefusedBeforeAFrameIsRendered(String like, String keys, String cause) {
        assertThatThrownBy(() -> {
                    Suite suite = smoke(robot(like, keys));
                    suite.frames(suite.cases().subList(0, 1));
                })
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static void assertPerfectReaderScores(Suite suite) {
        assertThat(ValidityCheck.run(suite, suite.cases(), 2, ProgressListener.SILENT)
                        .groups())
                .isNotEmpty()
                .allSatisfy(group -> assertThat(group.finding(GateFinding.ValidityGate.CEILING)
                                .orElseThrow()
                                .figure()
                                .mean())
                        .as(group.family())
                        .isGreaterThanOrEqualTo(0.95));
    }

    private static SuiteRecipe.JobShifts partOf(RobotSpec robot) {
        return new SmokeSuite()
                .recipe().parts().stream()
                        .filter(part -> part.job().id().equals(robot.job().id()))
                        .findFirst()
                        .orElseThrow();
    }

    private Suite smoke(RobotSpec robot) {
        return SuiteResolver.named("smoke", 1, SuiteOverrides.of(robot), cache);
    }

    private RobotSpec robot(String like, String keys) {
        Path file = cache.resolve("robot.json");
        Disk.write(file, "{\"name\": \"prototype\", \"like\": \"" + like + "\", " + keys + "}");
        return CustomRobotOverridesFile.read(file);
    }
}
