package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec2;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** The shade where surfaces meet, judged from the picture's own depths (screen-space ambient occlusion). */
final class Occlusion {
    private static final int SAMPLES = 4;

    /** Neighbours probe in different directions, in a square of this side that the blur then averages. */
    private static final int WEAVE = 4;

    private static final float STRENGTH = 0.3f;

    /** What the probes of one cell weigh together. */
    private static final float WEIGHT = 6;

    private static final int PROBE_BITS = 12;
    private static final int[] PROBE_X = probes(Vec2::x);
    private static final int[] PROBE_Y = probes(Vec2::y);

    /** How far surfaces shade each other, and with how many probes a cell that is judged. */
    enum Scale {
        FURNITURE(0.38f, SAMPLES),
        /** The sun's shadows do most of the work outdoors, so the two inner probes will do. */
        STREET(3, 2);

        private final float reachM;
        private final int probes;

        Scale(float reachM, int probes) {
            this.reachM = reachM;
            this.probes = probes;
        }
    }

    private final Coarse grid;
    private final Scale scale;
    private final float stepPerDepth;
    private final float[] open;

    private Occlusion(Coarse grid, View view, Scale scale) {
        this.grid = grid;
        this.scale = scale;
        stepPerDepth = (float) (2 / view.focal());
        open = new float[grid.depth.length];
        Arrays.fill(open, 1);
    }

    /** For each cell, a factor that falls from 1 as points within reach rise above its plane. */
    static float[] openness(Coarse grid, View view, Scale scale) {
        Occlusion occlusion = new Occlusion(grid, view, scale);
        grid.forEachRun(occlusion::probe);
        float[] alongRows = new float[grid.depth.length];
        occlusion.blur(occlusion.open, alongRows, 1);
        occlusion.blur(alongRows, occlusion.open, grid.width);
        return occlusion.open;
    }

    private void probe(Facet facet, int y, int from, int to) {
        float[] depth = grid.depth;
        int width = grid.width;
        float perX = 2 * (float) facet.nearness().perColumn();
        float perY = 2 * (float) facet.nearness().perRow();
        float eyeHeight = (float) facet.eyeHeight();
        float reachM = scale.reachM;
        float weight = WEIGHT / scale.probes;
        float leastRise = reachM / 100;
        float falloff = 1 / (reachM * reachM);
        float reachPerNearness = reachM / stepPerDepth;
        for (int x = from; x < to; x++) {
            float here = depth[y * width + x];
            float nearness = grid.raster.nearness[2 * (y * grid.raster.width + x)];
            int reach = (int) (reachPerNearness * nearness);
            float shadow = 0;
            int first = ((y & (WEAVE - 1)) * WEAVE + (x & (WEAVE - 1))) * SAMPLES;
            for (int i = 0; i < SAMPLES && i < scale.probes; i++) {
                int dx = (PROBE_X[first + i] * reach + (1 << (PROBE_BITS - 1))) >> PROBE_BITS;
                int dy = (PROBE_Y[first + i] * reach + (1 << (PROBE_BITS - 1))) >> PROBE_BITS;
                if (((x + dx) | (y + dy) | (width - 1 - x - dx) | (grid.height - 1 - y - dy)) < 0) {
                    continue;
                }
                float there = depth[(y + dy) * width + x + dx];
                float rise = eyeHeight * (1 - (nearness + perX * dx + perY * dy) * there) - leastRise;
                if (rise > 0) {
                    float step = here * stepPerDepth;
                    float squared = (there - here) * (there - here) + (dx * dx + dy * dy) * step * step;
                    shadow += weight * rise / ((float) Math.sqrt(squared + 1e-4f) * (1 + squared * falloff));
                }
            }
            if (shadow > 0) {
                open[y * width + x] = 1 / (1 + STRENGTH * shadow * (1 + shadow));
            }
        }
    }

    /** Averages one weave along rows or columns, but not across a jump in depth. */
    private void blur(float[] values, float[] result, int stride) {
        float[] depth = grid.depth;
        int from = stride;
        int to = values.length - 2 * stride;
        for (int i = from; i < to; i++) {
            float own = values[i];
            if (own + values[i - stride] + values[i + stride] + values[i + 2 * stride] == WEAVE) {
                result[i] = 1;
                continue;
            }
            float here = depth[i];
            float jump = Coarse.DEPTH_JUMP * here;
            float before = Math.abs(depth[i - stride] - here) < jump ? values[i - stride] : own;
            float after = Math.abs(depth[i + stride] - here) < jump ? values[i + stride] : own;
            float last = Math.abs(depth[i + 2 * stride] - here) < jump ? values[i + 2 * stride] : own;
            result[i] = (before + own + after + last) / WEAVE;
        }
        // The cells at either end have no whole weave round them, and take after their neighbours.
        System.arraycopy(result, from, result, 0, stride);
        System.arraycopy(result, to - 2 * stride, result, to, 2 * stride);
    }

    /** A spiral through the unit disc, denser near the middle, dealt out among the cells of the weave. */
    private static int[] probes(ToDoubleFunction<Vec2> axis) {
        int cells = WEAVE * WEAVE;
        int[] probes = new int[cells * SAMPLES];
        for (int i = 0; i < probes.length; i++) {
            int cell = i / SAMPLES * 7 % cells;
            double radius = (i % SAMPLES + (cell + 0.5) / cells) / SAMPLES;
            Vec2 direction = Vec2.heading(137.5 * (i % SAMPLES) + 360.0 * (cell * 5 % cells) / cells);
            probes[i] = (int)
                    (axis.applyAsDouble(direction) * (0.04 + 0.96 * radius * Math.sqrt(radius)) * (1 << PROBE_BITS));
        }
        return probes;
    }
}
