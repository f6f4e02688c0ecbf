package io.github.stbench.simulator.rendering.model;

import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import java.util.List;

/**
 * A matt surface, its colour in linear light.
 *
 * @param glows whether it gives light of its own, and so takes neither shading nor shadow
 */
public record Material(double red, double green, double blue, SurfacePattern pattern, boolean glows) {
    public static final Material WHITE = of(0xeeeeec);
    public static final Material DARK = of(0x26262a);
    public static final Material STEEL = of(0xa9adb2);

    public static Material paint(NamedColour colour) {
        return of(colour.srgb());
    }

    public static Material of(int srgb) {
        return new Material(
                Srgb.toLinear(srgb >> 16), Srgb.toLinear(srgb >> 8), Srgb.toLinear(srgb), SurfacePattern.PLAIN, false);
    }

    /** One of some packed sRGB colours, slightly varied. */
    public static Material oneOf(List<Integer> colours, SeededRandom random) {
        return of(random.pick(colours)).varied(random);
    }

    public Material with(SurfacePattern newPattern) {
        return new Material(red, green, blue, newPattern, glows);
    }

    public Material glowing() {
        return new Material(red, green, blue, pattern, true);
    }

    /** Darker below 1, lighter above. */
    public Material shade(double factor) {
        return new Material(red * factor, green * factor, blue * factor, pattern, glows);
    }

    /** A slightly different batch of the same paint. */
    public Material varied(SeededRandom random) {
        return new Material(
                        red * random.between(0.96, 1.04),
                        green * random.between(0.96, 1.04),
                        blue * random.between(0.96, 1.04),
                        pattern,
                        glows)
                .shade(random.between(0.85, 1.1));
    }
}
