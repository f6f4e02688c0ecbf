package io.github.stbench.importer.labels;

import io.github.stbench.importer.labels.ColouredPoints.Spot;
import java.awt.image.BufferedImage;
import java.util.List;

/** How to tell a thing's points from those of the surface that it is on. */
sealed interface ThingPointSelector {
    /** Depth cannot tell anything lower than this from the surface. */
    double LIFT_M = 0.015;

    /** Those of some spots that are the thing's, given the surface's height and some spots of it. */
    List<Spot> pick(List<Spot> spots, double surfaceZ, List<Spot> surface, ColouredPoints view);

    /** Whether some spots are nothing but more of the surface. */
    boolean isBare(List<Spot> spots, double surfaceZ, List<Spot> surface, ColouredPoints view);

    /** It stands out of the surface. */
    record Raised() implements ThingPointSelector {
        @Override
        public List<Spot> pick(List<Spot> spots, double surfaceZ, List<Spot> surface, ColouredPoints view) {
            return PointClusterer.largest(
                    spots.stream().filter(spot -> spot.z() > surfaceZ + LIFT_M).toList());
        }

        @Override
        public boolean isBare(List<Spot> spots, double surfaceZ, List<Spot> surface, ColouredPoints view) {
            return spots.stream().allMatch(spot -> spot.z() <= surfaceZ + LIFT_M);
        }
    }

    /** It lies flat, as a magazine does, and differs from the surface in colour. */
    record Flat(ExposureFreeColour tint) implements ThingPointSelector {
        /** Any less, and a bare surface could pass for the thing. */
        static final double LEAST_CONTRAST = 0.04;

        @Override
        public List<Spot> pick(List<Spot> spots, double surfaceZ, List<Spot> surface, ColouredPoints view) {
            BufferedImage picture = view.picture().get();
            ExposureFreeColour around = ExposureFreeColour.median(picture, surface);
            return around.distance(tint) < LEAST_CONTRAST
                    ? List.of()
                    : PointClusterer.largest(spots.stream()
                            .filter(spot -> Math.abs(spot.z() - surfaceZ) <= 2 * LIFT_M)
                            .filter(spot -> ExposureFreeColour.at(picture, spot).distance(tint)
                                    < ExposureFreeColour.at(picture, spot).distance(around) / 2)
                            .toList());
        }

        @Override
        public boolean isBare(List<Spot> spots, double surfaceZ, List<Spot> surface, ColouredPoints view) {
            BufferedImage picture = view.picture().get();
            ExposureFreeColour here = ExposureFreeColour.median(picture, spots);
            return here.distance(ExposureFreeColour.median(picture, surface)) < here.distance(tint) / 2;
        }
    }
}
