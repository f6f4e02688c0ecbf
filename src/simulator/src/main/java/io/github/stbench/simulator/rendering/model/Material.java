package io.github.stbench.simulator.rendering.model;

import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import java.util.List;

/** A surface, its colour in linear light. */
public record Material(double red, double green, double blue, SurfacePattern pattern, Finish finish, Livery livery) {
    public static final Material WHITE = of(0xeeeeec);
    public static final Material DARK = of(0x26262a);
    public static final Material STEEL = of(0xa9adb2);

    public enum Finish {
        MATT,
        GLOSSY,
        /** Gives light of its own, and so takes neither shading nor shadow. */
        GLOWING,
        /** Glows as brightly as the day outside. */
        WINDOW
    }

    /**
     * What a model may decorate a thing with.
     *
     * @param trim a second colour, as packed sRGB
     */
    public record Livery(int trim, SurfacePattern print) {
        private static final Livery PLAIN = new Livery(0xeeeeec, SurfacePattern.PLAIN);
    }

    public static Material paint(NamedColour colour) {
        return of(colour.srgb());
    }

    public static Material of(int srgb) {
        return new Material(
                Srgb.toLinear(srgb >> 16),
                Srgb.toLinear(srgb >> 8),
                Srgb.toLinear(srgb),
                SurfacePattern.PLAIN,
                Finish.MATT,
                Livery.PLAIN);
    }

    /** One of some packed sRGB colours, slightly varied. */
    public static Material oneOf(List<Integer> colours, SeededRandom random) {
        return of(random.pick(colours)).varied(random);
    }

    public Material with(SurfacePattern other) {
        return new Material(red, green, blue, other, finish, livery);
    }

    public Material with(Finish other) {
        return new Material(red, green, blue, pattern, other, livery);
    }

    public Material with(Livery other) {
        return new Material(red, green, blue, pattern, finish, other);
    }

    public Material glowing() {
        return with(Finish.GLOWING);
    }

    public boolean glows() {
        return finish == Finish.GLOWING || finish == Finish.WINDOW;
    }

    /** Darker below 1, lighter above. */
    public Material shade(double factor) {
        return tinted(factor, factor, factor);
    }

    /** With each channel multiplied by its own factor. */
    public Material tinted(double r, double g, double b) {
        return new Material(red * r, green * g, blue * b, pattern, finish, livery);
    }

    /** A slightly different batch of the same paint. */
    public Material varied(SeededRandom random) {
        return tinted(random.between(0.96, 1.04), random.between(0.96, 1.04), random.between(0.96, 1.04))
                .shade(random.between(0.85, 1.1));
    }
}
