package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.world.Lighting;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The part of the light that changes slowly across the picture, worked out for every other row and column: shadow where
 * surfaces meet (screen-space ambient occlusion), the glow around lamps, and the lens's vignette.
 */
final class Ambience {
    private static final int SAMPLES = 6;

    /** Neighbours probe in different directions, in a square of this side that the blur then averages. */
    private static final int WEAVE = 4;

    private static final float REACH_M = 0.38f;
    private static final float SHADOW_STRENGTH = 0.3f;
    private static final float DEPTH_JUMP = 0.07f;
    private static final float[] PROBE_X = probes(Vec2::x);
    private static final float[] PROBE_Y = probes(Vec2::y);

    private final Raster raster;
    private final View view;
    private final int width;
    private final int height;
    private final float[] depth;
    private final float[] light;

    Ambience(Raster raster, View view, Lighting lighting, double vignette) {
        this.raster = raster;
        this.view = view;
        width = (raster.width + 1) / 2;
        height = (raster.height + 1) / 2;
        depth = new float[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                depth[y * width + x] = 1 / (raster.nearness[2 * (y * raster.width + x)] + 1e-6f);
            }
        }
        float[] open = new float[depth.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                open[y * width + x] = openness(x, y);
            }
        }
        light = blurred(blurred(open, 1), width);
        for (int y = 0; y < height; y++) {
            illuminate(y, lighting.lamps(), (float) vignette);
        }
    }

    void darken(DropShadow shadow) {
        List<Vec3> corners = shadow.corners().stream().map(view::toCamera).toList();
        if (corners.stream().allMatch(corner -> corner.z() <= 0)) {
            return;
        }
        Span columns = span(corners, Vec3::x, width);
        Span rows = span(corners, Vec3::y, height);
        Vec3 step = view.rayStep().times(2);
        for (int y = rows.from; y < rows.to; y++) {
            Vec3 first = view.ray(0, 2 * y);
            double eyeOverSurface = view.eye().z() - shadow.core().centre().z();
            for (int x = columns.from; x < columns.to; x++) {
                float z = depth[y * width + x];
                if (Math.abs(eyeOverSurface + first.z() * z) < DropShadow.THICKNESS) {
                    light[y * width + x] *= shadow.lightAt(
                            view.eye().x() + (first.x() + step.x() * x) * z,
                            view.eye().y() + (first.y() + step.y() * x) * z);
                }
            }
        }
    }

    /** Writes the factor for each pixel of a full-size row. */
    void fillRow(int row, float[] factors) {
        int upper = row / 2 * width;
        int lower = Math.min(height - 1, (row + 1) / 2) * width;
        for (int column = 0; column < factors.length; column++) {
            int before = upper + (column >> 1);
            int after = lower + Math.min(width - 1, (column + 1) >> 1);
            if (Math.abs(depth[before] - depth[after]) < DEPTH_JUMP * depth[before]) {
                factors[column] = (light[before] + light[after]) / 2;
            } else {
                // At an outline, take the side this pixel is on, or things would wear a halo.
                float own = 1 / raster.nearness[row * raster.width + column];
                factors[column] = light[Math.abs(depth[before] - own) < Math.abs(depth[after] - own) ? before : after];
            }
        }
    }

    private record Span(int from, int to) {}

    /** The rows or columns that a flat shape covers; all of them if it passes behind the camera. */
    private Span span(List<Vec3> corners, ToDoubleFunction<Vec3> axis, int size) {
        if (corners.stream().anyMatch(corner -> corner.z() <= 0)) {
            return new Span(0, size);
        }
        DoubleSummaryStatistics extent = corners.stream()
                .mapToDouble(corner -> (size + view.focal() * axis.applyAsDouble(corner) / corner.z()) / 2)
                .summaryStatistics();
        return new Span((int) Math.max(0, extent.getMin()), (int) Math.min(size, extent.getMax() + 1));
    }

    /** Falls from 1 as nearby points rise above the plane of this one. */
    private float openness(int x, int y) {
        Facet facet = raster.facetAt(2 * (y * raster.width + x));
        float here = depth[y * width + x];
        float nearness = 1 / here;
        float perX = 2 * (float) facet.nearness().perColumn();
        float perY = 2 * (float) facet.nearness().perRow();
        float eyeHeight = (float) facet.eyeHeight();
        float metresPerStep = 2 * here / (float) view.focal();
        float reach = REACH_M / metresPerStep;
        float shadow = 0;
        int first = (y % WEAVE * WEAVE + x % WEAVE) * SAMPLES;
        for (int probe = first; probe < first + SAMPLES; probe++) {
            int dx = (int) (PROBE_X[probe] * reach);
            int dy = (int) (PROBE_Y[probe] * reach);
            if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) {
                continue;
            }
            float there = depth[(y + dy) * width + x + dx];
            float rise = eyeHeight * (1 - (nearness + perX * dx + perY * dy) * there) - 0.003f;
            if (rise > 0) {
                float squared = (there - here) * (there - here) + (dx * dx + dy * dy) * metresPerStep * metresPerStep;
                shadow += rise / ((float) Math.sqrt(squared + 1e-4f) * (1 + squared * (1 / (REACH_M * REACH_M))));
            }
        }
        return 1 / (1 + SHADOW_STRENGTH * shadow * (1 + shadow));
    }

    /** Averages one weave along rows or columns, but not across a jump in depth. */
    private float[] blurred(float[] values, int stride) {
        float[] result = values.clone();
        for (int i = stride; i < values.length - (WEAVE - 2) * stride; i++) {
            float sum = 0;
            int count = 0;
            for (int tap = -1; tap < WEAVE - 1; tap++) {
                if (Math.abs(depth[i + tap * stride] - depth[i]) < DEPTH_JUMP * depth[i]) {
                    sum += values[i + tap * stride];
                    count++;
                }
            }
            result[i] = sum / count;
        }
        return result;
    }

    private void illuminate(int y, List<Vec3> lamps, float vignette) {
        Vec3 first = view.ray(0, 2 * y);
        Vec3 step = view.rayStep().times(2);
        float[] raySquared = new float[width];
        float[] glow = new float[width];
        for (int x = 0; x < width; x++) {
            raySquared[x] = (float) (first.dot(first) + x * (2 * first.dot(step) + x * step.dot(step)));
        }
        for (Vec3 lamp : lamps) {
            Vec3 toEye = view.eye().minus(lamp);
            float softened = (float) toEye.dot(toEye) + 3;
            float along = 2 * (float) toEye.dot(first);
            float alongStep = 2 * (float) toEye.dot(step);
            for (int x = 0; x < width; x++, along += alongStep) {
                float z = depth[y * width + x];
                glow[x] += 1 / (softened + z * (along + z * raySquared[x]));
            }
        }
        float corner = (float) view.ray(0, 0).dot(view.ray(0, 0)) - 1;
        for (int x = 0; x < width; x++) {
            light[y * width + x] *= (0.72f + 1.6f * glow[x]) * (1 - vignette * (raySquared[x] - 1) / corner);
        }
    }

    /** A spiral through the unit disc, denser near the middle, dealt out among the cells of the weave. */
    private static float[] probes(ToDoubleFunction<Vec2> axis) {
        int cells = WEAVE * WEAVE;
        float[] probes = new float[cells * SAMPLES];
        for (int i = 0; i < probes.length; i++) {
            int cell = i / SAMPLES * 7 % cells;
            double radius = (i % SAMPLES + (cell + 0.5) / cells) / SAMPLES;
            Vec2 direction = Vec2.heading(137.5 * (i % SAMPLES) + 360.0 * (cell * 5 % cells) / cells);
            probes[i] = (float) axis.applyAsDouble(direction.times(0.04 + 0.96 * radius * Math.sqrt(radius)));
        }
        return probes;
    }
}
