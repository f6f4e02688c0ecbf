package io.github.stbench;

/**
 * The shape of answer a question wants. {@link Answer#unknown()} fits every one.
 *
 * <p>A later suite may bring another, so give a {@code switch} a {@code default} that answers unknown.
 */
public enum AnswerType {
    /** A distance: {@link Answer#number}. */
    NUMBER,
    /** A place relative to the camera: {@link Answer#offset}. */
    OFFSET,
    /** A turn: {@link Answer#heading}. */
    HEADING,
    /** A place on the map: {@link Answer#position(double, double)}. */
    POSITION,
    /** Any number of places on the map: {@link Answer#positions}. */
    POSITIONS,
    /** A length of time: {@link Answer#hours}. */
    HOURS
}
