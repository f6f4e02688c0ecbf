package io.github.stbench.importer.calibration;

import io.github.stbench.Lens;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.RigidTransform;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** How badly the depth of one frame, carried into another by their poses, fits that frame's own. */
final class DepthReprojectionError {
    private static final int STRIDE = 10;

    /** Depths that differ by this share count as half wrong. */
    private static final double TOLERANCE = 0.02;

    /** A point is hidden, and so says nothing, behind something that is nearer by this factor. */
    private static final double HIDDEN = 0.8;

    /** So that a reading cannot gain by making the frames hardly overlap. */
    private static final double LEAST_OVERLAP = 0.25;

    /** One way to read the recording's numbers. */
    record Reading(double depthFactor, Lens lens, UnaryOperator<RigidTransform> pose) {

        Reading scaled(double factor) {
            return new Reading(factor, lens, pose);
        }

        Reading through(Lens other) {
            return new Reading(depthFactor, other, pose);
        }

        Reading posed(UnaryOperator<RigidTransform> other) {
            return new Reading(depthFactor, lens, other);
        }
    }

    private record DepthViewPair(FramePair frames, List<DepthView.DepthPoint> samples) {}

    private record Sum(double misfit, int compared, int tried) {

        Sum plus(Sum other) {
            return new Sum(misfit + other.misfit, compared + other.compared, tried + other.tried);
        }

        /** Each point that it lacks counts as wholly wrong. */
        Sum atLeast(int points) {
            int lacking = Math.max(0, points - compared);
            return new Sum(misfit + lacking, compared + lacking, tried);
        }
    }

    private final List<DepthViewPair> pairs;

    /**
     * For each pair, the points that every reading answers for. Otherwise a wild depth scale could shed the pairs in which the
     * camera travels, and be judged by those in which it only turns, which fit at any scale.
     */
    private final List<Integer> owed;

    DepthReprojectionError(List<FramePair> pairs) {
        this.pairs = pairs.stream()
                .map(pair -> new DepthViewPair(pair, pair.firstDepth().samples(STRIDE)))
                .toList();
        owed = sums(asStated()).stream()
                .map(sum -> (int) Math.min(sum.compared, LEAST_OVERLAP * sum.tried))
                .toList();
    }

    Reading asStated() {
        return new Reading(1, pairs.get(0).frames.firstDepth().camera().lens(), pose -> pose);
    }

    /** From 0, if all points agree, to 1. */
    double of(Reading reading) {
        List<Sum> sums = sums(reading);
        Sum sum = IntStream.range(0, sums.size())
                .mapToObj(i -> sums.get(i).atLeast(owed.get(i)))
                .reduce(Sum::plus)
                .orElseThrow();
        double counted = Math.max(1, Math.max(sum.compared, LEAST_OVERLAP * sum.tried));
        return (sum.misfit + counted - sum.compared) / counted;
    }

    private List<Sum> sums(Reading reading) {
        return pairs.parallelStream().map(pair -> sum(pair, reading)).toList();
    }

    private static Sum sum(DepthViewPair pair, Reading reading) {
        PosedLens from = PosedLens.of(
                reading.lens, reading.pose.apply(pair.frames.first().depthPose()));
        PosedLens to = PosedLens.of(
                reading.lens, reading.pose.apply(pair.frames.second().depthPose()));
        DepthImage other = pair.frames.secondDepth().image();
        double misfit = 0;
        int compared = 0;
        for (DepthView.DepthPoint sample : pair.samples) {
            PosedLens.Projection at = to.project(
                            from.point(sample.column(), sample.row(), sample.depth() * reading.depthFactor))
                    .orElse(null);
            double seen = at == null ? 0 : other.at(at.column(), at.row()) * reading.depthFactor;
            if (at != null && seen > HIDDEN * at.depth()) {
                double error = (seen - at.depth()) / (TOLERANCE * seen);
                misfit += error * error / (1 + error * error);
                compared++;
            }
        }
        return new Sum(misfit, compared, pair.samples.size());
    }
}
