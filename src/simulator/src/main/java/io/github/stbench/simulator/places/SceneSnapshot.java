package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.FloorRect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where everything is at one instant. */
public record SceneSnapshot(List<PosedThing> placements) {
    /** Things stand this far into a rug rather than collide with it. */
    private static final double PILE = 0.011;

    private static final double ELBOW_ROOM = 0.02;

    public SceneSnapshot {
        placements = List.copyOf(placements);
    }

    /** With the thing added, or moved if it was elsewhere. */
    public SceneSnapshot with(PosedThing placement) {
        return new SceneSnapshot(Stream.concat(without(placement.entity()).placements.stream(), Stream.of(placement))
                .toList());
    }

    public Optional<PosedThing> placeOf(SimulatedThing entity) {
        return placements.stream()
                .filter(thing -> thing.entity().id() == entity.id())
                .findFirst();
    }

    public SceneSnapshot without(SimulatedThing entity) {
        return new SceneSnapshot(placements.stream()
                .filter(other -> other.entity().id() != entity.id())
                .toList());
    }

    /** Whether the thing would touch nothing but what it stands on. */
    public boolean hasRoomFor(PosedThing placement) {
        FloorRect needed = placement.footprint().grown(ELBOW_ROOM);
        int support = placement.on().map(SimulatedThing::id).orElse(0);
        return placements.stream()
                .filter(other -> other.entity().id() != placement.entity().id()
                        && other.entity().id() != support)
                .filter(other -> other.reachesInto(placement.bottom() + PILE, placement.top()))
                .noneMatch(other -> other.footprint().overlaps(needed));
    }
}
