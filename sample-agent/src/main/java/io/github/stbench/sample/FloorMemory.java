package io.github.stbench.sample;

import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.Robot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Keeps recent pictures and teaches itself the floor's colours from them: wherever the robot has driven is floor, and
 * whatever is above the horizon is not.
 */
final class FloorMemory {
    private static final int PICTURES_KEPT = 120;
    private static final double TRACK_STEP = 0.04;

    /** The way from a camera to a point of the track was clear if the drive between them was this nearly straight. */
    private static final double STRAIGHT = 1.02;

    private static final double TEACHING_RANGE = 4;

    /** The odometer is the distance driven so far. */
    private record Shot(Thumbnail picture, double odometer) {}

    private record Tread(Point place, double odometer) {}

    private final FloorColours colours = new FloorColours();
    private final Deque<Shot> shots = new ArrayDeque<>();
    private final Deque<Tread> track = new ArrayDeque<>();
    private Optional<Point> lastPosition = Optional.empty();
    private double odometer;

    void add(Thumbnail picture, Pose pose, Robot.Body body) {
        for (Tread tread : lastPosition
                .map(from -> drive(from, pose.position(), body.width()))
                .orElse(List.of())) {
            shots.forEach(shot -> teach(shot, tread));
            track.add(tread);
        }
        lastPosition = Optional.of(pose.position());

        Shot shot = new Shot(picture, odometer);
        track.forEach(tread -> teach(shot, tread));
        teachAboveTheHorizon(picture);
        shots.add(shot);
        if (shots.size() > PICTURES_KEPT) {
            double forgotten = shots.remove().odometer();
            track.removeIf(tread -> tread.odometer() < forgotten);
        }
    }

    /** Built afresh, so that old pictures are read with all that has been learnt since. */
    FloorMap mapAround(Pose pose) {
        FloorMap map = new FloorMap(pose.position());
        shots.forEach(shot -> FloorScan.of(shot.picture(), colours).forEach(map::add));
        track.forEach(tread -> map.addDriven(tread.place()));
        return map;
    }

    /** Points all over the strip that the body has just covered. */
    private List<Tread> drive(Point from, Point to, double width) {
        double length = from.distanceTo(to);
        double east = (to.x() - from.x()) / length;
        double north = (to.y() - from.y()) / length;
        List<Tread> treads = new ArrayList<>();
        for (double along = TRACK_STEP; along <= length; along += TRACK_STEP) {
            for (double aside = -width / 2; aside <= width / 2; aside += TRACK_STEP) {
                treads.add(new Tread(
                        new Point(from.x() + along * east - aside * north, from.y() + along * north + aside * east),
                        odometer + along));
            }
        }
        odometer += length;
        return treads;
    }

    private void teach(Shot shot, Tread tread) {
        double driven = Math.abs(tread.odometer() - shot.odometer());
        if (driven < TEACHING_RANGE
                && driven
                        <= STRAIGHT * shot.picture().camera.position().onFloor().distanceTo(tread.place())) {
            shot.picture().rgbAt(tread.place()).ifPresent(colours::addFloor);
        }
    }

    private void teachAboveTheHorizon(Thumbnail picture) {
        for (int y = 0;
                y < picture.height
                        && picture.camera.floorPoint(picture.pixel(0, y)).isEmpty();
                y += 4) {
            for (int x = 0; x < picture.width; x += 4) {
                colours.addOther(picture.rgb(x, y));
            }
        }
    }
}
