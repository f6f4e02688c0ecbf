package io.github.stbench;

/** A place in the image: u right and v down from the top left corner. */
public record Pixel(double u, double v) {

    /** The centre of the pixel that {@code image.getRGB(column, row)} reads. */
    public static Pixel centreOf(int column, int row) {
        return new Pixel(column + 0.5, row + 0.5);
    }
}
