package io.github.stbench.simulator.rendering;

final class ColumnNumberArrays {
    private ColumnNumberArrays() {}

    /** Each column's number. Reading it is faster than converting it, and can be vectorised. */
    static float[] counting(int width) {
        float[] numbers = new float[width];
        for (int column = 0; column < width; column++) {
            numbers[column] = (float) column;
        }
        return numbers;
    }
}
