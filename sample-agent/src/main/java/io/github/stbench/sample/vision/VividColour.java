package io.github.stbench.sample.vision;

import java.awt.Color;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The colours that stand out from walls, floors and furniture, as ranges of hue, saturation and value. */
public enum VividColour {
    PINK(310, 355, 0.3, 0.35),
    RED(340, 12, 0.68, 0.14),
    ORANGE(12, 38, 0.75, 0.28),
    YELLOW(38, 63, 0.62, 0.25),
    /** No question names it; high-visibility vests come in it. */
    LIME(63, 90, 0.6, 0.25),
    GREEN(105, 165, 0.55, 0.11),
    BLUE(200, 240, 0.68, 0.18),
    PURPLE(255, 300, 0.5, 0.14);

    private static final int LEVELS = 64;
    private static final @Nullable VividColour[] TABLE = table();

    private final double fromDeg;
    private final double toDeg;
    private final double leastSaturation;
    private final double leastValue;

    VividColour(double fromDeg, double toDeg, double leastSaturation, double leastValue) {
        this.fromDeg = fromDeg;
        this.toDeg = toDeg;
        this.leastSaturation = leastSaturation;
        this.leastValue = leastValue;
    }

    public static Optional<VividColour> named(String word) {
        return Arrays.stream(values())
                .filter(colour -> colour.name().equalsIgnoreCase(word))
                .findFirst();
    }

    /** Null for a dull colour, as nearly all are. */
    static @Nullable VividColour of(int rgb) {
        return TABLE[
                (PackedRgbChannels.red(rgb) / 4 * LEVELS + PackedRgbChannels.green(rgb) / 4) * LEVELS
                        + PackedRgbChannels.blue(rgb) / 4];
    }

    /** Where ranges overlap, the later colour wins. */
    private static @Nullable VividColour[] table() {
        @Nullable VividColour[] table = new VividColour[LEVELS * LEVELS * LEVELS];
        VividColour[] colours = values();
        float[] hsv = new float[3];
        for (int i = 0; i < table.length; i++) {
            Color.RGBtoHSB(i / LEVELS / LEVELS * 4 + 2, i / LEVELS % LEVELS * 4 + 2, i % LEVELS * 4 + 2, hsv);
            for (VividColour colour : colours) {
                if (colour.covers(360 * hsv[0], hsv[1], hsv[2])) {
                    table[i] = colour;
                }
            }
        }
        return table;
    }

    private boolean covers(double hueDeg, double saturation, double value) {
        return saturation >= leastSaturation
                && value >= leastValue
                && (fromDeg < toDeg ? hueDeg >= fromDeg && hueDeg < toDeg : hueDeg >= fromDeg || hueDeg < toDeg);
    }
}
