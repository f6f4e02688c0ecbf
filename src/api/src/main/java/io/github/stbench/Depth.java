package io.github.stbench;

import java.util.OptionalDouble;

/** A depth image, pixel for pixel with the camera's picture. {@link Camera#pointAtDepth} puts a reading on the map. */
@FunctionalInterface
public interface Depth {
    /** Metres along the camera's axis; empty where the sensor has no reading, such as beyond its range. */
    OptionalDouble at(int column, int row);
}
