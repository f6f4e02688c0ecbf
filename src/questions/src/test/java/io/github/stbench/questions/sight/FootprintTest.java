package io.github.stbench.questions.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootprintTest {
    @ParameterizedTest
    @CsvSource({"1, 0.5, 0", "3000, 0.5, 0", "3000, 0.5, 30", "3000, 0.001, 45", "3000, 0, 90"})
    void hasTheHullOfAllItsPoints(int count, double halfWidth, double yawDeg) {
        Dice dice = Dice.of("footprint");
        List<Vec2> points = Stream.generate(
                        () -> Pose.of(3, -2, yawDeg).toMap(new Vec2(dice.around(1), dice.around(halfWidth))))
                .limit(count)
                .toList();
        Footprint footprint = new Footprint(count);
        points.forEach(point -> footprint.add(point.x(), point.y()));

        assertThat(footprint.hull()).isEqualTo(Hull.of(points));
    }
}
