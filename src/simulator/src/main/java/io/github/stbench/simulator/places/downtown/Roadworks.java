package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Support;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Paints the streets, and so decides where there is parking. */
final class Roadworks {
    private static final double LANE = 2.7;
    private static final double BAY_LENGTH = 6.7;
    private static final double LOADING_LENGTH = 13;
    private static final double CROSSING_WIDTH = 2.8;

    /** A narrower road has parking on one side only. */
    private static final double TWO_SIDED = 10;

    /** A wider road has a crossing at only some of its junctions. */
    private static final double WIDEST_CROSSED = 14;

    private final StreetPlan plan;
    private final Inventory inventory;
    private final Dice dice;
    private final List<Placement> paint = new ArrayList<>();
    private final List<Support> kerbside = new ArrayList<>();

    Roadworks(StreetPlan plan, Inventory inventory, Dice dice) {
        this.plan = plan;
        this.inventory = inventory;
        this.dice = dice;
        plan.streets().forEach(this::markCarriageway);
        for (Street street : plan.streets()) {
            List<Rect> noParking = new ArrayList<>(plan.junctionsOf(street, 0));
            noParking.addAll(crossings());
            List<Rect.Side> kerbs = dice.shuffled(street.kerbs());
            for (Rect.Side kerb : street.road().width() < TWO_SIDED ? kerbs.subList(0, 1) : kerbs) {
                Strip.before(kerb, 0, LANE)
                        .clearOf(noParking)
                        .forEach(stretch -> markKerbside(stretch, street.region()));
            }
        }
    }

    List<Placement> paint() {
        return List.copyOf(paint);
    }

    /** Parking bays and loading zones, each facing the road. */
    List<Support> kerbside() {
        return List.copyOf(kerbside);
    }

    List<Rect> crossings() {
        return paint.stream()
                .filter(marking -> marking.entity().kind().equals(Markings.CROSSING))
                .map(Placement::footprint)
                .toList();
    }

    private void markCarriageway(Street street) {
        Rect road = street.road();
        Strip whole = new Strip(new Rect(road.centre().turned(90), road.width() - 0.6, road.depth()));
        for (Strip stretch : whole.clearOf(plan.junctionsOf(street, 0))) {
            double length = stretch.length();
            if (length < 4 * CROSSING_WIDTH) {
                continue;
            }
            Stream.of(stretch.part(0, CROSSING_WIDTH), stretch.part(length - CROSSING_WIDTH, length))
                    .filter(end -> plan.junctionsOf(street, 1).stream().anyMatch(end::overlaps))
                    .filter(end -> road.width() < WIDEST_CROSSED || dice.chance(0.5))
                    .forEach(end -> mark(Markings.CROSSING, end, Markings.WHITE_PAINT));
            mark(
                    Markings.CENTRE_LINE,
                    new Rect(stretch.area().centre(), 0.16, length - 2 * CROSSING_WIDTH),
                    Markings.WHITE_PAINT);
        }
    }

    private void markKerbside(Strip stretch, Region region) {
        double from = dice.between(0.3, 1.5);
        while (stretch.length() - from > BAY_LENGTH) {
            boolean loading = stretch.length() - from > LOADING_LENGTH && dice.chance(0.35);
            Rect area = stretch.part(from, from + (loading ? LOADING_LENGTH : BAY_LENGTH));
            Placement lines = loading
                    ? mark(Markings.LOADING_ZONE, area, Markings.YELLOW_PAINT)
                    : mark(Markings.PARKING_BAY, area, Markings.WHITE_PAINT);
            kerbside.add(new Support(lines, area, region));
            from += area.width();
        }
    }

    private Placement mark(Kind kind, Rect area, Material colour) {
        Placement marking = inventory
                .piece(kind, new Size(area.depth(), area.width(), kind.size().height()), colour)
                .at(area.centre());
        paint.add(marking);
        return marking;
    }
}
