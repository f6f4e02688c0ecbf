package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.places.WorkStation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where a drone may come down: its nest on the square, and the drop zones. */
final class DroneLandingSites {
    private static final int ZONES = 5;
    private static final int TRIES = 1000;

    /** From a wall to the middle of a pad, whose edge is then at least 5 m from it however it is turned. */
    private static final double FROM_WALLS = 7.2;

    private static final double FROM_CROSSINGS = 2.5;
    private static final double APART = 11;
    private static final SamplingRange FROM_NEST = new SamplingRange(20, 66);
    private static final List<String> COMPASS = List.of("East", "North", "West", "South");

    /** The drone's legs. */
    private static final double RESTING_HEIGHT = 0.27;

    private final StreetPlan plan;
    private final PosedThing nest;
    private final List<WorkStation> zones = new ArrayList<>();

    DroneLandingSites(StreetPlan plan, List<FloorRect> crossings, ThingFactory factory, SeededRandom random) {
        this.plan = plan;
        nest = factory.piece(RoadMarkingKinds.NEST, RoadMarkingKinds.YELLOW_PAINT)
                .at(wellInside(plan.squareFloor(), random).turned(180 + random.around(45)));
        for (int i = 0; i < TRIES && zones.size() < ZONES; i++) {
            NamedRegion region = random.pick(plan.regions());
            UprightPose spot = wellInside(region.equals(plan.square()) ? plan.squareFloor() : region.area(), random);
            String name = region.name() + " " + quarter(region, spot.at());
            if (isLevel(spot)
                    && crossings.stream().allMatch(crossing -> crossing.distance(spot.at()) > FROM_CROSSINGS)
                    && isApart(spot.at())
                    && zones.stream().noneMatch(zone -> zone.name().equals(name))) {
                zones.add(new WorkStation(
                        name,
                        factory.piece(RoadMarkingKinds.DROP_ZONE, RoadMarkingKinds.WHITE_PAINT)
                                .at(spot),
                        spot));
            }
        }
    }

    UprightPose home() {
        return nest.pose().atHeight(nest.top() + RESTING_HEIGHT);
    }

    List<WorkStation> zones() {
        return List.copyOf(zones);
    }

    List<PosedThing> pads() {
        return Stream.concat(Stream.of(nest), zones.stream().map(WorkStation::piece))
                .toList();
    }

    /** The pads, each with a margin. */
    List<FloorRect> surroundings(double margin) {
        return pads().stream().map(pad -> pad.footprint().grown(margin)).toList();
    }

    private static UprightPose wellInside(FloorRect area, SeededRandom random) {
        return area.grown(-FROM_WALLS).randomPose(random);
    }

    /** On the square, or wholly on a road. */
    private boolean isLevel(UprightPose spot) {
        BoxSize size = RoadMarkingKinds.DROP_ZONE.size();
        return spot.z() > 0
                || plan.roads().stream()
                        .anyMatch(road -> road.contains(new FloorRect(spot, size.depth(), size.width())));
    }

    private boolean isApart(Vec2 spot) {
        double fromNest = spot.distance(nest.middle());
        return fromNest > FROM_NEST.min()
                && fromNest < FROM_NEST.max()
                && zones.stream().allMatch(zone -> zone.pose().at().distance(spot) > APART);
    }

    private static String quarter(NamedRegion region, Vec2 spot) {
        double bearing = spot.minus(region.area().centre().at()).degrees();
        return COMPASS.get(Math.floorMod(Math.round(bearing / 90), COMPASS.size()));
    }
}
