package io.github.stbench.core.sensing;

/**
 * What automatic exposure has chosen when a frame is taken.
 *
 * @param lift the factor on the stored picture's light
 */
public record Exposure(double lift) {
    private static final double TARGET_LUMINANCE = 0.16;

    /** A scene that is stored at the target takes this shutter and this gain, as a lit room does. */
    private static final double USUAL_SHUTTER_S = 0.010;

    private static final double USUAL_GAIN = 2;
    private static final double MOST_GAIN = 8;
    private static final double LONGEST_SHUTTER_S = 0.0333;
    private static final double MOST_LIFT = MOST_GAIN / USUAL_GAIN * LONGEST_SHUTTER_S / USUAL_SHUTTER_S;

    /** It has settled after three of these. */
    private static final double TIME_CONSTANT_S = 1.0 / 3;

    public static Exposure settledOn(double luminance) {
        return new Exposure(Math.min(MOST_LIFT, TARGET_LUMINANCE / luminance));
    }

    /** It trails a scene that has changed steadily since an earlier frame. */
    public Exposure laggingFrom(Exposure earlier, double seconds) {
        double constants = seconds / TIME_CONSTANT_S;
        return new Exposure(lift * StrictMath.pow(earlier.lift / lift, -StrictMath.expm1(-constants) / constants));
    }

    /** Shutter and gain share the lift equally. */
    public double shutterSeconds() {
        return Math.min(LONGEST_SHUTTER_S, USUAL_SHUTTER_S * Math.sqrt(lift));
    }

    double gain() {
        return Math.max(1, USUAL_GAIN * lift * USUAL_SHUTTER_S / shutterSeconds());
    }
}
