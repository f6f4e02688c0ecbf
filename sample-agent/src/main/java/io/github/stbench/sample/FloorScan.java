package io.github.stbench.sample;

import io.github.stbench.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a picture like a laser scan: each column is followed up from the bottom for as long as it shows floor. */
final class FloorScan {
    private static final int COLUMN_STEP = 3;

    /** Beyond this, one row spans too much floor. */
    private static final double RANGE = 5.5;

    /** Anything thinner, in rows, is taken for a joint in the floor. */
    private static final int JOINT = 3;

    /** A lasting step in brightness by this factor is an edge, even if both sides have a floor's colour. */
    private static final double EDGE = 1.25;

    /** A stretch of floor, and whether something stands at its far end. */
    record Beam(Point near, Point far, boolean blocked) {}

    private FloorScan() {}

    static List<Beam> of(Thumbnail picture, FloorColours colours) {
        int top = picture.height - 1;
        while (top > JOINT && isInRange(picture, top - 1)) {
            top--;
        }
        List<Beam> beams = new ArrayList<>();
        for (int x = 0; x < picture.width; x += COLUMN_STEP) {
            int end = endOfFloor(picture, colours, x, top);
            Optional<Point> near = picture.camera.floorPoint(picture.pixel(x + 0.5, picture.height));
            Optional<Point> far = picture.camera.floorPoint(picture.pixel(x + 0.5, end));
            if (end < picture.height - JOINT && near.isPresent() && far.isPresent()) {
                beams.add(new Beam(near.get(), far.get(), end > top));
            }
        }
        return beams;
    }

    /** The highest row of the column that is still floor. */
    private static int endOfFloor(Thumbnail picture, FloorColours colours, int x, int top) {
        int end = picture.height;
        for (int y = picture.height - 1; y >= top && end - y <= JOINT; y--) {
            if (colours.isFloor(picture.rgb(x, y)) && (end == picture.height || !isEdge(picture, x, y, end))) {
                end = y;
            }
        }
        return end;
    }

    private static boolean isEdge(Thumbnail picture, int x, int y, int lastFloor) {
        double here = Rgb.brightness(picture.rgb(x, y));
        // The brighter of two rows, as the last may be half in a joint.
        double before = Math.max(
                Rgb.brightness(picture.rgb(x, lastFloor)),
                Rgb.brightness(picture.rgb(x, Math.min(picture.height - 1, lastFloor + 1))));
        return here > EDGE * before || here * EDGE < before;
    }

    private static boolean isInRange(Thumbnail picture, int y) {
        return picture.camera
                .floorPoint(picture.pixel(picture.width / 2.0, y))
                .filter(place -> place.distanceTo(picture.camera.position().onFloor()) < RANGE)
                .isPresent();
    }
}
