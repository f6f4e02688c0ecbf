package io.github.stbench.simulator.places;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Rect;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of a piece of furniture on which things can be put; the centre of {@code area} is at its height. */
public record Support(Placement piece, Rect area, Region region) {
    private static final int TRIES = 16;

    /** A free spot for the thing, if a few tries find one. */
    public Optional<Placement> spotFor(Entity thing, Scene scene, Dice dice) {
        return Stream.generate(() -> area.centre()
                        .moved(dice.around(area.depth() / 2), dice.around(area.width() / 2))
                        .turned(dice.around(70)))
                .limit(TRIES)
                .map(pose -> new Placement(thing, pose, Optional.of(piece.entity())))
                .filter(spot -> area.contains(spot.footprint()) && scene.hasRoomFor(spot))
                .findFirst();
    }

    public boolean carries(Placement thing) {
        return thing.on().filter(piece.entity()::equals).isPresent();
    }
}
