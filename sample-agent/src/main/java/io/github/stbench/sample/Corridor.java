package io.github.stbench.sample;

import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.Query;
import io.github.stbench.Robot;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The strip of floor that the body would sweep, going the way a question asks. */
record Corridor(Frame frame, Robot.Body body, Query.ClearPath path) {
    private static final double STEP = FloorMap.CELL / 2;
    private static final int LANES = 7;
    private static final double DEFAULT_CAP = 5;

    /** The share of the strip that must have been seen to be free. */
    private static final double SEEN_SHARE = 0.8;

    /** Too long an answer costs more than too short a one. */
    private static final double CAUTION = 0.02;

    /** How far the body could go; empty if too much of the way is unseen. */
    Optional<Double> freeRun(FloorMap map) {
        double cap = path.cap().orElse(DEFAULT_CAP);
        double run = 0;
        int free = 0;
        int unseen = 0;
        for (; run < cap; run += STEP) {
            List<FloorMap.State> across = across(run).map(map::at).toList();
            if (across.contains(FloorMap.State.BLOCKED)) {
                break;
            }
            free += Collections.frequency(across, FloorMap.State.FREE);
            unseen += isTooNearToSee(run) ? 0 : Collections.frequency(across, FloorMap.State.UNSEEN);
        }
        return free < SEEN_SHARE * (free + unseen)
                ? Optional.empty()
                : Optional.of(run < cap ? Math.max(0, run - CAUTION) : cap);
    }

    /** Points along the body's leading edge after it has gone so far. */
    private Stream<Point> across(double run) {
        Pose pose = frame.pose();
        double heading = Math.toRadians(pose.yawDeg() + path.direction().degLeft());
        double east = Math.cos(heading);
        double north = Math.sin(heading);
        double ahead = body.length() / 2 + run;
        return IntStream.range(0, LANES)
                .mapToDouble(lane -> body.width() * ((lane + 0.5) / LANES - 0.5))
                .mapToObj(left ->
                        new Point(pose.x() + ahead * east - left * north, pose.y() + ahead * north + left * east));
    }

    /** The floor just ahead is below the picture, and the questions allow for that. */
    private boolean isTooNearToSee(double run) {
        return path.direction() == Query.Direction.AHEAD
                && across(run)
                        .allMatch(
                                place -> frame.camera().pixel(place.atHeight(0)).isEmpty());
    }
}
