package io.github.stbench.questions.geometry;

/** The extent of a thing along its own forward, left and up. */
public record Size(double depth, double width, double height) {

    public double longerSide() {
        return Math.max(depth, width);
    }

    public Size withWidth(double newWidth) {
        return new Size(depth, newWidth, height);
    }
}
