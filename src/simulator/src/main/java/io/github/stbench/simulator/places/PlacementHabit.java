package io.github.stbench.simulator.places;

import io.github.stbench.questions.random.SeededRandom;
import java.util.Optional;
import java.util.function.Predicate;

/** Where a movable thing may be. One law places it at first and after every move. */
public record PlacementHabit(SimulatedThing entity, Law law) {

    /** Proposes a place among the other things, or none if this try found no room. */
    @FunctionalInterface
    public interface Law {
        Optional<PosedThing> propose(SimulatedThing entity, SceneSnapshot scene, SeededRandom random);

        /** Follows the first law with the given chance, else the other. */
        static Law either(double chance, Law one, Law other) {
            return (entity, scene, random) -> (random.chance(chance) ? one : other).propose(entity, scene, random);
        }
    }

    private static final int TRIES = 40;

    /** The scene with the thing placed anew, or unchanged if there is no room for it. */
    SceneSnapshot place(SceneSnapshot scene, SeededRandom random) {
        return spot(scene, anywhere -> true, random).map(scene::with).orElse(scene);
    }

    /** A place that the law allows and that suits, if some tries find one. */
    public Optional<PosedThing> spot(SceneSnapshot scene, Predicate<PosedThing> suits, SeededRandom random) {
        for (int i = 0; i < TRIES; i++) {
            Optional<PosedThing> spot = law.propose(entity, scene, random).filter(suits);
            if (spot.isPresent()) {
                return spot;
            }
        }
        return Optional.empty();
    }
}
