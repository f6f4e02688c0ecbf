package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.importer.depth.DepthView;
import java.util.List;

/** A small flat piece of a surface, and its normal on the side from which it was seen. */
record Surfel(Vector3 point, Vector3 normal) {
    private static final int STRIDE = 6;

    static List<Surfel> of(DepthView view) {
        return view.samples(STRIDE).stream()
                .flatMap(sample -> view.normal(sample).map(normal -> new Surfel(sample.point(), normal)).stream())
                .toList();
    }

    boolean faces(Vector3 direction, double withinDeg) {
        return normal.dot(direction) >= Math.cos(Math.toRadians(withinDeg));
    }
}
