package io.github.stbench.episodes.world;

import static java.util.Comparator.comparingDouble;

import io.github.stbench.episodes.world.WorldState.Belongings;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.PosedThing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What closing and opening the gripper does to the props. */
record Gripper(StartingWorld world) {
    private static final double SHOULDER_HEIGHT = 0.9;

    Belongings close(UprightPose base, Belongings things) {
        Optional<MovableProp> nearest = things.standing().stream()
                .filter(prop -> prop.isPortable() && reaches(base, prop.placement()))
                .min(comparingDouble(prop -> prop.at().distance(base.at())));
        return things.held().isPresent() || nearest.isEmpty()
                ? things
                : new Belongings(
                        things.standing().stream()
                                .filter(prop -> !prop.equals(nearest.get()))
                                .toList(),
                        nearest,
                        things.binned());
    }

    /** Keeps hold where there is neither a bin nor room on the floor. */
    Belongings open(UprightPose base, Belongings things) {
        MovableProp held = things.held().orElseThrow();
        Optional<MovableProp> bin = things.onFloor(MovableProp.BIN).filter(found -> reaches(base, found.placement()));
        if (bin.isPresent()) {
            int below = things.binned().size();
            UprightPose inside =
                    bin.get().placement().pose().turned(25.0 * below).atHeight(0.03 + 0.16 * below);
            return new Belongings(things.standing(), Optional.empty(), plus(things.binned(), held.movedTo(inside)));
        }
        MovableProp dropped = held.movedTo(base.moved(HelperDimensions.ARM, 0));
        boolean hasRoom = Stream.concat(
                        world.obstacles().stream(), things.standing().stream().map(MovableProp::placement))
                .noneMatch(
                        other -> other.footprint().overlaps(dropped.placement().footprint()));
        return hasRoom && reaches(base, dropped.placement())
                ? new Belongings(plus(things.standing(), dropped), Optional.empty(), things.binned())
                : things;
    }

    private boolean reaches(UprightPose base, PosedThing thing) {
        Vec2 offset = base.toLocal(thing.middle());
        return offset.length() <= HelperDimensions.REACH
                && Math.abs(offset.degrees()) <= HelperDimensions.REACH_DEG
                && world.isOpenBetween(
                        base.at().atHeight(SHOULDER_HEIGHT), thing.middle().atHeight(thing.top()));
    }

    private static List<MovableProp> plus(List<MovableProp> props, MovableProp another) {
        return Stream.concat(props.stream(), Stream.of(another)).toList();
    }
}
