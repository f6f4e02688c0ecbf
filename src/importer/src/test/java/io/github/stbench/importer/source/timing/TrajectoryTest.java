package io.github.stbench.importer.source.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class TrajectoryTest {

    @Test
    void interpolatesBetweenNeighboursInAnyOrder() {
        Trajectory trajectory = new Trajectory(List.of(sample(10.2, 3), sample(10, 1), sample(10.1, 2)));

        assertThat(trajectory.at(10.125).orElseThrow().x()).isCloseTo(2.25, within(1e-9));
    }

    @Test
    void knowsNothingBeyondItsEndsOrWithinAGap() {
        Trajectory trajectory = new Trajectory(List.of(sample(10, 1), sample(10.5, 2)));

        assertThat(DoubleStream.of(9.99, 10.25, 10.51).mapToObj(trajectory::at)).allMatch(Optional::isEmpty);
        assertThat(trajectory.at(10.5004).orElseThrow().x()).isEqualTo(2);
    }

    @Test
    void bridgesALongerGapWhereThePoseHardlyChanges() {
        Trajectory trajectory = new Trajectory(List.of(sample(0, 1), sample(1, 1.02), sample(4, 1.02)));

        assertThat(trajectory.at(0.5).orElseThrow().x()).isCloseTo(1.01, within(1e-9));
        assertThat(trajectory.at(2)).isEmpty();
    }

    private static Trajectory.TimedPose sample(double time, double x) {
        return Trajectory.TimedPose.of(time, RigidTransform.translation(new Vector3(x, 0, 0)));
    }
}
