package io.github.stbench.sample.floor;

import io.github.stbench.Answer;
import io.github.stbench.Pose;
import io.github.stbench.Robot;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The strip of floor that the body would sweep, going straight.
 *
 * @param run how far it gets
 * @param blocked whether an obstacle ends it
 * @param seenRun how far it gets over floor of which enough has been seen
 */
record ClearRunAhead(double run, boolean blocked, double seenRun) {
    private static final double SEEN_SHARE = 0.8;

    /** Slides the body's leading edge over the map. Floor within {@code blind} of the start need not have been seen. */
    static ClearRunAhead sweep(FloorMap map, Robot.Body body, Pose start, double cap, double blind) {
        double east = Math.cos(Math.toRadians(start.yawDeg()));
        double north = Math.sin(Math.toRadians(start.yawDeg()));
        List<Answer.Offset> edge = leadingEdge(body, map.scale().cell());
        int free = 0;
        int unseen = 0;
        double seenRun = 0;
        for (double run = 0; run < cap; run += map.scale().cell() / 2) {
            if (free >= SEEN_SHARE * (free + unseen)) {
                seenRun = run;
            }
            for (Answer.Offset point : edge) {
                double ahead = point.ahead() + run;
                double left = point.left();
                switch (map.at(start.x() + ahead * east - left * north, start.y() + ahead * north + left * east)) {
                    case BLOCKED -> {
                        return new ClearRunAhead(run, true, seenRun);
                    }
                    case FREE -> free++;
                    case UNSEEN -> unseen += ahead < blind ? 0 : 1;
                }
            }
        }
        return new ClearRunAhead(cap, false, free >= SEEN_SHARE * (free + unseen) ? cap : seenRun);
    }

    boolean wasSeen() {
        return seenRun >= run;
    }

    private static List<Answer.Offset> leadingEdge(Robot.Body body, double spacing) {
        int points = (int) Math.ceil(body.width() / spacing);
        double half = body.length() / 2;
        return IntStream.range(0, points)
                .mapToDouble(i -> body.width() * ((i + 0.5) / points - 0.5))
                .mapToObj(left -> new Answer.Offset(
                        body.shape() == Robot.Shape.DISC ? Math.sqrt(half * half - left * left) : half, left))
                .toList();
    }
}
