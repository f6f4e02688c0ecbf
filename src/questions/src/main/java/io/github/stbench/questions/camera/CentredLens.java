package io.github.stbench.questions.camera;

/** A pinhole without distortion, centred on the picture. */
public record CentredLens(int width, int height, double hfovDeg) {

    /** The focal length in pixels. */
    public double focal() {
        return width / 2.0 / StrictMath.tan(Math.toRadians(hfovDeg / 2));
    }

    public int pixels() {
        return width * height;
    }
}
