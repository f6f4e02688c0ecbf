package io.github.stbench.simulator.rendering;

import java.util.List;

/**
 * A face, or the part of it before the camera, as it lies in the picture.
 *
 * @param nearness one over the depth, which unlike the depth is linear across the picture
 * @param eyeHeight how far the camera is from the face's plane
 */
record ProjectedFace(
        PosedMesh solid, MeshFace face, List<ProjectedCorner> outline, Ramp nearness, Ramp light, double eyeHeight) {

    record ProjectedCorner(double x, double y, double light) {}

    /** A quantity that changes linearly across the picture. */
    record Ramp(double perColumn, double perRow, double atOrigin) {
        /** The light of a smooth face. */
        static Ramp through(ProjectedCorner a, ProjectedCorner b, ProjectedCorner c) {
            double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
            double perColumn = ((b.light - a.light) * (c.y - a.y) - (c.light - a.light) * (b.y - a.y)) / area;
            double perRow = ((c.light - a.light) * (b.x - a.x) - (b.light - a.light) * (c.x - a.x)) / area;
            return new Ramp(perColumn, perRow, a.light - perColumn * a.x - perRow * a.y);
        }

        double at(int column, int row) {
            return perColumn * (column + 0.5) + perRow * (row + 0.5) + atOrigin;
        }
    }
}
