package io.github.stbench.questions.camera;

/** How far away each pixel of a frame is. Pixels are numbered row by row from the top left. */
public interface DepthMap {
    /** Metres along the camera's axis; infinite where there is only sky. */
    double depth(int pixel);

    /** The same for the columns from {@code start} up to {@code end} of the row whose first pixel is given. */
    default void depths(int rowStart, int start, int end, double[] into) {
        for (int column = start; column < end; column++) {
            into[column] = depth(rowStart + column);
        }
    }
}
