package io.github.stbench.questions.visibility;

import io.github.stbench.questions.camera.Srgb;

/** A histogram of some pixels for each of red, green and blue. */
final class ColourHistogram {
    private final int[][] counts = new int[3][256];
    private int pixels;

    void add(SegmentedImage picture, int row, int start, int end) {
        int offset = row * picture.view().lens().width();
        for (int column = start; column < end; column++) {
            int rgb = picture.rgb(offset + column);
            counts[0][rgb & 0xff]++;
            counts[1][(rgb >> 8) & 0xff]++;
            counts[2][(rgb >> 16) & 0xff]++;
        }
        pixels += end - start;
    }

    /** Packed sRGB, each channel on its own. */
    int median() {
        int rgb = 0;
        for (int channel = 0; channel < counts.length; channel++) {
            int value = 0;
            for (int seen = counts[channel][0]; 2 * seen < pixels; seen += counts[channel][value]) {
                value++;
            }
            rgb |= value << (8 * channel);
        }
        return rgb;
    }

    /** The mean, in linear light. */
    double luminance() {
        return Srgb.luminance(mean(counts[2]), mean(counts[1]), mean(counts[0]));
    }

    private double mean(int[] channel) {
        double sum = 0;
        for (int value = 0; value < channel.length; value++) {
            sum += Srgb.toLinear(value) * channel[value];
        }
        return sum / pixels;
    }
}
