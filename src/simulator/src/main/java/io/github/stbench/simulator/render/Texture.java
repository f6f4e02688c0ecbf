package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.model.Pattern;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A pattern sampled once, and at every halving of that size so that distant surfaces do not shimmer. */
final class Texture {
    private static final int LEVELS = 10;
    private static final int SIDE = 1 << (LEVELS - 1);

    /** The byte that stands for a brightness of 1. */
    private static final int UNIT = 128;

    /** Positions are in texels with 16 bits of fraction. They may overflow, since the pattern repeats. */
    private static final int ONE_TEXEL = 1 << 16;

    /** Rows a power of two apart would compete for the same lines of the processor's cache. */
    private static final int ROW_PADDING = 16;

    private static final Map<Pattern, Texture> BAKED = new ConcurrentHashMap<>();

    /** Each entry holds a texel and its three neighbours, a byte each, so that one read is enough to blend them. */
    private final int[][] levels = new int[LEVELS][];

    private final double texelsPerMetre;

    private Texture(Pattern pattern) {
        texelsPerMetre = SIDE / pattern.period();
        float[] texels = new float[SIDE * SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                texels[row * SIDE + column] = (float) pattern.brightness((column + 0.5) / SIDE, (row + 0.5) / SIDE);
            }
        }
        for (int level = 0; level < LEVELS; level++) {
            levels[level] = packed(texels, SIDE >> level);
            texels = halved(texels, SIDE >> (level + 1));
        }
    }

    static Texture of(Pattern pattern) {
        Texture baked = BAKED.get(pattern);
        return baked != null ? baked : BAKED.computeIfAbsent(pattern, Texture::new);
    }

    /**
     * Multiplies a run of pixels by the brightness along a straight line of the pattern, measured in metres.
     *
     * @param area the square metres that one pixel covers
     */
    void modulate(float[] light, int from, int to, Vec2 start, Vec2 step, double area) {
        int level =
                Math.max(0, Math.min(LEVELS - 1, (Math.getExponent(area * texelsPerMetre * texelsPerMetre) + 1) >> 1));
        int[] texels = levels[level];
        int mask = (SIDE >> level) - 1;
        int stride = mask + 1 + ROW_PADDING;
        double scale = texelsPerMetre * (ONE_TEXEL >> level);
        int x = (int) (long) (start.x() * scale) - ONE_TEXEL / 2;
        int y = (int) (long) (start.y() * scale) - ONE_TEXEL / 2;
        int stepX = (int) (step.x() * scale);
        int stepY = (int) (step.y() * scale);
        for (int i = from; i < to; i++, x += stepX, y += stepY) {
            int four = texels[((y >> 16) & mask) * stride + ((x >> 16) & mask)];
            int across = (x >> 8) & 255;
            int down = (y >> 8) & 255;
            int rows = (four & 0xff00ff) * (256 - across) + ((four >>> 8) & 0xff00ff) * across;
            light[i] *= (float) ((rows & 0xffff) * (256 - down) + (rows >>> 16) * down) * (1f / (256 * 256 * UNIT));
        }
    }

    private static int[] packed(float[] texels, int side) {
        int[] packed = new int[side * (side + ROW_PADDING)];
        for (int i = 0; i < texels.length; i++) {
            for (int corner = 0; corner < 4; corner++) {
                int row = (i / side + corner / 2) & (side - 1);
                int column = (i + corner % 2) & (side - 1);
                packed[i + i / side * ROW_PADDING] |=
                        Math.min(255, Math.round(texels[row * side + column] * UNIT)) << (8 * corner);
            }
        }
        return packed;
    }

    private static float[] halved(float[] fine, int side) {
        float[] coarse = new float[side * side];
        for (int i = 0; i < coarse.length; i++) {
            int first = i / side * 4 * side + i % side * 2;
            coarse[i] = (fine[first] + fine[first + 1] + fine[first + 2 * side] + fine[first + 2 * side + 1]) / 4;
        }
        return coarse;
    }
}
