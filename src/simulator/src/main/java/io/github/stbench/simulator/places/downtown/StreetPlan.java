package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.simulator.places.Region;
import java.util.List;
import java.util.stream.Stream;

/**
 * The open ground of a town.
 *
 * @param streets the high street first
 * @param square its centre faces away from the street that it opens on
 * @param pavementWidth the same in every street
 */
record StreetPlan(List<Street> streets, Region square, double pavementWidth) {
    static final double KERB_HEIGHT = 0.15;

    List<Region> regions() {
        return Stream.concat(streets.stream().map(Street::region), Stream.of(square))
                .toList();
    }

    List<Rect> openGround() {
        return regions().stream().map(Region::area).toList();
    }

    List<Rect> roads() {
        return streets.stream().map(Street::road).toList();
    }

    /** What the other streets take up, and a margin: a street's own paint and parking stop short of these. */
    List<Rect> junctionsOf(Street street, double margin) {
        return streets.stream()
                .filter(other -> !other.equals(street))
                .map(other -> other.area().grown(margin))
                .toList();
    }

    /** The unbroken stretches of a street's pavements, each facing the road. */
    List<Rect> pavementsOf(Street street) {
        return street.area().sides().stream()
                .map(side ->
                        new Strip(Rect.ahead(side.middle().atHeight(KERB_HEIGHT), 0, pavementWidth, side.length())))
                .flatMap(strip -> strip.clearOf(roads()).stream())
                .map(Strip::area)
                .filter(pavement -> pavement.width() > 2 * pavementWidth)
                .toList();
    }

    Rect squareFloor() {
        Rect area = square.area();
        return new Rect(area.centre().atHeight(KERB_HEIGHT), area.depth(), area.width());
    }

    /** Where people walk. */
    List<Rect> paved() {
        return Stream.concat(streets.stream().flatMap(street -> pavementsOf(street).stream()), Stream.of(squareFloor()))
                .toList();
    }
}
