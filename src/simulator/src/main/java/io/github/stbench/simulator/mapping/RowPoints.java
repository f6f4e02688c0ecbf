package io.github.stbench.simulator.mapping;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.render.DepthMap;
import io.github.stbench.simulator.render.View;
import io.github.stbench.simulator.robot.Camera;
import java.util.stream.IntStream;

/** One row of a depth image as points of the map. Reused from row to row, since a frame has 300,000 of them. */
public final class RowPoints {
    private final View view;
    private final DepthMap image;
    private final Camera.Depth sensor;
    private final double[] depths;
    private final double[] xs;
    private final double[] ys;
    private final double[] zs;

    /** Each column's number, since a loop that converts them cannot be vectorised. */
    private final double[] columns;

    public RowPoints(View view, DepthMap image, Camera.Depth sensor) {
        this.view = view;
        this.image = image;
        this.sensor = sensor;
        int width = view.lens().width();
        depths = new double[width];
        xs = new double[width];
        ys = new double[width];
        zs = new double[width];
        columns = IntStream.range(0, width).asDoubleStream().toArray();
    }

    /** Only the columns from {@code start} up to {@code end} can be read afterwards. */
    public void load(int row, int start, int end) {
        for (int column = start; column < end; column++) {
            depths[column] = image.depth(row * depths.length + column);
        }
        for (int column = start; column < end; column++) {
            depths[column] = sensor.reading(depths[column]);
        }
        Vec3 eye = view.eye();
        Vec3 ray = view.ray(0, row);
        Vec3 step = view.rayStep();
        unproject(eye.x(), ray.x(), step.x(), xs, start, end);
        unproject(eye.y(), ray.y(), step.y(), ys, start, end);
        unproject(eye.z(), ray.z(), 0, zs, start, end);
    }

    public boolean hasDepth(int column) {
        return depths[column] > 0;
    }

    public double x(int column) {
        return xs[column];
    }

    public double y(int column) {
        return ys[column];
    }

    public double z(int column) {
        return zs[column];
    }

    private void unproject(double eye, double ray, double step, double[] into, int start, int end) {
        for (int column = start; column < end; column++) {
            into[column] = eye + (ray + step * columns[column]) * depths[column];
        }
    }
}
