package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.CameraView;

/** The shade where surfaces meet, judged from the picture's own depths (screen-space ambient occlusion). */
final class AmbientOcclusion {
    private static final float STRENGTH = 0.3f;

    /** How far surfaces shade each other, and how many probes each cell gets. */
    record Scale(float reachM, int probes) {
        static final Scale FURNITURE = new Scale(0.38f, AmbientOcclusionRowSampler.MOST);
        /** The sun's shadows do most of the work outdoors, so the two inner probes will do. */
        static final Scale STREET = new Scale(3, 2);
    }

    private AmbientOcclusion() {}

    /** For each cell, a factor that falls from 1 as points within reach rise above its plane. */
    static float[] openness(HalfResolutionGrid grid, CameraView view, Scale scale) {
        AmbientOcclusionRowSampler probes = new AmbientOcclusionRowSampler(grid, view, scale.reachM, scale.probes);
        float[] open = new float[grid.depth.length];
        float[] row = new float[grid.width];
        for (int y = 0; y < grid.height; y++) {
            probes.shadow(y, row);
            shadowToOpenness(row);
            System.arraycopy(row, 0, open, y * grid.width, grid.width);
        }
        float[] alongRows = new float[open.length];
        blur(open, grid.depth, alongRows, 1);
        blur(alongRows, grid.depth, open, grid.width);
        return open;
    }

    private static void shadowToOpenness(float[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = 1 / (1 + STRENGTH * row[x] * (1 + row[x]));
        }
    }

    /** Averages one weave along rows or columns, but not across a jump in depth. */
    private static void blur(float[] values, float[] depth, float[] result, int stride) {
        int from = stride;
        int to = values.length - 2 * stride;
        for (int i = from; i < to; i++) {
            float own = values[i];
            float here = depth[i];
            float jump = HalfResolutionGrid.DEPTH_JUMP * here;
            float before = Math.abs(depth[i - stride] - here) < jump ? values[i - stride] : own;
            float after = Math.abs(depth[i + stride] - here) < jump ? values[i + stride] : own;
            float last = Math.abs(depth[i + 2 * stride] - here) < jump ? values[i + 2 * stride] : own;
            result[i] = (before + own + after + last) / AmbientOcclusionRowSampler.WEAVE;
        }
        // The cells at either end have no whole weave round them, and take after their neighbours.
        System.arraycopy(result, from, result, 0, stride);
        System.arraycopy(result, to - 2 * stride, result, to, 2 * stride);
    }
}
