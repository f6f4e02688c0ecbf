package com.example;

import io.github.stbench.Camera;
import io.github.stbench.Point;
import java.util.Optional;

/** What the network made of one frame: for each pixel, how likely it is to be floor that the robot could drive on. */
final class FloorView {
    private static final double SIGHT = 6;

    /** The foot of an obstacle has floor this far before it. Anything farther behind an edge is only hidden. */
    private static final double FOOT = 0.15;

    private final Camera camera;
    private final float[][] floor;

    FloorView(Camera camera, float[][] floor) {
        this.camera = camera;
        this.floor = floor;
    }

    /** How much this view speaks for floor at a place, or against it if negative. A near view speaks louder. */
    double vote(Point place) {
        Point eye = camera.position().onFloor();
        double range = eye.distanceTo(place);
        Optional<Boolean> shown = isFloor(place).filter(any -> range < SIGHT);
        if (shown.isEmpty()) {
            return 0;
        }
        double back = FOOT / Math.max(range, FOOT);
        Point before = new Point(place.x() + back * (eye.x() - place.x()), place.y() + back * (eye.y() - place.y()));
        double sign = shown.get() ? 1 : isFloor(before).orElse(false) ? -1 : 0;
        return sign / (1 + range * range);
    }

    private Optional<Boolean> isFloor(Point place) {
        return camera.pixel(place.atHeight(0)).map(pixel -> {
            float[] row = floor[(int) (pixel.v() / camera.lens().height() * floor.length)];
            return row[(int) (pixel.u() / camera.lens().width() * row.length)] > 0.5;
        });
    }
}
