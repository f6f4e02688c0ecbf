package io.github.stbench.sample.floor;

/**
 * A stretch of a picture's column in nearly one colour. Its mean has far less noise than a pixel.
 *
 * @param top its upper edge, to a fraction of a row
 * @param step how sharply the colour changes at that edge, as a share of the brightness; 0 where it only fades
 */
record Stripe(float top, float bottom, int rgb, float step) {
    double rows() {
        return bottom - top;
    }
}
