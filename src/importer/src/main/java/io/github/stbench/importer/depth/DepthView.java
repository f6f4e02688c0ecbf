package io.github.stbench.importer.depth;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.geometry.VectorMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

public record DepthView(DepthImage image, PosedLens camera) {
    /** A normal is taken across so many pixels either way. */
    private static final int NORMAL_REACH = 4;

    /** A pose that is a degree off moves a point by about so many pixels. */
    private static final int POSE_DOUBT_PIXELS = 3;

    /** The most pixels without depth around a point. More could be a thing that returns no depth. */
    private static final int MOST_HOLES = 6;

    private static final double BEYOND_M = 0.1;
    private static final double BEYOND_SHARE = 0.03;

    /** A pixel that has depth, and its point of the world. */
    public record DepthPoint(int column, int row, double depth, Vector3 point) {}

    public static DepthView of(DepthImage recorded, Lens lens, RigidTransform pose) {
        return new DepthView(
                DepthCleaner.clean(recorded),
                PosedLens.of(PosedLens.shrunk(lens, DepthCleaner.shrinkage(recorded)), pose));
    }

    public DepthView at(RigidTransform pose) {
        return new DepthView(image, PosedLens.of(camera.lens(), pose));
    }

    /** Every so many pixels of every so many rows. */
    public List<DepthPoint> samples(int stride) {
        List<DepthPoint> samples = new ArrayList<>();
        for (int row = stride / 2; row < image.height(); row += stride) {
            for (int column = stride / 2; column < image.width(); column += stride) {
                double depth = image.at(column, row);
                if (depth > 0) {
                    samples.add(new DepthPoint(column, row, depth, camera.point(column, row, depth)));
                }
            }
        }
        return samples;
    }

    /** The unit normal of the surface, on the camera's side; empty at an edge or a hole. */
    public Optional<Vector3> normal(DepthPoint sample) {
        return tangent(sample, 0, NORMAL_REACH)
                .flatMap(down ->
                        tangent(sample, NORMAL_REACH, 0).map(right -> VectorMath.unit(VectorMath.cross(down, right))));
    }

    /** Whether the camera saw only farther things in the direction of a point, and all around it. */
    public boolean seesThrough(Vector3 point) {
        return camera.project(point)
                .filter(at -> {
                    double beyond = at.depth() * (1 + BEYOND_SHARE) + BEYOND_M;
                    int holes = 0;
                    for (int row = at.row() - POSE_DOUBT_PIXELS; row <= at.row() + POSE_DOUBT_PIXELS; row++) {
                        for (int column = at.column() - POSE_DOUBT_PIXELS;
                                column <= at.column() + POSE_DOUBT_PIXELS;
                                column++) {
                            double seen = depthOrZero(column, row);
                            holes += seen == 0 ? 1 : 0;
                            if ((seen > 0 && seen < beyond) || holes > MOST_HOLES) {
                                return false;
                            }
                        }
                    }
                    return true;
                })
                .isPresent();
    }

    private Optional<Vector3> tangent(DepthPoint at, int columns, int rows) {
        double before = depthOrZero(at.column - columns, at.row - rows);
        double after = depthOrZero(at.column + columns, at.row + rows);
        boolean isFlat = Math.abs(2 / (1 / before + 1 / after) - at.depth) < BEYOND_SHARE * at.depth;
        return isFlat
                ? Optional.of(camera.point(at.column + columns, at.row + rows, after)
                        .minus(camera.point(at.column - columns, at.row - rows, before)))
                : Optional.empty();
    }

    private double depthOrZero(int column, int row) {
        return column >= 0 && column < image.width() && row >= 0 && row < image.height() ? image.at(column, row) : 0;
    }
}
