package io.github.stbench.importer.source.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameAndPoseSynchroniserTest {
    private static final Path SOURCE = Path.of("run");
    private static final List<TimedImage> FIVE_SECONDS = images(0, 50);

    @ParameterizedTest
    @CsvSource({"1, 0, 0.3", "0.11, 0, 0.5", "0, 90, 0.3", "0, 4, 0.8", "0, 0, 2"})
    void keepsAFrameOnceTheCameraHasMovedTurnedOrWaited(double speed, double degreesPerSecond, double interval) {
        PoseLookup camera = time ->
                Optional.of(RigidTransform.rotation(new Vector3(0, 0, 1), Math.toRadians(degreesPerSecond * time))
                        .then(RigidTransform.translation(new Vector3(speed * time, 0, 0))));

        List<MatchedFrame> kept = matcher(FIVE_SECONDS, camera).thin(SOURCE).kept();

        assertThat(kept.stream()
                        .limit(3)
                        .mapToDouble(match -> match.picture().time())
                        .toArray())
                .containsExactly(new double[] {0, interval, 2 * interval}, within(1e-9));
    }

    @Test
    void countsEachDroppedPictureUnderItsReason() {
        PoseLookup fromOneSecond = time -> Optional.of(RigidTransform.IDENTITY).filter(pose -> time >= 1);

        FrameAndPoseSynchroniser.Thinned thinned =
                matcher(images(0, 40), fromOneSecond).thin(SOURCE);

        assertThat(thinned.kept()).hasSize(2);
        assertThat(thinned.dropped())
                .isEqualTo(Map.of(
                        FrameAndPoseSynchroniser.NO_POSE,
                        10,
                        FrameAndPoseSynchroniser.NO_DEPTH,
                        9,
                        FrameAndPoseSynchroniser.THINNED,
                        29));
    }

    @Test
    void streamsOnOtherClocksAreRefusedWithTheirTimes() {
        assertThatThrownBy(() -> matcher(images(100, 11), PoseLookup.fixed(RigidTransform.IDENTITY))
                        .thin(SOURCE))
                .hasMessageContainingAll("no picture has a depth image", "0.00 to 4.90 s", "100.00 to 101.00 s");
        assertThatThrownBy(() -> matcher(FIVE_SECONDS, time -> Optional.empty()).thin(SOURCE))
                .hasMessageContainingAll("no picture has a valid pose", "the poses cover another day");
    }

    private static FrameAndPoseSynchroniser matcher(List<TimedImage> depths, PoseLookup camera) {
        return new FrameAndPoseSynchroniser(
                FIVE_SECONDS, depths, RecordingPoses.handHeld(camera, "the poses cover another day"));
    }

    private static List<TimedImage> images(double start, int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> new TimedImage(start + n / 10.0, n + ".png"))
                .toList();
    }
}
