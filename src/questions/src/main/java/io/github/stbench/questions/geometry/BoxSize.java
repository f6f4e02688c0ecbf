package io.github.stbench.questions.geometry;

/** The extent of a thing along its own forward, left and up. */
public record BoxSize(double depth, double width, double height) {

    public double longerSide() {
        return Math.max(depth, width);
    }

    public BoxSize withWidth(double newWidth) {
        return new BoxSize(depth, newWidth, height);
    }
}
