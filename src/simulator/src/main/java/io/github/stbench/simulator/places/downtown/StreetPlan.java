package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.simulator.places.NamedRegion;
import java.util.List;
import java.util.stream.Stream;

/**
 * The open ground of a town.
 *
 * @param streets the high street first
 * @param square its centre faces away from the street that it opens on
 * @param pavementWidth the same in every street
 */
record StreetPlan(List<Street> streets, NamedRegion square, double pavementWidth) {
    static final double KERB_HEIGHT = 0.15;

    List<NamedRegion> regions() {
        return Stream.concat(streets.stream().map(Street::region), Stream.of(square))
                .toList();
    }

    List<FloorRect> openGround() {
        return regions().stream().map(NamedRegion::area).toList();
    }

    List<FloorRect> roads() {
        return streets.stream().map(Street::road).toList();
    }

    /** What the other streets take up, and a margin: a street's own paint and parking stop short of these. */
    List<FloorRect> junctionsOf(Street street, double margin) {
        return streets.stream()
                .filter(other -> !other.equals(street))
                .map(other -> other.area().grown(margin))
                .toList();
    }

    /** The unbroken stretches of a street's pavements, each facing the road. */
    List<FloorRect> pavementsOf(Street street) {
        return street.area().sides().stream()
                .map(side -> new DividedStrip(
                        FloorRect.ahead(side.middle().atHeight(KERB_HEIGHT), 0, pavementWidth, side.length())))
                .flatMap(strip -> strip.clearOf(roads()).stream())
                .map(DividedStrip::area)
                .filter(pavement -> pavement.width() > 2 * pavementWidth)
                .toList();
    }

    FloorRect squareFloor() {
        return square.area().atHeight(KERB_HEIGHT);
    }

    /** Where people walk. */
    List<FloorRect> paved() {
        return Stream.concat(streets.stream().flatMap(street -> pavementsOf(street).stream()), Stream.of(squareFloor()))
                .toList();
    }
}
