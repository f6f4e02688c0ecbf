package io.github.stbench.sample;

import java.awt.Color;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The colours vivid enough to stand out from walls, floors and furniture. */
enum Hue {
    RED(335, 15),
    ORANGE(15, 40),
    YELLOW(40, 70),
    GREEN(70, 170),
    BLUE(185, 255),
    PURPLE(255, 310);

    private static final double VIVID = 0.6;
    private static final int DARKEST = 40;

    private final double fromDeg;
    private final double toDeg;

    Hue(double fromDeg, double toDeg) {
        this.fromDeg = fromDeg;
        this.toDeg = toDeg;
    }

    static Optional<Hue> named(String word) {
        return Arrays.stream(values())
                .filter(hue -> hue.name().equalsIgnoreCase(word))
                .findFirst();
    }

    /** Null for a dull colour, as nearly all are. */
    static @Nullable Hue of(int rgb) {
        int red = Rgb.red(rgb);
        int green = Rgb.green(rgb);
        int blue = Rgb.blue(rgb);
        int most = Math.max(red, Math.max(green, blue));
        if (most < DARKEST || most - Math.min(red, Math.min(green, blue)) < VIVID * most) {
            return null;
        }
        double degrees = 360 * Color.RGBtoHSB(red, green, blue, null)[0];
        for (Hue hue : values()) {
            if ((degrees - hue.fromDeg + 360) % 360 < (hue.toDeg - hue.fromDeg + 360) % 360) {
                return hue;
            }
        }
        return null;
    }
}
