package io.github.stbench.core.dataset.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.Xyz;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseLineTest {
    private static final Lens LENS = Lens.of(640, 480, 80);
    private static final Pose BASE = new Pose(1, 2, 0, 30);
    private static final Vector3 EYE = new Vector3(1, 2, 1.5);

    @ParameterizedTest
    @CsvSource({"30, -15, 0", "75.5, -15, 0", "30, 10, -7.25", "-170, -60, 175", "100, -90, 0", "100, -90, 20"})
    void aWrittenCameraIsReadBackExactly(double yaw, double pitch, double roll) {
        Camera camera = new Camera(LENS, EYE, yaw, pitch, roll);
        PoseLine line = PoseLine.of(
                0,
                LocalDateTime.of(2026, 1, 1, 8, 0),
                BASE,
                camera,
                new Status("driving", 0, Map.of()),
                Optional.empty());

        PoseLine read = JsonFiles.of(Json.MAPPER.valueToTree(line), Path.of("pose.jsonl"))
                .bind(PoseLine.class);

        assertThat(read.toCamera(LENS)).hasToString(camera.toString());
    }

    @ParameterizedTest
    @CsvSource({"75.5, -15, 0", "30, 10, -7.25", "-170, -60, 175", "100, -90, 0", "100, 90, 20", "100, -89.99, 0"})
    void theRotationAlonePansAndRolls(double yaw, double pitch, double roll) {
        Camera meant = new Camera(LENS, EYE, yaw, pitch, roll);

        Camera read = withRotation(Quaternion.of(yaw, pitch, roll), pitch);

        for (Pixel corner : List.of(new Pixel(0, 0), new Pixel(640, 0), new Pixel(0, 480))) {
            assertThat(read.ray(corner)
                            .direction()
                            .minus(meant.ray(corner).direction())
                            .length())
                    .isLessThan(1e-3);
        }
    }

    @Test
    void aRotationAboutTheLineOfSightLowersTheRightSide() {
        double half = Math.toRadians(10) / 2;

        Camera read = withRotation(new Quaternion(Math.cos(half), Math.sin(half), 0, 0), 0);

        assertThat(read.rollDeg()).isCloseTo(10, within(1e-9));
        assertThat(read.yawDeg()).isCloseTo(0, within(1e-9));
        assertThat(read.ray(new Pixel(640, 240)).direction().z()).isNegative();
    }

    @Test
    void lookingStraightDownKeepsTheBasesHeading() {
        Camera read = withRotation(Quaternion.of(100, -90, 0), -90);

        assertThat(read.yawDeg()).isCloseTo(BASE.yawDeg(), within(1e-9));
    }

    @Test
    void roundingInOfficialFilesNeitherPansNorRolls() {
        Dataset dataset = Dataset.open(Conformance.DATASET);

        assertThat(CaseIndex.read(Conformance.DATASET).stream().flatMap(info -> dataset.read(info).frames().stream()))
                .isNotEmpty()
                .allSatisfy(frame -> {
                    assertThat(frame.camera().yawDeg()).isEqualTo(frame.pose().yawDeg());
                    assertThat(frame.camera().rollDeg()).isZero();
                });
    }

    private static Camera withRotation(Quaternion rotation, double pitch) {
        return new PoseLine.CameraPose(Xyz.rounded(EYE), rotation, pitch, null, null).toCamera(LENS, BASE.yawDeg());
    }
}
