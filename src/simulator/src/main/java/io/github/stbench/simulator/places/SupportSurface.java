package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of a piece of furniture on which things can be put; the centre of {@code area} is at its height. */
public record SupportSurface(PosedThing piece, FloorRect area, NamedRegion region) {
    private static final int TRIES = 16;

    /** A free spot for the thing, if a few tries find one. */
    public Optional<PosedThing> spotFor(SimulatedThing thing, SceneSnapshot scene, SeededRandom random) {
        return Stream.generate(() -> area.randomPose(random).turned(random.around(70)))
                .limit(TRIES)
                .map(pose -> put(thing, pose))
                .filter(spot -> area.contains(spot.footprint()) && scene.hasRoomFor(spot))
                .findFirst();
    }

    public PosedThing put(SimulatedThing thing, UprightPose pose) {
        return new PosedThing(thing, pose, Optional.of(piece.entity()));
    }

    public boolean carries(PosedThing thing) {
        return thing.on().filter(piece.entity()::equals).isPresent();
    }
}
