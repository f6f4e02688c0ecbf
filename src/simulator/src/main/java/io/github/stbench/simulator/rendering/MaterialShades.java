package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The pixel that one material gives under each strength of light. */
final class MaterialShades {
    private static final int STEPS_TO_WHITE = 4096;
    private static final int[] TONE_CURVE = IntStream.range(0, 2 * STEPS_TO_WHITE)
            .map(step -> Srgb.fromLinear(rolledOff((step + 0.5) / STEPS_TO_WHITE)))
            .toArray();

    private static final int STEPS_TO_FULL_LIGHT = 400;
    private static final int STEPS = 1024;

    private final int[] pixels = new int[STEPS];

    MaterialShades(Material material) {
        Arrays.setAll(pixels, step -> pixel(material, (step + 0.5) / STEPS_TO_FULL_LIGHT));
    }

    static int pixel(Material material, double light) {
        return tone(material.red() * light) << 16 | tone(material.green() * light) << 8 | tone(material.blue() * light);
    }

    /** Writes packed 8-bit sRGB for a run of pixels, each under its own light times a share that changes evenly. */
    void paint(int[] light, int from, int to, double share, double shareStep, int[] rgb, int offset) {
        int scale = (int) (Math.max(0, share) * (STEPS_TO_FULL_LIGHT << 16));
        int step = (int) (shareStep * (STEPS_TO_FULL_LIGHT << 16));
        for (int column = from; column < to; column++, scale += step) {
            int level = (light[column] * (scale >> 12)) >>> (LightUpsampler.FRACTION_BITS + 4);
            rgb[offset + column] = pixels[Math.min(STEPS - 1, level)];
        }
    }

    /** Packed 8-bit sRGB. */
    int underFullLight() {
        return pixels[STEPS_TO_FULL_LIGHT];
    }

    private static int tone(double light) {
        return TONE_CURVE[Math.min(TONE_CURVE.length - 1, (int) (light * STEPS_TO_WHITE))];
    }

    /** Highlights approach white instead of clipping. */
    private static double rolledOff(double light) {
        return light < 0.7 ? light : 1 - 0.3 * StrictMath.exp((0.7 - light) / 0.3);
    }
}
