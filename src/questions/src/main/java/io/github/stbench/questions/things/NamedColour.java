package io.github.stbench.questions.things;

import java.util.Locale;

/** The words by which questions name a colour, each with a paint that earns it. */
public enum NamedColour {
    BLACK(0x303033),
    GREY(0x6c6d70),
    WHITE(0xefefed),
    BEIGE(0xcdbb9c),
    BROWN(0x5e4433),
    RED(0xc2222f),
    ORANGE(0xee7a18),
    YELLOW(0xedcf22),
    GREEN(0x2c9a45),
    BLUE(0x2262cc),
    PURPLE(0x8536ad),
    PINK(0xf27db2);

    private final int srgb;

    NamedColour(int srgb) {
        this.srgb = srgb;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Packed 8-bit sRGB. */
    public int srgb() {
        return srgb;
    }

    /** Light and shadow turn black, grey and white into one another. */
    public boolean passesFor(NamedColour other) {
        return this == other || (isNeutral() && other.isNeutral());
    }

    private boolean isNeutral() {
        return this == BLACK || this == GREY || this == WHITE;
    }
}
