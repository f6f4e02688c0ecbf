package io.github.stbench.report.viewer;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.github.stbench.Point;
import io.github.stbench.core.json.Fields;

/** A place on the map, to the millimetre. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record Xy(double x, double y) {
    /** An agent may answer any finite number. This is off every map, and still safe to draw with. */
    private static final double FARTHEST = 1e5;

    static Xy of(Point place) {
        return of(place.x(), place.y());
    }

    static Xy of(double x, double y) {
        return new Xy(round(x), round(y));
    }

    static Xy read(Fields pair) {
        double[] xy = pair.numbers(2);
        return of(xy[0], xy[1]);
    }

    static double round(double metres) {
        return Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, metres)) * 1000) / 1000.0;
    }
}
