package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Habit;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Support;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The laws by which things find their places in a town, always squared to the kerb.
 *
 * @param spots each faces the road, or on the square the way the square does
 * @param keepClear ground that must stay in sight from above
 * @param centre things are likelier near it
 */
record Parking(List<Support> spots, List<Rect> keepClear, Placement paving, Vec2 centre) {
    private static final double GAP = 0.6;
    private static final double SHARE_DRAWN_IN = 0.7;

    /** Facing the way the traffic runs, on paint of the given kinds. */
    Habit.Law atKerb(Kind... markings) {
        List<Support> options = on(List.of(markings));
        return (entity, scene, dice) -> settle(entity, options, 90, scene, dice);
    }

    /** On a pavement or the square, facing the open. */
    Habit.Law offRoad() {
        List<Support> options = on(List.of(paving.entity().kind()));
        return (entity, scene, dice) -> settle(entity, options, 0, scene, dice);
    }

    private List<Support> on(List<Kind> kinds) {
        return spots.stream()
                .filter(spot -> kinds.contains(spot.piece().entity().kind()))
                .toList();
    }

    private Optional<Placement> settle(Entity thing, List<Support> options, double turnDeg, Scene scene, Dice dice) {
        if (options.isEmpty()) {
            return Optional.empty();
        }
        Support spot = pick(options, dice);
        Rect area = spot.area();
        Rect centred = thing.at(area.centre().turned(turnDeg)).footprint();
        Vec2 out = area.centre().forward();
        Pose pose = area.centre()
                .moved(
                        dice.around(area.depth() / 2 - centred.reach(out)) / 2,
                        dice.around(area.width() / 2 - centred.reach(out.left())))
                .turned(turnDeg);
        return Optional.of(new Placement(thing, pose, Optional.of(spot.piece().entity())))
                .filter(placed -> area.contains(placed.footprint()) && hasRoom(placed.footprint(), thing, scene));
    }

    private Support pick(List<Support> options, Dice dice) {
        return Stream.generate(() -> dice.pick(options))
                .limit(dice.chance(SHARE_DRAWN_IN) ? 2 : 1)
                .min(Comparator.comparingDouble(spot -> spot.area().distance(centre)))
                .orElseThrow();
    }

    /** Nothing stands under a tree, where it could not be made out from the air. */
    private boolean hasRoom(Rect footprint, Entity thing, Scene scene) {
        Rect withGap = footprint.grown(GAP);
        return keepClear.stream().noneMatch(footprint::overlaps)
                && scene.without(thing).placements().stream()
                        .filter(other -> other.entity().role() == Role.TRACKED)
                        .noneMatch(other -> other.footprint().overlaps(withGap));
    }
}
