package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.DepthView.DepthPoint;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the floor anew in each frame. A pose that is off by a degree lifts the floor by more than most robots can climb.
 *
 * @param asPosed the floor's noise around z = 0
 * @param asFitted its noise around each frame's own plane
 */
public record PerFrameFloorFitter(FloorNoise asPosed, FloorNoise asFitted) {
    private static final int STRIDE = 4;
    private static final double LEVEL_COSINE = Math.cos(Math.toRadians(30));
    private static final double NEAR_THE_FLOOR_M = 0.1;
    private static final double LEAST_WINDOW_M = 0.01;
    private static final int LEAST_POINTS = 60;

    /** The floor as one frame shows it. */
    public record Fit(Plane plane, FloorNoise noise) {}

    /** Measures the noise in some frames, whose poses are on the map. */
    public static PerFrameFloorFitter measure(List<DepthView> views) {
        List<List<DepthPoint>> floors =
                views.parallelStream().map(PerFrameFloorFitter::nearTheFloor).toList();
        FloorNoise asPosed = FloorNoise.of(
                floors.stream().flatMap(floor -> residuals(floor, Plane.GROUND)).toList());
        return new PerFrameFloorFitter(
                asPosed,
                FloorNoise.of(floors.stream()
                        .flatMap(floor -> plane(floor, asPosed).stream().flatMap(plane -> residuals(floor, plane)))
                        .toList()));
    }

    public Fit fit(DepthView view) {
        return plane(nearTheFloor(view), asPosed)
                .map(plane -> new Fit(plane, asFitted))
                .orElse(new Fit(Plane.GROUND, asPosed));
    }

    private static List<DepthPoint> nearTheFloor(DepthView view) {
        return view.samples(STRIDE).stream()
                .filter(sample -> Math.abs(sample.point().z()) <= NEAR_THE_FLOOR_M)
                .filter(sample -> view.normal(sample)
                        .filter(normal -> normal.z() >= LEVEL_COSINE)
                        .isPresent())
                .toList();
    }

    /** It starts no farther from z = 0 than the poses are known to be off, so a thick mat is not taken for floor. */
    private static Optional<Plane> plane(List<DepthPoint> floor, FloorNoise asPosed) {
        Plane plane = Plane.GROUND;
        for (double narrowing : List.of(1.0, 0.5, 0.3)) {
            Plane last = plane;
            List<Vector3> near = floor.stream()
                    .filter(sample -> Math.abs(last.heightOf(sample.point()))
                            <= Math.max(LEAST_WINDOW_M, narrowing * asPosed.at(sample.depth())))
                    .map(DepthPoint::point)
                    .toList();
            if (near.size() < LEAST_POINTS) {
                return Optional.empty();
            }
            plane = Plane.fit(near);
        }
        return Optional.of(plane);
    }

    private static Stream<FloorNoise.Residual> residuals(List<DepthPoint> floor, Plane plane) {
        return floor.stream().map(sample -> new FloorNoise.Residual(sample.depth(), plane.heightOf(sample.point())));
    }
}
