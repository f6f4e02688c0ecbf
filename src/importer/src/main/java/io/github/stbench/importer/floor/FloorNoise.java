package io.github.stbench.importer.floor;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.importer.depth.Quantile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * How far from its plane the depth puts the floor, by range. Nothing lower than that can be told from the floor.
 *
 * @param bounds for each half metre of depth; they never fall
 */
public record FloorNoise(List<Double> bounds) {
    private static final double BAND_M = 0.5;

    /** No depth is used beyond this, nor where the floor is rougher than {@code ROUGHEST_M}. */
    private static final double FARTHEST_M = 6;

    private static final double ROUGHEST_M = 0.08;

    /** Four standard deviations of a normal distribution, as a multiple of its median absolute value. */
    private static final double MEDIANS = 4 * 1.4826;

    private static final int LEAST_POINTS = 100;

    /** A point that is taken for floor. */
    record Residual(double depth, double height) {}

    static FloorNoise of(List<Residual> residuals) {
        Map<Integer, List<Residual>> bands = residuals.stream().collect(groupingBy(residual -> band(residual.depth)));
        List<Double> bounds = new ArrayList<>();
        double bound = 0;
        for (int band = 0; band < band(FARTHEST_M); band++) {
            List<Residual> own = bands.getOrDefault(band, List.of());
            bound = own.size() >= LEAST_POINTS
                    ? Math.max(
                            bound,
                            MEDIANS * Quantile.median(own.stream().mapToDouble(residual -> Math.abs(residual.height))))
                    : bound * (band + 1) / Math.max(1, band);
            bounds.add(bound);
        }
        double nearest = bounds.stream().filter(each -> each > 0).findFirst().orElse(0.0);
        return new FloorNoise(
                bounds.stream().map(each -> Math.max(each, nearest)).toList());
    }

    public double at(double depth) {
        return bounds.get(Math.min(band(depth), bounds.size() - 1));
    }

    /** The depth up to which floor can be told from what stands on it. */
    public double reach() {
        int usable = 0;
        while (usable < bounds.size() && bounds.get(usable) <= ROUGHEST_M) {
            usable++;
        }
        return BAND_M * usable;
    }

    private static int band(double depth) {
        return (int) (depth / BAND_M);
    }
}
