package io.github.stbench.sample.vision;

import io.github.stbench.Ray;
import io.github.stbench.Vector3;

/**
 * A patch of one colour, as it looked from one place. Its width and height are per metre of distance.
 *
 * @param sight the line of sight to its middle
 * @param foot the line of sight to its lowest pixel
 * @param fill the share of its bounding box that it covers
 * @param banded the share of its rows that are bands or seams of another colour
 * @param rgbBelow the colour just under the foot
 * @param whole whether it keeps clear of the picture's edges
 */
public record Blob(
        VividColour colour,
        Ray sight,
        Ray foot,
        double width,
        double height,
        double fill,
        double banded,
        int rgbBelow,
        boolean whole) {
    /** How large it looks, in square metres at a distance of one. */
    public double area() {
        return fill * width * height;
    }

    /** How far along the line of sight a position is. */
    public double depthOf(Vector3 position) {
        return position.minus(sight.origin()).dot(sight.direction());
    }

    /** The share of a distance along the line of sight that is covered along the floor. */
    public double level() {
        double rise = sight.direction().z();
        return Math.sqrt(1 - rise * rise);
    }
}
