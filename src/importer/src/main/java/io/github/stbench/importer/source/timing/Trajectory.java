package io.github.stbench.importer.source.timing;

import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import java.util.List;
import java.util.Optional;

/** Timed poses, interpolated between neighbours but never across a long gap or beyond the ends. */
public final class Trajectory implements PoseLookup {
    /** Files round the same instant in different ways. */
    private static final double SAME_TIME_S = 0.001;

    private static final double LONGEST_GAP_S = 0.3;

    /** A localiser's correction may come only once a second, but hardly changes. */
    private static final double LONGEST_STILL_GAP_S = 2;

    private static final double STILL_M = 0.05;
    private static final double STILL_DEG = 1;

    /** Smaller than a {@link RigidTransform}, since hours of motion capture have millions. */
    public record TimedPose(double time, double x, double y, double z, float qx, float qy, float qz, float qw) {
        public static TimedPose of(double time, RigidTransform pose) {
            double[] q = pose.quaternion();
            return new TimedPose(
                    time, pose.x(), pose.y(), pose.z(), (float) q[0], (float) q[1], (float) q[2], (float) q[3]);
        }

        RigidTransform pose() {
            return RigidTransform.ofQuaternion(new Vector3(x, y, z), qx, qy, qz, qw);
        }
    }

    private final TimeSeries<TimedPose> samples;

    public Trajectory(List<TimedPose> samples) {
        this.samples = new TimeSeries<>(samples, TimedPose::time);
    }

    @Override
    public Optional<RigidTransform> at(double time) {
        return samples.nearest(time, SAME_TIME_S)
                .map(TimedPose::pose)
                .or(() -> samples.before(time)
                        .flatMap(before -> samples.from(time).flatMap(after -> between(before, after, time))));
    }

    /** The times that it covers, in words. */
    public String span() {
        return samples.span();
    }

    private static Optional<RigidTransform> between(TimedPose before, TimedPose after, double time) {
        double gap = after.time() - before.time();
        RigidTransform start = before.pose();
        RigidTransform end = after.pose();
        boolean safe = gap <= LONGEST_GAP_S + SAME_TIME_S
                || (gap <= LONGEST_STILL_GAP_S
                        && start.distanceTo(end) <= STILL_M
                        && start.degreesTo(end) <= STILL_DEG);
        return safe ? Optional.of(start.towards(end, (time - before.time()) / gap)) : Optional.empty();
    }
}
