package io.github.stbench;

/** What a {@link Frame} may carry beside its pose and status. A run with more than the picture is marked as privileged. */
public enum Sensor {
    /** {@link Frame#image()}, which alone is the default. */
    PICTURE,
    /** {@link Frame#depth()}. */
    DEPTH,
    /** {@link Frame#detections()}. */
    DETECTIONS
}
