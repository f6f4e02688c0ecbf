package io.github.stbench.sample.vision;

/** The channels of a packed colour, each from 0 to 255. */
public final class PackedRgbChannels {
    private PackedRgbChannels() {}

    public static int red(int rgb) {
        return (rgb >> 16) & 0xff;
    }

    public static int green(int rgb) {
        return (rgb >> 8) & 0xff;
    }

    public static int blue(int rgb) {
        return rgb & 0xff;
    }

    /** From 0 to 765. */
    public static int brightness(int rgb) {
        return red(rgb) + green(rgb) + blue(rgb);
    }

    /** From 0 to 765. */
    public static int difference(int one, int other) {
        return Math.abs(red(one) - red(other))
                + Math.abs(green(one) - green(other))
                + Math.abs(blue(one) - blue(other));
    }

    /** Of the colours from one index up to another. */
    public static int mean(int[] colours, int from, int to) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int i = from; i < to; i++) {
            red += red(colours[i]);
            green += green(colours[i]);
            blue += blue(colours[i]);
        }
        int count = to - from;
        return (red / count) << 16 | (green / count) << 8 | blue / count;
    }
}
