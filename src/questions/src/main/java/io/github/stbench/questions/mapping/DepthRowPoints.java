package io.github.stbench.questions.mapping;

import io.github.stbench.Vector3;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.geometry.VectorMath;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * One row of a depth image as points of the map. Reused from row to row, since a frame has 300,000 of them. Its loops are
 * kept short, or the compiler would not vectorise them.
 */
public final class DepthRowPoints {
    private final CameraView view;
    private final DepthMap image;
    private final DepthSensor sensor;
    private final Vector3 step;
    private final double[] exact;
    private final double[] depths;
    /** Each column's number, since a loop that converts them cannot be vectorised. */
    private final double[] columns;

    private Vector3 ray = VectorMath.ZERO;

    public DepthRowPoints(CameraView view, DepthMap image, DepthSensor sensor) {
        this.view = view;
        this.image = image;
        this.sensor = sensor;
        step = view.rayStep();
        int width = view.lens().width();
        exact = new double[width];
        depths = new double[width];
        columns = IntStream.range(0, width).asDoubleStream().toArray();
    }

    /** Only the columns from {@code start} up to {@code end} can be read afterwards. */
    public void load(int row, int start, int end) {
        image.depths(row * depths.length, start, end, exact);
        for (int column = start; column < end; column++) {
            depths[column] = sensor.rounded(exact[column]);
        }
        ray = view.ray(0, row);
    }

    /** Without it, a column's coordinates mean nothing. */
    public boolean hasDepth(int column) {
        return sensor.reaches(exact[column]);
    }

    public double x(int column) {
        return view.eye().x() + (ray.x() + step.x() * columns[column]) * depths[column];
    }

    public double y(int column) {
        return view.eye().y() + (ray.y() + step.y() * columns[column]) * depths[column];
    }

    public double z(int column) {
        return view.eye().z() + ray.z() * depths[column];
    }

    /** Calls an action with each of some columns that has depth, and a point between two heights. */
    public void forEachBetween(double low, double high, int start, int end, IntConsumer action) {
        for (int column = firstBetween(low, high, start, end);
                column < end;
                column = firstBetween(low, high, column + 1, end)) {
            if (hasDepth(column)) {
                action.accept(column);
            }
        }
    }

    /** The first column from {@code start} whose point lies between two heights, or else {@code end}. */
    int firstBetween(double low, double high, int start, int end) {
        double eye = view.eye().z();
        double rise = ray.z();
        for (int column = start; column < end; column++) {
            double z = eye + rise * depths[column];
            if (z <= high && z >= low) {
                return column;
            }
        }
        return end;
    }

    /** Writes how many layers of a thickness each point lies above a height, rounded down. */
    void layers(double height, double thickness, int start, int end, double[] into) {
        double atEye = (view.eye().z() - height) / thickness;
        double perDepth = ray.z() / thickness;
        for (int column = start; column < end; column++) {
            into[column] = Math.floor(atEye + perDepth * depths[column]);
        }
    }

    /** Writes how far each point lies from the map's origin along a level axis. */
    void along(Vector3 axis, int start, int end, double[] into) {
        double eye = view.eye().dot(axis);
        double first = ray.dot(axis);
        double perColumn = step.dot(axis);
        for (int column = start; column < end; column++) {
            into[column] = eye + (first + perColumn * columns[column]) * depths[column];
        }
    }
}
