package io.github.stbench.core.json;

/** Rounds figures to the precision at which files hold them. */
public final class Decimals {
    private Decimals() {}

    public static double round(double value, int places) {
        double scale = StrictMath.pow(10, places);
        return Math.round(value * scale) / scale;
    }
}
