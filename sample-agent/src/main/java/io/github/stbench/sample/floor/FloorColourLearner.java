package io.github.stbench.sample.floor;

import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.Robot;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Keeps recent pictures and teaches itself the floor's colours from them: wherever the robot has been is floor, and
 * whatever reaches above the horizon is not.
 */
public final class FloorColourLearner {
    private static final int PICTURES_KEPT = 120;

    /** The way from a camera to a tread was clear if the drive between them was this nearly straight. */
    private static final double STRAIGHT = 1.02;

    /** Floor that was driven over is sampled within this share of the camera's range. */
    private static final double TEACHING_RANGE = 0.7;
    /** And within this many times the camera's height, beyond which a shake would put a wall in its place. */
    private static final double FLATTEST_VIEW = 14;

    /** A drone's pictures may have no horizon, but what lies this many times its sight away is mostly buildings. */
    private static final double SKYLINE = 1.5;

    /** Until it has driven this far, the robot may not have crossed any floor that it has seen. */
    private static final double FIRST_STEPS = 1.5;

    private static final double GUESS_WEIGHT = 0.1;

    /** Lower than this, a drone sees little but its pad. */
    private static final double LOWEST_FLIGHT = 5;

    /** Things may have been moved since an earlier task, so its pictures weigh less. */
    private static final double EARLIER_TASK_WEIGHT = 0.3;

    private record FloorView(StripedPicture picture, double odometer, int task) {}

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
            keep(new FloorView(
                    StripedPicture.of(picture),
                    travelled.odometer(),
                    frame.status().task()));
        }
    }

    public boolean isFloor(int rgb) {
        return colours.logOdds(rgb) > 0;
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
            if (!scale.flies() && travelled.odometer() < FIRST_STEPS) {
                guessFloor(view.picture());
            }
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
        double range = Math.min(
                TEACHING_RANGE * scale.sight(),
                FLATTEST_VIEW * camera.position().z());
        for (TravelledFloor.Tread tread : treads) {
            double driven = Math.abs(tread.odometer() - view.odometer());
            if (driven < range && driven <= STRAIGHT * eye.distanceTo(tread.place()) + body.length() / 2) {
                camera.pixel(tread.place().atHeight(0))
                        .map(view.picture()::rgb)
                        .ifPresent(rgb -> colours.addFloor(rgb, 1));
            }
        }
    }

    /** The foot of a picture is most likely floor, unless its colour is a wall's. */
    private void guessFloor(StripedPicture picture) {
        picture.columns().stream()
                .map(column -> column.stripes().get(0).rgb())
                .filter(rgb -> colours.logOdds(rgb) >= 0)
                .toList()
                .forEach(rgb -> colours.addFloor(rgb, GUESS_WEIGHT));
    }

    private void teachWhatIsNotFloor(StripedPicture picture) {
        for (StripedColumn column : picture.columns()) {
            column.stripes().stream()
                    .skip(scale.flies() ? 0 : column.firstUpright())
                    .filter(stripe ->
                            !scale.flies() || isSkyline(picture.camera(), new Pixel(column.u(), stripe.top())))
                    .forEach(stripe -> colours.addOther(stripe.rgb(), stripe.rows()));
        }
    }

    private boolean isSkyline(Camera camera, Pixel pixel) {
        return camera.floorPoint(pixel)
                .filter(place -> camera.offsetTo(place).ahead() < SKYLINE * scale.sight())
                .isEmpty();
    }
}
