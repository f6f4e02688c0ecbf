package io.github.stbench.core.sensing;

import java.util.stream.IntStream;

/** The sRGB curve, between levels of 0 to 255 and linear light. */
final class Gamma {
    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(level -> level / 255.0)
            .map(value -> value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4))
            .toArray();

    private Gamma() {}

    static double linear(int level) {
        return LINEAR[level];
    }

    /** Not cut off at 255. */
    static double level(double light) {
        return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055);
    }
}
