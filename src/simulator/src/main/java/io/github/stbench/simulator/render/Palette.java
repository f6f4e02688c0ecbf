package io.github.stbench.simulator.render;

import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Srgb;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The pixel that one material gives under each strength of light. */
final class Palette {
    private static final int STEPS_TO_WHITE = 4096;
    private static final int[] TONE_CURVE = IntStream.range(0, 2 * STEPS_TO_WHITE)
            .map(step -> Srgb.fromLinear(rolledOff((step + 0.5) / STEPS_TO_WHITE)))
            .toArray();

    private static final int STEPS_TO_FULL_LIGHT = 400;

    private final int[] pixels = new int[1024];

    Palette(Material material) {
        Arrays.setAll(pixels, step -> pixel(material, (step + 0.5) / STEPS_TO_FULL_LIGHT));
    }

    static int pixel(Material material, double light) {
        return tone(material.red() * light) << 16 | tone(material.green() * light) << 8 | tone(material.blue() * light);
    }

    /** Packed 8-bit sRGB. */
    int under(float light) {
        return pixels[Math.max(0, Math.min(pixels.length - 1, (int) (light * STEPS_TO_FULL_LIGHT)))];
    }

    private static int tone(double light) {
        return TONE_CURVE[Math.min(TONE_CURVE.length - 1, (int) (light * STEPS_TO_WHITE))];
    }

    /** Highlights approach white instead of clipping. */
    private static double rolledOff(double light) {
        return light < 0.7 ? light : 1 - 0.3 * StrictMath.exp((0.7 - light) / 0.3);
    }
}
