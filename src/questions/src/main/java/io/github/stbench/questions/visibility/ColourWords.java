package io.github.stbench.questions.visibility;

import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.NamedColour;
import java.util.EnumSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The words people would use for a rendered colour, judged in CIELAB. */
final class ColourWords {
    /** A colour this near a boundary could be called by either word. */
    private static final double DOUBT = 3;

    private static final NavigableMap<Double, NamedColour> HUE_STARTS = new TreeMap<>(Map.of(
            0.0, NamedColour.PINK,
            12.0, NamedColour.RED,
            40.0, NamedColour.ORANGE,
            72.0, NamedColour.YELLOW,
            118.0, NamedColour.GREEN,
            220.0, NamedColour.BLUE,
            305.0, NamedColour.PURPLE,
            332.0, NamedColour.PINK));

    private ColourWords() {}

    /** The words for the colour itself and for fourteen near it, along the axes and the diagonals. */
    static Set<NamedColour> forColour(int rgb) {
        Vector3 lab = lab(rgb);
        Set<NamedColour> words = EnumSet.noneOf(NamedColour.class);
        for (int l = -1; l <= 1; l++) {
            for (int a = -1; a <= 1; a++) {
                for (int b = -1; b <= 1; b++) {
                    if (l * l + a * a + b * b != 2) {
                        words.add(word(lab.plus(unit(new Vector3(l, a, b)).times(DOUBT))));
                    }
                }
            }
        }
        return words;
    }

    private static NamedColour word(Vector3 lab) {
        double lightness = lab.x();
        Vec2 tint = new Vec2(lab.y(), lab.z());
        if (tint.length() < 8) {
            return lightness < 24 ? NamedColour.BLACK : lightness < 50 ? NamedColour.GREY : NamedColour.WHITE;
        }
        NamedColour hue = Objects.requireNonNull(HUE_STARTS.floorEntry((tint.degrees() + 360) % 360))
                .getValue();
        boolean isWarm = hue == NamedColour.RED || hue == NamedColour.ORANGE || hue == NamedColour.YELLOW;
        if (!isWarm || tint.length() >= 22) {
            return hue;
        }
        return lightness < 38 ? NamedColour.BROWN : hue == NamedColour.RED ? NamedColour.PINK : NamedColour.BEIGE;
    }

    /** L, a and b under D65. */
    private static Vector3 lab(int rgb) {
        Vector3 light = new Vector3(Srgb.toLinear(rgb >> 16), Srgb.toLinear(rgb >> 8), Srgb.toLinear(rgb));
        double x = compress(light.dot(new Vector3(0.4124, 0.3576, 0.1805)) / 0.9505);
        double y = compress(Srgb.luminance(rgb));
        double z = compress(light.dot(new Vector3(0.0193, 0.1192, 0.9505)) / 1.089);
        return new Vector3(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    private static double compress(double ratio) {
        return ratio > 216.0 / 24389 ? StrictMath.cbrt(ratio) : (24389.0 / 27 * ratio + 16) / 116;
    }
}
