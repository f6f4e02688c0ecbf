package io.github.stbench.questions.visibility;

/** The columns and rows that a thing covers; the ends are exclusive. */
public record PixelBox(int left, int top, int right, int bottom) {}
