package io.github.stbench.questions.camera;

import java.util.stream.IntStream;

/** Converts between 8-bit sRGB channels and linear light. */
public final class Srgb {
    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(channel -> channel / 255.0)
            .map(value -> value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4))
            .toArray();

    private Srgb() {}

    /** Reads the lowest byte, so a packed colour needs only a shift. */
    public static double toLinear(int channel) {
        return LINEAR[channel & 0xff];
    }

    public static int fromLinear(double light) {
        double value = light <= 0.0031308 ? 12.92 * light : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.min(1, value));
    }

    public static double luminance(int rgb) {
        return luminance(toLinear(rgb >> 16), toLinear(rgb >> 8), toLinear(rgb));
    }

    /** Of linear light. */
    public static double luminance(double red, double green, double blue) {
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }
}
