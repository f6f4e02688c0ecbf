package io.github.stbench;

/**
 * A pinhole without distortion. All values are in pixels.
 *
 * @param fx the horizontal focal length
 * @param fy the vertical focal length
 * @param cx the u of the optical axis
 * @param cy the v of the optical axis
 */
public record Lens(int width, int height, double fx, double fy, double cx, double cy) {

    /** A centred lens with square pixels. The benchmark's robots have {@code of(640, 480, 80)}. */
    public static Lens of(int width, int height, double horizontalFieldDeg) {
        double focal = width / 2.0 / Math.tan(Math.toRadians(horizontalFieldDeg) / 2);
        return new Lens(width, height, focal, focal, width / 2.0, height / 2.0);
    }

    /** Whether the pixel lies inside the image. */
    public boolean contains(Pixel pixel) {
        return pixel.u() >= 0 && pixel.u() < width && pixel.v() >= 0 && pixel.v() < height;
    }
}
