package io.github.stbench.simulator.render;

/**
 * A face, or a part of one, as it lies in the picture.
 *
 * @param nearness one over the depth, which unlike the depth is linear across the picture
 * @param eyeHeight how far the camera is from the face's plane
 */
record Facet(Solid solid, Face face, Point a, Point b, Point c, Ramp nearness, Ramp light, double eyeHeight) {

    record Point(double x, double y, double nearness, double light) {}

    /** A quantity that changes linearly across the picture. */
    record Ramp(double perColumn, double perRow, double atOrigin) {
        static Ramp through(Point a, Point b, Point c, double atA, double atB, double atC) {
            double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
            double perColumn = ((atB - atA) * (c.y - a.y) - (atC - atA) * (b.y - a.y)) / area;
            double perRow = ((atC - atA) * (b.x - a.x) - (atB - atA) * (c.x - a.x)) / area;
            return new Ramp(perColumn, perRow, atA - perColumn * a.x - perRow * a.y);
        }

        double at(int column, int row) {
            return perColumn * (column + 0.5) + perRow * (row + 0.5) + atOrigin;
        }
    }
}
