package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Station;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where a drone may come down: its nest on the square, and the drop zones. */
final class Airfield {
    private static final int ZONES = 5;
    private static final int TRIES = 1000;

    /** From a wall to the middle of a pad, whose edge is then at least 5 m from it however it is turned. */
    private static final double FROM_WALLS = 7.2;

    private static final double FROM_CROSSINGS = 2.5;
    private static final double APART = 11;
    private static final Range FROM_NEST = new Range(20, 66);
    private static final List<String> COMPASS = List.of("East", "North", "West", "South");

    /** The drone's legs. */
    private static final double RESTING_HEIGHT = 0.27;

    private final StreetPlan plan;
    private final Placement nest;
    private final List<Station> zones = new ArrayList<>();

    Airfield(StreetPlan plan, List<Rect> crossings, Inventory inventory, Dice dice) {
        this.plan = plan;
        nest = inventory
                .piece(Markings.NEST, Markings.YELLOW_PAINT)
                .at(wellInside(plan.squareFloor(), dice).turned(180 + dice.around(45)));
        for (int i = 0; i < TRIES && zones.size() < ZONES; i++) {
            Region region = dice.pick(plan.regions());
            Pose spot = wellInside(region.equals(plan.square()) ? plan.squareFloor() : region.area(), dice);
            String name = region.name() + " " + quarter(region, spot.at());
            if (isLevel(spot)
                    && crossings.stream().allMatch(crossing -> crossing.distance(spot.at()) > FROM_CROSSINGS)
                    && isApart(spot.at())
                    && zones.stream().noneMatch(zone -> zone.name().equals(name))) {
                zones.add(new Station(
                        name,
                        inventory
                                .piece(Markings.DROP_ZONE, Markings.WHITE_PAINT)
                                .at(spot),
                        spot));
            }
        }
    }

    Pose home() {
        return nest.pose().atHeight(nest.top() + RESTING_HEIGHT);
    }

    List<Station> zones() {
        return List.copyOf(zones);
    }

    List<Placement> pads() {
        return Stream.concat(Stream.of(nest), zones.stream().map(Station::piece))
                .toList();
    }

    /** The pads, each with a margin. */
    List<Rect> surroundings(double margin) {
        return pads().stream().map(pad -> pad.footprint().grown(margin)).toList();
    }

    private static Pose wellInside(Rect area, Dice dice) {
        Rect inner = area.grown(-FROM_WALLS);
        return area.centre().moved(dice.around(inner.depth() / 2), dice.around(inner.width() / 2));
    }

    /** On the square, or wholly on a road. */
    private boolean isLevel(Pose spot) {
        Size size = Markings.DROP_ZONE.size();
        return spot.z() > 0
                || plan.roads().stream().anyMatch(road -> road.contains(new Rect(spot, size.depth(), size.width())));
    }

    private boolean isApart(Vec2 spot) {
        double fromNest = spot.distance(nest.middle());
        return fromNest > FROM_NEST.min()
                && fromNest < FROM_NEST.max()
                && zones.stream().allMatch(zone -> zone.pose().at().distance(spot) > APART);
    }

    private static String quarter(Region region, Vec2 spot) {
        double bearing = spot.minus(region.area().centre().at()).degrees();
        return COMPASS.get(Math.floorMod(Math.round(bearing / 90), COMPASS.size()));
    }
}
