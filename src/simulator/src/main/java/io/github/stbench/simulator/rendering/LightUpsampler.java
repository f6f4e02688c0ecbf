package io.github.stbench.simulator.rendering;

/** Spreads the light of a coarse grid over every pixel, a row at a time. */
final class LightUpsampler {
    /** Light is a whole number with this many bits of fraction, since converting floats does not vectorise. */
    static final int FRACTION_BITS = 12;

    private final HalfResolutionGrid grid;
    private final float[] light;
    private final int[] result;
    /** The grid's rows on either side of the next row of pixels, widened. */
    private int[] upper;

    private int[] lower;

    LightUpsampler(HalfResolutionGrid grid, float[] light) {
        this.grid = grid;
        this.light = light;
        result = new int[grid.raster.width];
        upper = new int[2 * grid.width];
        lower = new int[2 * grid.width];
        widen(0, upper);
    }

    /** Rows must be asked for in order. The array is the caller's until the next call. */
    int[] row(int row) {
        if (row % 2 == 0) {
            System.arraycopy(upper, 0, result, 0, result.length);
            return result;
        }
        int below = Math.min(grid.height - 1, row / 2 + 1);
        widen(below, lower);
        blendRows(row, row / 2 * grid.width, below * grid.width);
        int[] spare = upper;
        upper = lower;
        lower = spare;
        return result;
    }

    private void widen(int y, int[] pixels) {
        int first = y * grid.width;
        int left = level(first);
        for (int x = 0; x < grid.width - 1; x++) {
            int right = level(first + x + 1);
            pixels[2 * x] = left;
            pixels[2 * x + 1] = (left + right) >> 1;
            if (isOutline(first + x, first + x + 1)) {
                pixels[2 * x + 1] = sidesWith(2 * (y * result.length + x) + 1, first + x, first + x + 1) ? left : right;
            }
            left = right;
        }
        pixels[pixels.length - 2] = left;
        pixels[pixels.length - 1] = left;
    }

    private void blendRows(int row, int firstAbove, int firstBelow) {
        int[] above = upper;
        int[] below = lower;
        for (int column = 0; column < result.length; column++) {
            result[column] = (above[column] + below[column]) >> 1;
        }
        for (int x = 0; x < grid.width; x++) {
            if (isOutline(firstAbove + x, firstBelow + x)) {
                for (int column = Math.max(0, 2 * x - 1); column < Math.min(result.length, 2 * x + 2); column++) {
                    boolean up = sidesWith(row * result.length + column, firstAbove + x, firstBelow + x);
                    result[column] = up ? above[2 * x] : below[2 * x];
                }
            }
        }
    }

    private int level(int cell) {
        return (int) (light[cell] * (1 << FRACTION_BITS));
    }

    /** There a pixel takes the light of the side it is on, or things would wear a halo. */
    private boolean isOutline(int one, int other) {
        return Math.abs(grid.depth[one] - grid.depth[other]) >= HalfResolutionGrid.DEPTH_JUMP * grid.depth[one];
    }

    /** Whether a pixel's depth is more like the first cell's than the second's. */
    private boolean sidesWith(int pixel, int one, int other) {
        float own = 1 / grid.raster.nearness[pixel];
        return Math.abs(grid.depth[one] - own) < Math.abs(grid.depth[other] - own);
    }
}
