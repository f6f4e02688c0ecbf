package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Paints the streets, and so decides where there is parking. */
final class RoadPainter {
    private static final double LANE = 2.7;
    private static final double BAY_LENGTH = 6.7;
    private static final double LOADING_LENGTH = 13;
    private static final double CROSSING_WIDTH = 2.8;

    /** A narrower road has parking on one side only. */
    private static final double TWO_SIDED = 10;

    /** A wider road has a crossing at only some of its junctions. */
    private static final double WIDEST_CROSSED = 14;

    private final StreetPlan plan;
    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<PosedThing> paint = new ArrayList<>();
    private final List<SupportSurface> kerbside = new ArrayList<>();

    RoadPainter(StreetPlan plan, ThingFactory factory, SeededRandom random) {
        this.plan = plan;
        this.factory = factory;
        this.random = random;
        plan.streets().forEach(this::markCarriageway);
        for (Street street : plan.streets()) {
            List<FloorRect> noParking = new ArrayList<>(plan.junctionsOf(street, 0));
            noParking.addAll(crossings());
            List<FloorRect.Side> kerbs = random.shuffled(street.kerbs());
            for (FloorRect.Side kerb : street.road().width() < TWO_SIDED ? kerbs.subList(0, 1) : kerbs) {
                DividedStrip.before(kerb, 0, LANE)
                        .clearOf(noParking)
                        .forEach(stretch -> markKerbside(stretch, street.region()));
            }
        }
    }

    List<PosedThing> paint() {
        return List.copyOf(paint);
    }

    /** Parking bays and loading zones, each facing the road. */
    List<SupportSurface> kerbside() {
        return List.copyOf(kerbside);
    }

    List<FloorRect> crossings() {
        return paint.stream()
                .filter(marking -> marking.entity().kind().equals(RoadMarkingKinds.CROSSING))
                .map(PosedThing::footprint)
                .toList();
    }

    private void markCarriageway(Street street) {
        FloorRect road = street.road();
        var whole = new DividedStrip(new FloorRect(road.centre().turned(90), road.width() - 0.6, road.depth()));
        for (DividedStrip stretch : whole.clearOf(plan.junctionsOf(street, 0))) {
            double length = stretch.length();
            if (length < 4 * CROSSING_WIDTH) {
                continue;
            }
            Stream.of(stretch.part(0, CROSSING_WIDTH), stretch.part(length - CROSSING_WIDTH, length))
                    .filter(end -> plan.junctionsOf(street, 1).stream().anyMatch(end::overlaps))
                    .filter(end -> road.width() < WIDEST_CROSSED || random.chance(0.5))
                    .forEach(end -> mark(RoadMarkingKinds.CROSSING, end, RoadMarkingKinds.WHITE_PAINT));
            mark(
                    RoadMarkingKinds.CENTRE_LINE,
                    new FloorRect(stretch.area().centre(), 0.16, length - 2 * CROSSING_WIDTH),
                    RoadMarkingKinds.WHITE_PAINT);
        }
    }

    private void markKerbside(DividedStrip stretch, NamedRegion region) {
        double from = random.between(0.3, 1.5);
        while (stretch.length() - from > BAY_LENGTH) {
            boolean loading = stretch.length() - from > LOADING_LENGTH && random.chance(0.35);
            FloorRect area = stretch.part(from, from + (loading ? LOADING_LENGTH : BAY_LENGTH));
            PosedThing lines = loading
                    ? mark(RoadMarkingKinds.LOADING_ZONE, area, RoadMarkingKinds.YELLOW_PAINT)
                    : mark(RoadMarkingKinds.PARKING_BAY, area, RoadMarkingKinds.WHITE_PAINT);
            kerbside.add(new SupportSurface(lines, area, region));
            from += area.width();
        }
    }

    private PosedThing mark(SimulatedKind kind, FloorRect area, Material colour) {
        PosedThing marking = factory.covering(area, kind, colour);
        paint.add(marking);
        return marking;
    }
}
