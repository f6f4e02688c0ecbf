package io.github.stbench.simulator.places;

import io.github.stbench.questions.random.SeededRandom;
import java.util.Optional;

/**
 * Where a movable thing tends to be. One rule places it at first and after every move, so no task's world is special.
 *
 * @param halfLifeS the time after which it has moved with even odds
 */
public record PlacementHabit(SimulatedThing entity, double halfLifeS, Law law) {

    /** Proposes a place among the other things, or none if this try found no room. */
    @FunctionalInterface
    public interface Law {
        Optional<PosedThing> propose(SimulatedThing entity, Scene scene, SeededRandom random);

        /** Follows the first law with the given chance, else the other. */
        static Law either(double chance, Law one, Law other) {
            return (entity, scene, random) -> (random.chance(chance) ? one : other).propose(entity, scene, random);
        }
    }

    private static final int TRIES = 40;

    /** The scene with the thing placed anew, or unchanged if there is no room for it. */
    Scene place(Scene scene, SeededRandom random) {
        for (int i = 0; i < TRIES; i++) {
            Optional<PosedThing> spot = law.propose(entity, scene, random);
            if (spot.isPresent()) {
                return scene.with(spot.get());
            }
        }
        return scene;
    }

    boolean movesWithin(double seconds, SeededRandom random) {
        return random.chance(1 - StrictMath.pow(2, -seconds / halfLifeS));
    }
}
