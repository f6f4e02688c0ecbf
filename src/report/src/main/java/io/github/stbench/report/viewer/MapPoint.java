package io.github.stbench.report.viewer;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Point;

/** A place on the map, to the millimetre. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record MapPoint(double x, double y) {
    /** An agent may answer any finite number. This is off every map, and still safe to draw with. */
    private static final double FARTHEST = 1e5;

    static MapPoint of(Point place) {
        return of(place.x(), place.y());
    }

    static MapPoint of(double x, double y) {
        return new MapPoint(round(x), round(y));
    }

    static MapPoint read(JsonNode pair) {
        return of(pair.path(0).asDouble(), pair.path(1).asDouble());
    }

    static double round(double metres) {
        return Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, metres)) * 1000) / 1000.0;
    }
}
