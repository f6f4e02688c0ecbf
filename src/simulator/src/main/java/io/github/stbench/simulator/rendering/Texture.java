package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A pattern sampled once, and at every halving of that size so that distant surfaces do not shimmer. */
final class Texture {
    private static final int LEVELS = 10;
    private static final int SIDE = 1 << (LEVELS - 1);

    /** Positions are in texels with 16 bits of fraction. They may overflow, since the pattern repeats. */
    private static final int ONE_TEXEL = 1 << 16;

    /** Rows a power of two apart would compete for the same lines of the processor's cache. */
    private static final int ROW_PADDING = 16;

    private static final Map<SurfacePattern, Texture> BAKED = new ConcurrentHashMap<>();

    private static final VarHandle PAIR = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

    /** A byte a texel: waiting for memory is most of what a texture costs. */
    private final byte[][] levels = new byte[LEVELS][];

    private final double texelsPerMetre;

    private Texture(SurfacePattern pattern) {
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

    static Texture of(SurfacePattern pattern) {
        Texture baked = BAKED.get(pattern);
        return baked != null ? baked : BAKED.computeIfAbsent(pattern, Texture::new);
    }

    /**
     * Fetches the texels of a run of pixels, along a straight line of the pattern, measured in metres.
     *
     * @param area the square metres that one pixel covers
     */
    void fetch(TextureRow into, int from, int to, Vec2 start, Vec2 step, double area) {
        int level =
                Math.max(0, Math.min(LEVELS - 1, (Math.getExponent(area * texelsPerMetre * texelsPerMetre) + 1) >> 1));
        byte[] texels = levels[level];
        int mask = (SIDE >> level) - 1;
        int stride = mask + 1 + ROW_PADDING;
        double scale = texelsPerMetre * (ONE_TEXEL >> level);
        int x = (int) (long) (start.x() * scale) - ONE_TEXEL / 2;
        int y = (int) (long) (start.y() * scale) - ONE_TEXEL / 2;
        int stepX = (int) (step.x() * scale);
        int stepY = (int) (step.y() * scale);
        for (int i = from; i < to; i++, x += stepX, y += stepY) {
            int texel = ((y >> 16) & mask) * stride + ((x >> 16) & mask);
            into.values[i] = (char) PAIR.get(texels, texel) | (char) PAIR.get(texels, texel + stride) << 16;
            into.xs[i] = x;
            into.ys[i] = y;
        }
    }

    /** With the first column and row repeated after the last, so that every texel has its neighbours at hand. */
    private static byte[] packed(float[] texels, int side) {
        byte[] packed = new byte[(side + 1) * (side + ROW_PADDING)];
        for (int row = 0; row <= side; row++) {
            for (int column = 0; column <= side; column++) {
                float texel = texels[row % side * side + column % side];
                packed[row * (side + ROW_PADDING) + column] = (byte) Math.min(255, Math.round(texel * TextureRow.UNIT));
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
