package io.github.stbench.importer.labels;

import static java.util.Comparator.comparingInt;

import io.github.stbench.importer.depth.ConnectedComponents;
import io.github.stbench.importer.depth.Quantile;
import io.github.stbench.importer.labels.ColouredPoints.Spot;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a frame's points into the things that stand apart in space. */
final class PointClusterer {
    /** Points in cubes that touch belong together. A cube is so many depth pixels wide, or else a centimetre. */
    private static final double PIXELS = 2.5;

    private record Cube(long x, long y, long z) {

        Stream<Cube> neighbours() {
            return IntStream.range(0, 27).mapToObj(i -> new Cube(x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1));
        }
    }

    private PointClusterer() {}

    static List<Spot> largest(List<Spot> spots) {
        return of(spots).stream().max(comparingInt(List::size)).orElse(List.of());
    }

    static List<List<Spot>> of(List<Spot> spots) {
        double side =
                Math.max(0.01, PIXELS * Math.sqrt(Quantile.median(spots.stream().mapToDouble(Spot::area))));
        return ConnectedComponents.of(
                spots,
                spot -> new Cube(
                        Math.round(spot.point().x() / side),
                        Math.round(spot.point().y() / side),
                        Math.round(spot.z() / side)),
                Cube::neighbours);
    }
}
