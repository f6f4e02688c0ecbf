package io.github.stbench.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.Query;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.RecordingWriter.Timed;
import io.github.stbench.importer.source.RigidTransform;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Golds about free space, from spoilt depth of a room whose measures are known. */
class FreeSpaceImportTest {
    private static final double HALF_A_MARGIN = 0.075;

    @TempDir
    Path folder;

    @Test
    void runsEndAtTheCupboardAndTheRecordedPosesAreKept() throws Exception {
        Imported imported = Imported.from(BoxRoom.with().film(), Format.TUM, folder);

        assertEndAt(3, imported.ahead());
        assertThat(imported.rows()).allSatisfy(row -> {
            RigidTransform truth = BoxRoom.walk(row.time() + 0.1);
            Camera camera = row.frame().camera();
            assertThat(camera.position().minus(truth.position()).length()).isLessThan(0.005);
            assertThat(row.frame().pose().position())
                    .isEqualTo(camera.position().onFloor());
            Pixel corner = camera.pixel(truth.apply(new Vector3(0.5, 0.4, 1))).orElseThrow();
            assertThat(corner.u()).isCloseTo(160 + 0.5 * BoxRoom.LENS.fx(), within(1.0));
            assertThat(corner.v()).isCloseTo(120 + 0.4 * BoxRoom.LENS.fy(), within(1.0));
        });
    }

    @Test
    void aFifthOfTheGoldsAreUnknownAndAllOfWaysNeverFaced() throws Exception {
        List<Imported.Row> paths = Imported.from(BoxRoom.with().film(), Format.TUM, folder).rows().stream()
                .filter(row -> row.query() instanceof Query.ClearPath)
                .toList();

        assertThat(paths)
                .filteredOn(Imported.Row::isUnknown)
                .hasSize((int) Math.round(paths.size() / 5.0))
                .noneMatch(row -> ((Query.ClearPath) row.query()).direction() == Query.Direction.AHEAD);
    }

    @Test
    void findsWhichWayIsUpInAWorldOfTheFirstCamerasAxes() throws Exception {
        RigidTransform toFirstCamera = BoxRoom.walk(0).inverse();

        Imported imported =
                Imported.from(BoxRoom.with().film(BoxRoom::walk, pose -> pose.then(toFirstCamera)), Format.TUM, folder);

        assertThat(imported.summary()).anyMatch(line -> line.contains("z is not up"));
        assertEndAt(3, imported.ahead());
        assertThat(imported.rows())
                .allSatisfy(
                        row -> assertThat(row.frame().camera().position().z()).isCloseTo(1.1, within(0.01)));
    }

    @Test
    void posesThatTiltTheFloorByADegreeMakeNoObstacleOfIt() throws Exception {
        UnaryOperator<RigidTransform> nodding =
                pose -> RigidTransform.rotation(new Vector3(1, 0, 0), Math.toRadians(Math.sin(20 * pose.x())))
                        .then(pose);

        assertEndAt(
                3,
                Imported.from(BoxRoom.with().film(BoxRoom::walk, nodding), Format.TUM, folder)
                        .ahead());
    }

    @Test
    void someoneWalkingPastIsNoGoldAndNothingIsAskedThroughThem() throws Exception {
        BoxRoom room = BoxRoom.with(time -> List.of(new BoxRoom.Box(2, 2.3, time - 3.7, time - 3.3, 0, 1.7, 0xa03030)));

        Imported imported = Imported.from(room.film(), Format.TUM, folder);

        assertEndAt(3, imported.ahead());
        assertThat(imported.ahead())
                .noneMatch(row -> row.time() > 3.5 && row.time() < 5)
                .anyMatch(row -> row.time() > 6);
        assertThat(imported.summary()).anyMatch(line -> line.contains("someone was passing"));
    }

    @Test
    void aLowThingEndsTheRun() throws Exception {
        BoxRoom room = BoxRoom.with(new BoxRoom.Box(2.7, 2.8, -1.2, 1.2, 0, 0.06, 0xe0e0e0));

        assertEndAt(2.7, Imported.from(room.film(), Format.TUM, folder).ahead());
    }

    @Test
    void noRunGoesThroughAThingThatReturnsNoDepth() throws Exception {
        BoxRoom room = BoxRoom.with(new BoxRoom.Box(2.5, 2.7, -0.9, 0.9, 0, 0.1, 0));

        Imported imported = Imported.from(room.film(), Format.TUM, folder);

        assertThat(imported.ahead()).isEmpty();
        assertThat(imported.summary()).anyMatch(line -> line.contains("crosses a hole in the depth"));
    }

    @Test
    void aCameraThatStandsStillIsAskedNothingAgain() throws Exception {
        RecordingWriter recording = BoxRoom.with().film(time -> BoxRoom.walk(2 * Math.min(time, 5)), pose -> pose);

        Imported imported = Imported.from(recording, Format.TUM, folder);

        assertThat(imported.cases().get(0).timeline().times())
                .filteredOn(time -> time > 5)
                .hasSizeGreaterThan(1);
        assertThat(imported.ahead()).isNotEmpty().noneMatch(row -> row.time() > 5.5);
    }

    @Test
    void aPannedCameraAsksAboutTheBasesOwnHeading() throws Exception {
        RigidTransform mount = BoxRoom.camera(0.1, 0, 1.1, 15, -35, 0);
        RecordingWriter filmed = BoxRoom.with().film(time -> mount.then(base(time)), pose -> pose);
        List<Timed<RigidTransform>> bases = filmed.cameraPoses().stream()
                .map(pose -> new Timed<>(pose.time(), base(pose.time())))
                .toList();

        Imported imported = Imported.from(
                new RecordingWriter(filmed.lens(), filmed.pictures(), filmed.depths(), filmed.cameraPoses(), bases),
                Format.ROS2_MCAP,
                folder);

        assertThat(imported.ahead()).hasSizeGreaterThan(4).allSatisfy(row -> {
            assertThat(row.frame().camera().yawDeg() - row.frame().pose().yawDeg())
                    .isCloseTo(15, within(0.1));
            assertThat(row.metres())
                    .isCloseTo(run(3, row.frame().pose().x(), row.frame().pose().yawDeg()), within(HALF_A_MARGIN));
        });
    }

    private static RigidTransform base(double time) {
        return RigidTransform.rotation(new Vector3(0, 0, 1), 0.2 * Math.sin(time))
                .then(RigidTransform.translation(new Vector3(0.3 + 0.16 * time, 0, 0)));
    }

    private static void assertEndAt(double x, List<Imported.Row> rows) {
        assertThat(rows).hasSizeGreaterThan(4).allSatisfy(row -> {
            RigidTransform truth = BoxRoom.walk(row.time() + 0.1);
            assertThat(row.metres())
                    .isCloseTo(
                            run(x, truth.x(), Math.toDegrees(Math.atan2(truth.yz(), truth.xz()))),
                            within(HALF_A_MARGIN));
        });
    }

    /** The helper is 0.34 m long and 0.33 m wide, and one of its front corners touches first. */
    private static double run(double wallX, double x, double yawDeg) {
        double yaw = Math.toRadians(yawDeg);
        return (wallX - x - 0.165 * Math.abs(Math.sin(yaw))) / Math.cos(yaw) - 0.17;
    }
}
