package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A long rectangle that is cut up along its width, as a frontage is into lots or a kerb into bays. */
record DividedStrip(FloorRect area) {
    private static final double TOUCHING = 1e-6;

    static DividedStrip before(FloorRect.Side side, double near, double far) {
        return new DividedStrip(FloorRect.ahead(side.middle(), near, far, side.length()));
    }

    double length() {
        return area.width();
    }

    /** Distances count from the right-hand end. */
    FloorRect part(double from, double to) {
        return new FloorRect(area.centre().moved(0, (from + to - length()) / 2), area.depth(), to - from);
    }

    /** Equal parts, as near to a length as they can be. */
    List<FloorRect> dividedInto(double partLength) {
        int parts = (int) Math.max(1, Math.round(length() / partLength));
        return IntStream.range(0, parts)
                .mapToObj(i -> part(i * length() / parts, (i + 1) * length() / parts))
                .toList();
    }

    /** The stretches that no obstacle reaches into. */
    List<DividedStrip> clearOf(List<FloorRect> obstacles) {
        List<SamplingRange> taken = obstacles.stream()
                .filter(area.grown(-TOUCHING)::overlaps)
                .map(this::takenBy)
                .sorted(Comparator.comparingDouble(SamplingRange::min))
                .toList();
        List<DividedStrip> clear = new ArrayList<>();
        double from = 0;
        for (SamplingRange range : taken) {
            if (range.min() > from) {
                clear.add(new DividedStrip(part(from, range.min())));
            }
            from = Math.max(from, range.max());
        }
        if (from < length()) {
            clear.add(new DividedStrip(part(from, length())));
        }
        return clear;
    }

    /** Cuts each of the obstacle's edges to the strip's depth, and sees how far along the ends lie. */
    private SamplingRange takenBy(FloorRect obstacle) {
        List<Vec2> corners =
                obstacle.corners().stream().map(area.centre()::toLocal).toList();
        double reach = area.depth() / 2 - TOUCHING;
        DoubleSummaryStatistics along = new DoubleSummaryStatistics();
        for (int i = 0; i < corners.size(); i++) {
            Vec2 from = corners.get(i);
            Vec2 to = corners.get((i + 1) % corners.size());
            if (Math.abs(from.x()) <= reach) {
                along.accept(from.y());
            }
            for (double edge : new double[] {-reach, reach}) {
                if ((from.x() < edge) != (to.x() < edge)) {
                    along.accept(from.towards(to, (edge - from.x()) / (to.x() - from.x()))
                            .y());
                }
            }
        }
        return new SamplingRange(along.getMin() + length() / 2, along.getMax() + length() / 2);
    }
}
