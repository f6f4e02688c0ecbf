package io.github.stbench.sample.floor;

import io.github.stbench.sample.vision.PackedRgbChannels;

/** Two colour histograms, of what has proved to be floor and of what cannot be. */
final class FloorColours {
    private static final int TINTS = 96;
    private static final int SHADES = 16;
    private static final int LEAST_EXAMPLES = 3;

    /** A colour is floor unless it is this many times as common off the floor as on it. */
    private static final double BENEFIT_OF_THE_DOUBT = 6;

    /** A shadow keeps a colour's tint and takes away up to this share of its brightness. */
    private static final double DEEPEST_SHADOW = 0.35;

    private static final double BRIGHTEST_LIGHT = 1.1;

    private final int[] floor = new int[TINTS * TINTS * SHADES];
    private final int[] other = new int[floor.length];
    private long floorExamples;
    private long otherExamples;

    void addFloor(int rgb) {
        int tint = tint(rgb);
        int brightness = PackedRgbChannels.brightness(rgb);
        int lightest = shade((int) (brightness * BRIGHTEST_LIGHT));
        for (int shade = shade((int) (brightness * (1 - DEEPEST_SHADOW))); shade <= lightest; shade++) {
            floor[tint * SHADES + shade]++;
        }
        floorExamples++;
    }

    void addOther(int rgb) {
        other[bin(rgb)]++;
        otherExamples++;
    }

    boolean isFloor(int rgb) {
        int bin = bin(rgb);
        return floor[bin] >= LEAST_EXAMPLES
                && BENEFIT_OF_THE_DOUBT * floor[bin] * otherExamples >= (double) other[bin] * floorExamples;
    }

    private static int bin(int rgb) {
        return tint(rgb) * SHADES + shade(PackedRgbChannels.brightness(rgb));
    }

    /** The shares of red and blue, which light and shadow hardly change. */
    private static int tint(int rgb) {
        float scale = (float) TINTS / (PackedRgbChannels.brightness(rgb) + 1);
        return ((int) (PackedRgbChannels.red(rgb) * scale)) * TINTS + (int) (PackedRgbChannels.blue(rgb) * scale);
    }

    private static int shade(int brightness) {
        return Math.min(SHADES - 1, brightness * SHADES / 766);
    }
}
