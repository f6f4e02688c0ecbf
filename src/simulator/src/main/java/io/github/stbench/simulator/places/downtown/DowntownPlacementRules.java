package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.places.SupportSurface;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rules for placing movable things in a town, always squared to the kerb.
 *
 * @param spots each faces the road, or on the square the way the square does
 * @param keepClear ground that must stay in sight from above
 * @param centre things are likelier near it
 */
record DowntownPlacementRules(List<SupportSurface> spots, List<FloorRect> keepClear, PosedThing paving, Vec2 centre) {
    private static final double GAP = 0.6;
    private static final double SHARE_DRAWN_IN = 0.7;

    /** Facing the way the traffic runs, on paint of the given kinds. */
    PlacementHabit.Law atKerb(SimulatedKind... markings) {
        List<SupportSurface> options = on(List.of(markings));
        return (entity, scene, random) -> settle(entity, options, 90, scene, random);
    }

    /** On a pavement or the square, facing the open. */
    PlacementHabit.Law offRoad() {
        List<SupportSurface> options = on(List.of(paving.entity().kind()));
        return (entity, scene, random) -> settle(entity, options, 0, scene, random);
    }

    private List<SupportSurface> on(List<SimulatedKind> kinds) {
        return spots.stream()
                .filter(spot -> kinds.contains(spot.piece().entity().kind()))
                .toList();
    }

    private Optional<PosedThing> settle(
            SimulatedThing thing,
            List<SupportSurface> options,
            double turnDeg,
            SceneSnapshot scene,
            SeededRandom random) {
        if (options.isEmpty()) {
            return Optional.empty();
        }
        SupportSurface spot = pick(options, random);
        FloorRect area = spot.area();
        FloorRect centred = thing.at(area.centre().turned(turnDeg)).footprint();
        Vec2 out = area.centre().forward();
        UprightPose pose = area.centre()
                .moved(
                        random.around(area.depth() / 2 - centred.reach(out)) / 2,
                        random.around(area.width() / 2 - centred.reach(out.left())))
                .turned(turnDeg);
        return Optional.of(spot.put(thing, pose))
                .filter(placed -> area.contains(placed.footprint()) && hasRoom(placed.footprint(), thing, scene));
    }

    private SupportSurface pick(List<SupportSurface> options, SeededRandom random) {
        return Stream.generate(() -> random.pick(options))
                .limit(random.chance(SHARE_DRAWN_IN) ? 2 : 1)
                .min(Comparator.comparingDouble(spot -> spot.area().distance(centre)))
                .orElseThrow();
    }

    /** Nothing stands under a tree, where it could not be made out from the air. */
    private boolean hasRoom(FloorRect footprint, SimulatedThing thing, SceneSnapshot scene) {
        FloorRect withGap = footprint.grown(GAP);
        return keepClear.stream().noneMatch(footprint::overlaps)
                && scene.without(thing).placements().stream()
                        .filter(other -> other.entity().role() == ThingMobility.TRACKED)
                        .noneMatch(other -> other.footprint().overlaps(withGap));
    }
}
