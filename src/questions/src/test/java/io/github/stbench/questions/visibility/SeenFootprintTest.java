package io.github.stbench.questions.visibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeenFootprintTest {
    @ParameterizedTest
    @CsvSource({"1, 0.5, 0", "3000, 0.5, 0", "3000, 0.5, 30", "3000, 0.001, 45", "3000, 0, 90"})
    void hasTheHullOfAllItsPoints(int count, double halfWidth, double yawDeg) {
        SeededRandom random = SeededRandom.of("footprint");
        List<Vec2> points = Stream.generate(
                        () -> UprightPose.of(3, -2, yawDeg).toMap(new Vec2(random.around(1), random.around(halfWidth))))
                .limit(count)
                .toList();
        SeenFootprint footprint = new SeenFootprint(count);
        points.forEach(point -> footprint.add(point.x(), point.y()));

        assertThat(footprint.hull()).isEqualTo(ConvexPolygon.of(points));
    }
}
