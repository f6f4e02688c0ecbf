package io.github.stbench;

/** A rectangle in the picture, in pixels from its top left corner. */
public record Box(double left, double top, double right, double bottom) {}
