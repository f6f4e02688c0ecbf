package io.github.stbench.importer.depth;

import io.github.stbench.importer.source.DepthImage;

/** Shrinks a depth image by averaging, which lessens its noise, and removes the flying pixels at the edges of things. */
final class DepthCleaner {
    /** At 2 m, a pixel of so wide an image covers about a centimetre, which is finer than the map. */
    private static final int WIDTH = 320;

    /** Neighbours whose depths differ by more than this share may lie on different surfaces. */
    private static final double STEP = 0.04;

    private DepthCleaner() {}

    /** How many pixels along each side become one. */
    static int shrinkage(DepthImage image) {
        return Math.max(1, Math.round(image.width() / (float) WIDTH));
    }

    static DepthImage clean(DepthImage image) {
        int side = shrinkage(image);
        int width = image.width() / side;
        float[] means = new float[width * (image.height() / side)];
        for (int i = 0; i < means.length; i++) {
            means[i] = mean(image, i % width * side, i / width * side, side);
        }
        float[] kept = means.clone();
        for (int i = 2 * width; i < means.length - 2 * width; i++) {
            if (isFlyingPixel(means, i, 1) || isFlyingPixel(means, i, width)) {
                kept[i] = 0;
            }
        }
        return new DepthImage(width, image.height() / side, kept);
    }

    /** Of inverse depths, which is exact on a plane; 0 if half of the block lacks depth or it spans an edge. */
    private static float mean(DepthImage image, int left, int top, int side) {
        float least = Float.MAX_VALUE;
        float most = 0;
        float sum = 0;
        int count = 0;
        for (int row = top; row < top + side; row++) {
            for (int column = left; column < left + side; column++) {
                float depth = image.at(column, row);
                if (depth > 0) {
                    least = Math.min(least, depth);
                    most = Math.max(most, depth);
                    sum += 1 / depth;
                    count++;
                }
            }
        }
        return 2 * count > side * side && most - least <= side * STEP * least ? count / sum : 0;
    }

    /** It hangs between a nearer and a farther neighbour, and not because all of them lie on one steep slope. */
    private static boolean isFlyingPixel(float[] depths, int at, int stride) {
        float before = depths[at - stride];
        float after = depths[at + stride];
        float rise = depths[at] - before;
        float next = after - depths[at];
        float beyond = Math.min(Math.abs(before - depths[at - 2 * stride]), Math.abs(depths[at + 2 * stride] - after));
        return before > 0
                && after > 0
                && rise * next > 0
                && Math.min(Math.abs(rise), Math.abs(next)) > Math.max(STEP * depths[at], 2 * beyond);
    }
}
