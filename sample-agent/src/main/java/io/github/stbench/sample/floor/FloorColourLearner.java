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
public final class FloorColourLearner {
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
    private final RobotSizeSettings scale;
    private final TravelledFloor travelled;
    private final FloorColours colours = new FloorColours();
    private final Deque<FloorView> views = new ArrayDeque<>();

    public FloorColourLearner(Robot robot) {
        body = robot.body();
        scale = RobotSizeSettings.of(robot);
        travelled = new TravelledFloor(scale);
    }

    public void add(Thumbnail picture, Frame frame) {
        List<TravelledFloor.Tread> newTreads = travelled.extendTo(frame.pose().position());
        views.forEach(view -> teachFloor(view, newTreads));
        if (!scale.flies() || frame.pose().z() > LOWEST_FLIGHT) {
            keep(new FloorView(picture, travelled.odometer(), frame.status().task()));
        }
    }

    public boolean isFloor(int rgb) {
        return colours.isFloor(rgb);
    }

    /** The map is built afresh, so that old pictures are read with all that has been learnt since. */
    public LocalMap around(Frame now) {
        FloorMap map = new FloorMap(now.pose().position(), scale);
        for (FloorView view : views) {
            double weight = view.task() == now.status().task() ? 1 : EARLIER_TASK_WEIGHT;
            new FloorScan(view.picture(), colours, scale).beams().forEach(beam -> map.add(beam, weight));
        }
        travelled.treads().forEach(tread -> map.addDriven(tread.place()));
        return new LocalMap(map, now, body);
    }

    private void keep(FloorView view) {
        if (!views.isEmpty()
                && isSameView(views.getLast().picture().camera(), view.picture().camera())) {
            views.removeLast();
        } else {
            teachFloor(view, travelled.treads());
            teachWhatIsNotFloor(view.picture());
        }
        views.add(view);
        if (views.size() > PICTURES_KEPT) {
            travelled.forgetBefore(views.remove().odometer());
        }
    }

    private static boolean isSameView(Camera one, Camera other) {
        return one.position().equals(other.position())
                && one.yawDeg() == other.yawDeg()
                && one.pitchDeg() == other.pitchDeg()
                && one.rollDeg() == other.rollDeg();
    }

    private void teachFloor(FloorView view, List<TravelledFloor.Tread> treads) {
        Camera camera = view.picture().camera();
        Point eye = camera.position().onFloor();
        for (TravelledFloor.Tread tread : treads) {
            double driven = Math.abs(tread.odometer() - view.odometer());
            if (driven < TEACHING_RANGE * scale.sight()
                    && driven <= STRAIGHT * eye.distanceTo(tread.place()) + body.length() / 2) {
                camera.pixel(tread.place().atHeight(0)).map(view.picture()::rgb).ifPresent(colours::addFloor);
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
