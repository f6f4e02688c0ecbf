package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.LightingPreset;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The part of the light that changes slowly across the picture, worked out for every other row and column: shade where
 * surfaces meet, sun and shadow, the glow around lamps, and the lens's vignette.
 */
final class CoarseLighting {

    private final HalfResolutionGrid grid;
    private final CameraView view;
    private final int width;
    private final int height;
    private final float[] depth;
    private final float[] light;

    CoarseLighting(NearestFaceBuffer raster, CameraView view, Lighting lighting, double vignette) {
        this.view = view;
        grid = new HalfResolutionGrid(raster);
        width = grid.width;
        height = grid.height;
        depth = grid.depth;
        light = AmbientOcclusion.openness(
                grid, view, lighting.outdoors() ? AmbientOcclusion.Scale.STREET : AmbientOcclusion.Scale.FURNITURE);
        illuminate(lighting.lamps(), lighting.timeOfDay(), (float) vignette);
    }

    void brighten(SunShadowMap sunlight) {
        sunlight.brighten(grid, view, light);
    }

    void addSheen(List<Vector3> lamps) {
        new FloorSheen(view, lamps).brighten(grid, light);
    }

    void add(LightPatch patch) {
        List<Vector3> corners = patch.corners().stream().map(view::toCamera).toList();
        double farthest = corners.stream().mapToDouble(Vector3::z).max().orElseThrow();
        if (farthest <= 0) {
            return;
        }
        Span columns = span(corners, Vector3::x, width);
        Span rows = span(corners, Vector3::y, height);
        Vector3 step = view.rayStep().times(2);
        double eyeOverSurface = view.eye().z() - patch.core().centre().z();
        for (int y = rows.from; y < rows.to; y++) {
            Vector3 first = view.ray(0, 2 * y);
            if (eyeOverSurface + Math.min(0, first.z()) * (farthest + LightPatch.THICKNESS) > LightPatch.THICKNESS) {
                // This row comes down to the surface only beyond the patch.
                continue;
            }
            for (int x = columns.from; x < columns.to; x++) {
                float z = depth[y * width + x];
                if (Math.abs(eyeOverSurface + first.z() * z) < LightPatch.THICKNESS) {
                    light[y * width + x] *= patch.lightAt(
                            view.eye().x() + (first.x() + step.x() * x) * z,
                            view.eye().y() + (first.y() + step.y() * x) * z);
                }
            }
        }
    }

    /** Call this last. */
    LightUpsampler onPixels() {
        return new LightUpsampler(grid, light);
    }

    private record Span(int from, int to) {}

    /** The rows or columns that a flat shape covers; all of them if it passes behind the camera. */
    private Span span(List<Vector3> corners, ToDoubleFunction<Vector3> axis, int size) {
        if (corners.stream().anyMatch(corner -> corner.z() <= 0)) {
            return new Span(0, size);
        }
        DoubleSummaryStatistics extent = corners.stream()
                .mapToDouble(corner -> (size + view.focal() * axis.applyAsDouble(corner) / corner.z()) / 2)
                .summaryStatistics();
        return new Span((int) Math.max(0, extent.getMin()), (int) Math.min(size, extent.getMax() + 1));
    }

    /** Each loop runs over arrays of one row with one index, which the compiler can turn into vector instructions. */
    private void illuminate(List<Vector3> lamps, LightingPreset hour, float vignette) {
        float ambient = hour.ambient();
        float lampGlow = hour.lampGlow();
        Vector3 step = view.rayStep().times(2);
        float dimming = vignette / (float) (view.ray(0, 0).dot(view.ray(0, 0)) - 1);
        float[] columns = ColumnNumberArrays.counting(width);
        float[] depths = new float[width];
        float[] raySquared = new float[width];
        float[] glow = new float[width];
        for (int y = 0; y < height; y++) {
            Vector3 first = view.ray(0, 2 * y);
            System.arraycopy(depth, y * width, depths, 0, width);
            quadratic(
                    columns, (float) first.dot(first), 2 * (float) first.dot(step), (float) step.dot(step), raySquared);
            Arrays.fill(glow, 0);
            for (Vector3 lamp : lamps) {
                Vector3 toEye = view.eye().minus(lamp);
                float softened = (float) toEye.dot(toEye) + 3;
                float along = 2 * (float) toEye.dot(first);
                float alongStep = 2 * (float) toEye.dot(step);
                for (int x = 0; x < glow.length; x++) {
                    glow[x] +=
                            1 / (softened + depths[x] * (along + alongStep * columns[x] + depths[x] * raySquared[x]));
                }
            }
            for (int x = 0; x < glow.length; x++) {
                light[y * width + x] *= (ambient + lampGlow * glow[x]) * (1 + dimming - dimming * raySquared[x]);
            }
        }
    }

    private static void quadratic(float[] xs, float constant, float linear, float square, float[] results) {
        for (int i = 0; i < results.length; i++) {
            results[i] = constant + xs[i] * (linear + xs[i] * square);
        }
    }
}
