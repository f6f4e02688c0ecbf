package io.github.stbench.episodes.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderFlawsTest {
    @ParameterizedTest
    @CsvSource({
        "reader, 0, 0, 2147483647, 0, 0",
        "Reader:Noise=0.2, 0.2, 0, 2147483647, 0, 0",
        "reader:delay=2:bias=-0.5:misses=0.3:keep=8, 0, -0.5, 8, 0.3, 2"
    })
    void aNameSaysTheFlaws(String name, double noise, double bias, int keep, double misses, int delay) {
        assertThat(ReaderFlaws.of(name)).contains(new ReaderFlaws(new AnswerNoise(noise, bias), keep, misses, delay));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reader:",
                "reader:noise=-1",
                "reader:noise=NaN",
                "reader:blur=1",
                "reader:noise=99",
                "reader:bias=-1",
                "reader:keep=0",
                "reader:misses=2",
                "reader:keep=1:keep=2",
                "reader@field"
            })
    void wrongOptionsAreRefused(String name) {
        assertThatThrownBy(() -> ReaderFlaws.of(name)).hasMessageContaining("reader[:noise=N][:bias=B]");
    }

    @ParameterizedTest
    @CsvSource({
        "reader, 0, 9",
        "reader:keep=3, 7, 9",
        "reader:delay=2, 0, 7",
        "reader:keep=1:delay=2, 7, 7",
        "reader:delay=50, 0, 0"
    })
    void itAnswersFromTheFramesThatItHasReachedAndStillKeeps(String name, int first, int last) {
        List<DepthAndDetections> frames =
                IntStream.range(0, 12).mapToObj(k -> frame(k, 0)).toList();

        ReaderMemory recalled = ReaderFlaws.of(name)
                .orElseThrow()
                .recall(ReaderMemory.of(frames, ReaderMemory.Tracking.BY_IDENTITY), 9);

        assertThat(recalled.frames()).isEqualTo(frames.subList(first, last + 1));
    }

    @Test
    void itOverlooksTheStatedShareOfThings() {
        DepthAndDetections seen =
                ReaderFlaws.of("reader:misses=0.8").orElseThrow().perceive(frame(0, 2000), SeededRandom.of("misses"));

        assertThat(seen.detections()).hasSizeBetween(350, 450);
    }

    private static DepthAndDetections frame(int k, int things) {
        var entry = new RobotLogEntry(k, 0, k, UprightPose.ORIGIN, UprightPose.ORIGIN, Vec2.ZERO, "", "");
        var mug = new DetectedThing("mug", Optional.empty(), Vec2.ZERO, 0, Optional.empty(), "1");
        return new DepthAndDetections(entry, Collections.nCopies(things, mug), Map.of());
    }
}
