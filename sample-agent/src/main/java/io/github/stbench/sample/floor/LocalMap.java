package io.github.stbench.sample.floor;

import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Pose;
import io.github.stbench.Query;
import io.github.stbench.Robot;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** The map around the robot at one moment, and what it says about moving from there. */
public final class LocalMap {
    private static final int HEADINGS = 180;

    private final FloorMap map;
    private final Frame frame;
    private final Robot.Body body;

    LocalMap(FloorMap map, Frame frame, Robot.Body body) {
        this.map = map;
        this.frame = frame;
        this.body = body;
    }

    /** How far the body could go; empty if too much of the way is unseen. */
    public Optional<Double> freeRun(Query.ClearPath path) {
        double blind = path.direction() == Query.Direction.AHEAD ? blindAhead() : 0;
        double cap = path.cap().orElse(map.scale().reach());
        ClearRunAhead corridor = corridor(path.direction().degLeft(), cap, blind);
        boolean hasAnEnd = corridor.blocked() || path.cap().isPresent();
        return hasAnEnd && corridor.wasSeen() ? Optional.of(corridor.run()) : Optional.empty();
    }

    /** The turn, in degrees to the left, that leaves the longest run; empty if it knows of no room at all. */
    public Optional<Double> openHeading() {
        double[] runs = IntStream.range(0, HEADINGS)
                .mapToDouble(i -> corridor(degLeft(i), map.scale().sight(), 0).seenRun())
                .toArray();
        // A heading is judged with its neighbours, as a gap that only just fits may be an error of the map.
        return IntStream.range(0, HEADINGS)
                .filter(i -> runs[i] > body.length())
                .boxed()
                .max(Comparator.comparingDouble(
                        i -> runs[i] + runs[(i + 1) % HEADINGS] + runs[(i + HEADINGS - 1) % HEADINGS]))
                .map(LocalMap::degLeft);
    }

    public void draw(Drawing drawing) {
        map.draw(drawing);
    }

    private static double degLeft(int heading) {
        return 360.0 * heading / HEADINGS - 180;
    }

    private ClearRunAhead corridor(double degLeft, double cap, double blind) {
        Pose pose = frame.pose();
        return ClearRunAhead.sweep(
                map, body, new Pose(pose.x(), pose.y(), pose.z(), pose.yawDeg() + degLeft), cap, blind);
    }

    /** The floor just ahead is below the picture, and the questions allow for that. */
    private double blindAhead() {
        Lens lens = frame.camera().lens();
        return frame.camera()
                .floorPoint(new Pixel(lens.cx(), lens.height()))
                .map(frame.pose().position()::distanceTo)
                .orElse(0.0);
    }
}
