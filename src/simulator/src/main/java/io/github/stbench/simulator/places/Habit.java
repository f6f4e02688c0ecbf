package io.github.stbench.simulator.places;

import io.github.stbench.questions.chance.Dice;
import java.util.Optional;

/**
 * Where a movable thing tends to be. One law places it at first and after every move, so no task's world is special.
 *
 * @param halfLifeS the time after which it has moved with even odds
 */
public record Habit(Entity entity, double halfLifeS, Law law) {

    /** Proposes a place among the other things, or none if this try found no room. */
    @FunctionalInterface
    public interface Law {
        Optional<Placement> propose(Entity entity, Scene scene, Dice dice);
    }

    private static final int TRIES = 40;

    /** The scene with the thing placed anew, or unchanged if there is no room for it. */
    Scene place(Scene scene, Dice dice) {
        for (int i = 0; i < TRIES; i++) {
            Optional<Placement> spot = law.propose(entity, scene, dice);
            if (spot.isPresent()) {
                return scene.with(spot.get());
            }
        }
        return scene;
    }

    boolean movesWithin(double seconds, Dice dice) {
        return dice.chance(1 - StrictMath.pow(2, -seconds / halfLifeS));
    }
}
