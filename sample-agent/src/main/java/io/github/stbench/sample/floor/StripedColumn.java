package io.github.stbench.sample.floor;

import java.util.List;

/**
 * A column of a picture.
 *
 * @param u its middle, in the camera's pixels
 * @param horizon the highest row that could show floor
 * @param stripes from the bottom up
 */
record StripedColumn(double u, int horizon, List<Stripe> stripes) {
    /** A weaker edge may be shading on one surface. */
    private static final double EDGE_OF_A_SURFACE = 0.12;

    /** The index of the first stripe that reaches a row; their number if none does. */
    int reaching(double row) {
        int index = 0;
        while (index < stripes.size() && stripes.get(index).top() > row) {
            index++;
        }
        return index;
    }

    /** The index of the lowest stripe of the surface that crosses the horizon, and so stands upright. */
    int firstUpright() {
        if (horizon == 0) {
            return stripes.size();
        }
        int index = reaching(horizon);
        while (index > 0 && stripes.get(index - 1).step() < EDGE_OF_A_SURFACE) {
            index--;
        }
        return index;
    }
}
