package io.github.stbench.sample.floor;

import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.sample.vision.PackedRgbChannels;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.ArrayList;
import java.util.List;

/** Reads a picture like a laser scan: each column is followed up from the bottom for as long as it shows floor. */
record FloorScan(Thumbnail picture, FloorColours colours, RobotSizeSettings scale) {
    private static final int COLUMN_STEP = 3;

    /** Anything thinner, in rows, is taken for a joint in the floor. */
    private static final int JOINT = 3;

    /** A lasting step in brightness by this factor is an edge, even if both sides have a floor's colour. */
    private static final double EDGE = 1.25;

    /**
     * A stretch of floor, and whether something stands at its far end.
     *
     * @param blur how much floor one row of pixels spans there
     */
    record Beam(Point near, Point far, boolean blocked, double blur) {}

    List<Beam> beams() {
        List<Beam> beams = new ArrayList<>();
        for (int x = 1; x < picture.width(); x += COLUMN_STEP) {
            int top = picture.firstRowWithin(x, scale.sight());
            int horizon = picture.firstRowWithin(x, Double.POSITIVE_INFINITY);
            int end = scale.flies() ? endOfGround(x) : endOfFloor(x, horizon);
            // Floor that seems to reach the horizon is a wall of the same colour.
            if (end > horizon && Math.max(top, end) < picture.height() - JOINT) {
                boolean blocked = end > top;
                double row = blocked ? exactEdge(x, end) : top;
                Point far = floorAt(x, row);
                // Buildings rise from the ground, so none stands between a drone and ground that it sees.
                Point near = scale.flies() ? picture.camera().position().onFloor() : floorAt(x, picture.height());
                beams.add(new Beam(near, far, blocked, far.distanceTo(floorAt(x, row + 1))));
            }
        }
        return beams;
    }

    /** The highest row of the column that is still floor. */
    private int endOfFloor(int x, int horizon) {
        int end = picture.height();
        for (int y = end - 1; y >= horizon && end - y <= JOINT; y--) {
            if (colours.isFloor(picture.rgb(x, y)) && (end == picture.height() || !isEdge(x, y, end))) {
                end = y;
            }
        }
        return end;
    }

    /** From the air, ground goes on behind cars and trees. It ends where most below is ground and most above is not. */
    private int endOfGround(int x) {
        int end = picture.height();
        int lead = 0;
        int best = 0;
        for (int y = end - 1; y >= 0; y--) {
            lead += colours.isFloor(picture.rgb(x, y)) ? 1 : -1;
            if (lead > best) {
                best = lead;
                end = y;
            }
        }
        return end;
    }

    private boolean isEdge(int x, int y, int lastFloor) {
        double here = PackedRgbChannels.brightness(picture.rgb(x, y));
        // The brighter of two rows, as the last may be half in a joint.
        double before = Math.max(
                PackedRgbChannels.brightness(picture.rgb(x, lastFloor)),
                PackedRgbChannels.brightness(picture.rgb(x, Math.min(picture.height() - 1, lastFloor + 1))));
        return here > EDGE * before || here * EDGE < before;
    }

    /** The two rows at an edge are blends of floor and obstacle, and their shares place it to a fraction of a row. */
    private double exactEdge(int x, int end) {
        int floor = picture.rgb(x, end + 1);
        int obstacle = picture.rgb(x, Math.max(0, end - 2));
        double edge = end + 1;
        for (int y = end - 1; y <= end; y++) {
            double fromObstacle = PackedRgbChannels.difference(picture.rgb(x, y), obstacle) + 1;
            double fromFloor = PackedRgbChannels.difference(picture.rgb(x, y), floor) + 1;
            edge -= fromObstacle / (fromObstacle + fromFloor);
        }
        return edge;
    }

    /** For rows below the horizon. */
    private Point floorAt(int x, double row) {
        return picture.camera().floorPoint(new Pixel(x + 0.5, row)).orElseThrow();
    }
}
