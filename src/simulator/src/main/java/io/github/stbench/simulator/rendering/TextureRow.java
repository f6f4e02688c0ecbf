package io.github.stbench.simulator.rendering;

import java.util.Arrays;

/** The textures under one row of pixels. They are fetched run by run, but blended all at once, which vectorises. */
final class TextureRow {
    private static final int UNIT_BITS = 7;
    /** The byte that stands for a brightness of 1. */
    static final int UNIT = 1 << UNIT_BITS;

    private static final int FOUR_UNITS = (UNIT << 24) | (UNIT << 16) | (UNIT << 8) | UNIT;

    /** A texel and its three neighbours, a byte each. */
    final int[] values;
    /** Where each pixel falls, in texels with 16 bits of fraction. */
    final int[] xs;

    final int[] ys;

    TextureRow(int width) {
        values = new int[width];
        xs = new int[width];
        ys = new int[width];
    }

    void fillPlain(int from, int to) {
        Arrays.fill(values, from, to, FOUR_UNITS);
    }

    /** Multiplies each pixel's light by its texture's brightness. */
    void modulate(int[] light) {
        for (int i = 0; i < values.length; i++) {
            int left = values[i] & 0xff00ff;
            values[i] = (left << 8) + (((values[i] >>> 8) & 0xff00ff) - left) * ((xs[i] >> 8) & 255);
        }
        for (int i = 0; i < values.length; i++) {
            int upper = values[i] & 0xffff;
            values[i] = upper + ((((values[i] >>> 16) - upper) * ((ys[i] >> 8) & 255)) >> 8);
        }
        for (int i = 0; i < values.length; i++) {
            light[i] = (light[i] * values[i]) >>> (8 + UNIT_BITS);
        }
    }
}
