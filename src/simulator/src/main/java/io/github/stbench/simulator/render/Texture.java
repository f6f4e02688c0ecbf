package io.github.stbench.simulator.render;

import io.github.stbench.simulator.model.Pattern;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A pattern sampled once, and at every halving of that size so that distant surfaces do not shimmer. */
final class Texture {
    private static final int LEVELS = 10;
    private static final int SIDE = 1 << (LEVELS - 1);
    private static final Map<Pattern, Texture> BAKED = new ConcurrentHashMap<>();

    private final float[][] levels = new float[LEVELS][];
    private final float texelsPerMetre;

    private Texture(Pattern pattern) {
        texelsPerMetre = (float) (SIDE / pattern.period());
        levels[0] = new float[SIDE * SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                levels[0][row * SIDE + column] = (float) pattern.brightness((column + 0.5) / SIDE, (row + 0.5) / SIDE);
            }
        }
        for (int level = 1; level < LEVELS; level++) {
            levels[level] = halved(levels[level - 1], SIDE >> level);
        }
    }

    static Texture of(Pattern pattern) {
        Texture baked = BAKED.get(pattern);
        return baked != null ? baked : BAKED.computeIfAbsent(pattern, Texture::new);
    }

    /** The brightness around (u, v), in metres, for a pixel that covers {@code area} square metres. */
    float sample(float u, float v, float area) {
        int level =
                Math.max(0, Math.min(LEVELS - 1, (Math.getExponent(area * texelsPerMetre * texelsPerMetre) + 1) >> 1));
        int shift = LEVELS - 1 - level;
        int mask = (1 << shift) - 1;
        // Fixed point with 8 bits of fraction: shifts round negative coordinates down, as a cast would not.
        int x = ((int) (u * texelsPerMetre * 256) >> level) - 128;
        int y = ((int) (v * texelsPerMetre * 256) >> level) - 128;
        int left = (x >> 8) & mask;
        int right = (left + 1) & mask;
        int upper = ((y >> 8) & mask) << shift;
        int lower = (((y >> 8) + 1) & mask) << shift;
        float across = (x & 255) * (1f / 256);
        float[] texels = levels[level];
        float above = texels[upper + left] + (texels[upper + right] - texels[upper + left]) * across;
        float below = texels[lower + left] + (texels[lower + right] - texels[lower + left]) * across;
        return above + (below - above) * ((y & 255) * (1f / 256));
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
