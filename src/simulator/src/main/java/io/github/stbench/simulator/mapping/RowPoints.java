package io.github.stbench.simulator.mapping;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.render.DepthMap;
import io.github.stbench.simulator.render.View;
import io.github.stbench.simulator.robot.Camera;

/** One row of a depth image as points of the map. Reused from row to row, since a frame has 300,000 of them. */
public final class RowPoints {
    private final View view;
    private final DepthMap image;
    private final Camera.Depth sensor;
    private final double[] depths;
    private Vec3 firstRay = Vec3.ZERO;
    private final Vec3 step;

    public RowPoints(View view, DepthMap image, Camera.Depth sensor) {
        this.view = view;
        this.image = image;
        this.sensor = sensor;
        step = view.rayStep();
        depths = new double[view.lens().width()];
    }

    /** Only the columns from {@code start} up to {@code end} can be read afterwards. */
    public void load(int row, int start, int end) {
        firstRay = view.ray(0, row);
        for (int column = start; column < end; column++) {
            depths[column] = sensor.reading(image.depth(row * depths.length + column));
        }
    }

    public boolean hasDepth(int column) {
        return depths[column] > 0;
    }

    public double x(int column) {
        return view.eye().x() + (firstRay.x() + step.x() * column) * depths[column];
    }

    public double y(int column) {
        return view.eye().y() + (firstRay.y() + step.y() * column) * depths[column];
    }

    /** A camera never rolls, so all rays of a row climb alike. */
    public double z(int column) {
        return view.eye().z() + firstRay.z() * depths[column];
    }
}
