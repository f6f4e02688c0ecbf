package io.github.stbench.sample;

/** The channels of a packed colour, each from 0 to 255. */
final class Rgb {
    private Rgb() {}

    static int red(int rgb) {
        return (rgb >> 16) & 0xff;
    }

    static int green(int rgb) {
        return (rgb >> 8) & 0xff;
    }

    static int blue(int rgb) {
        return rgb & 0xff;
    }

    /** From 0 to 765. */
    static int brightness(int rgb) {
        return red(rgb) + green(rgb) + blue(rgb);
    }
}
