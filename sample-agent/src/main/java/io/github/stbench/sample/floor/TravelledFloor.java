package io.github.stbench.sample.floor;

import io.github.stbench.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class TravelledFloor {
    /** A point of it, and the distance that the robot had covered when it got there. */
    record Tread(Point place, double odometer) {}

    private final RobotSizeSettings scale;
    private final List<Tread> treads = new ArrayList<>();
    private Optional<Point> end = Optional.empty();
    private double odometer;

    TravelledFloor(RobotSizeSettings scale) {
        this.scale = scale;
    }

    /** Returns the treads that this adds. */
    List<Tread> extendTo(Point place) {
        Point from = end.orElse(place);
        List<Tread> added = strip(from, place);
        treads.addAll(added);
        odometer += from.distanceTo(place);
        end = Optional.of(place);
        return added;
    }

    void forgetBefore(double reading) {
        treads.removeIf(tread -> tread.odometer() < reading);
    }

    List<Tread> treads() {
        return treads;
    }

    double odometer() {
        return odometer;
    }

    private List<Tread> strip(Point from, Point to) {
        double length = from.distanceTo(to);
        double east = (to.x() - from.x()) / length;
        double north = (to.y() - from.y()) / length;
        // Closer than the map's cells, so that a slanting strip misses none.
        double step = 0.7 * scale.cell();
        List<Tread> strip = new ArrayList<>();
        for (double along = step; along <= length; along += step) {
            for (double left = -scale.swath() / 2; left <= scale.swath() / 2; left += step) {
                Point place = new Point(from.x() + along * east - left * north, from.y() + along * north + left * east);
                strip.add(new Tread(place, odometer + along));
            }
        }
        return strip;
    }
}
