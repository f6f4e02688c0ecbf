package io.github.stbench.sample.floor;

import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Robot;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Keeps recent pictures and teaches itself the floor's colours from them: wherever the robot has been is floor, and
 * whatever is above the horizon is not.
 */
public final class FloorMemory {
    private static final int PICTURES_KEPT = 120;

    /** The way from a camera to a tread was clear if the drive between them was this nearly straight. */
    private static final double STRAIGHT = 1.02;

    /** Floor that was driven over is sampled within this share of the camera's range. */
    private static final double TEACHING_RANGE = 0.7;

    /** A drone's pictures may have no horizon, but what lies this many times its sight away is mostly buildings. */
    private static final double SKYLINE = 1.5;

    private static final int SAMPLE_STEP = 4;

    /** Lower than this, a drone sees little but its pad. */
    private static final double LOWEST_FLIGHT = 5;

    /** Things may have been moved since an earlier task, so its pictures weigh less. */
    private static final double EARLIER_TASK_WEIGHT = 0.3;

    private record FloorView(Thumbnail picture, double odometer, int task) {}

    private final Robot.Body body;
    private final RobotDistances scale;
    private final TravelledFloor trail;
    private final FloorColours colours = new FloorColours();
    private final Deque<FloorView> shots = new ArrayDeque<>();

    public FloorMemory(Robot robot) {
        body = robot.body();
        scale = RobotDistances.of(robot);
        trail = new TravelledFloor(scale);
    }

    public void add(Thumbnail picture, Frame frame) {
        List<TravelledFloor.Tread> newTreads = trail.extendTo(frame.pose().position());
        shots.forEach(shot -> teachFloor(shot, newTreads));
        if (!scale.flies() || frame.pose().z() > LOWEST_FLIGHT) {
            keep(new FloorView(picture, trail.odometer(), frame.status().task()));
        }
    }

    public boolean isFloor(int rgb) {
        return colours.isFloor(rgb);
    }

    /** The map is built afresh, so that old pictures are read with all that has been learnt since. */
    public LocalMap around(Frame now) {
        FloorMap map = new FloorMap(now.pose().position(), scale);
        for (FloorView shot : shots) {
            double weight = shot.task() == now.status().task() ? 1 : EARLIER_TASK_WEIGHT;
            new FloorScan(shot.picture(), colours, scale).beams().forEach(beam -> map.add(beam, weight));
        }
        trail.treads().forEach(tread -> map.addDriven(tread.place()));
        return new LocalMap(map, now, body);
    }

    private void keep(FloorView shot) {
        if (!shots.isEmpty()
                && isSameView(shots.getLast().picture().camera(), shot.picture().camera())) {
            shots.removeLast();
        } else {
            teachFloor(shot, trail.treads());
            teachWhatIsNotFloor(shot.picture());
        }
        shots.add(shot);
        if (shots.size() > PICTURES_KEPT) {
            trail.forgetBefore(shots.remove().odometer());
        }
    }

    private static boolean isSameView(Camera one, Camera other) {
        return one.position().equals(other.position())
                && one.yawDeg() == other.yawDeg()
                && one.pitchDeg() == other.pitchDeg()
                && one.rollDeg() == other.rollDeg();
    }

    private void teachFloor(FloorView shot, List<TravelledFloor.Tread> treads) {
        Camera camera = shot.picture().camera();
        Point eye = camera.position().onFloor();
        for (TravelledFloor.Tread tread : treads) {
            double driven = Math.abs(tread.odometer() - shot.odometer());
            if (driven < TEACHING_RANGE * scale.sight()
                    && driven <= STRAIGHT * eye.distanceTo(tread.place()) + body.length() / 2) {
                camera.pixel(tread.place().atHeight(0)).map(shot.picture()::rgb).ifPresent(colours::addFloor);
            }
        }
    }

    private void teachWhatIsNotFloor(Thumbnail picture) {
        double skyline = scale.flies() ? SKYLINE * scale.sight() : Double.POSITIVE_INFINITY;
        for (int x = 0; x < picture.width(); x += SAMPLE_STEP) {
            int horizon = picture.firstRowWithin(x, skyline);
            for (int y = 0; y < horizon; y += SAMPLE_STEP) {
                colours.addOther(picture.rgb(x, y));
            }
        }
    }
}
