package io.github.stbench.importer.source;

/**
 * Distances along the optical axis.
 *
 * @param metres row by row from the top left, with 0 where there is no reading
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of pixels are too many to box or copy.
public record DepthImage(int width, int height, float[] metres) {

    public float at(int column, int row) {
        return metres[row * width + column];
    }
}
