package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.RoutePlanner;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs errands through {@link Robo}, along routes planned on what a brain knows.
 *
 * @param planner asked anew for each errand, since things get moved
 */
record ErrandDriver(Robo robo, Supplier<RoutePlanner> planner) {
    private static final int LONGEST_LEG = 1000;
    private static final int TILT_STEPS = 7;

    /** No route is known, or the one taken was blocked. */
    static final class Stuck extends Exception {
        Stuck(String message) {
            super(message);
        }
    }

    /** Onto a point, or next to it if something stands there. */
    void goTo(Vec2 point) throws Stuck {
        RoutePlanner.From here = here();
        follow(here.to(point).or(() -> here.toReach(point)));
    }

    /** To an arm's length from a point, facing it. */
    void approach(Vec2 point) throws Stuck {
        follow(here().toReach(point));
        robo.moveTo(point.toPoint(), HelperDimensions.REACH, LONGEST_LEG);
    }

    void inspect(Vec2 thing) throws Stuck {
        approach(thing);
        lookingDown(robo::observe);
    }

    void pickUp(Vec2 thing) throws Stuck {
        approach(thing);
        if (!lookingDown(() -> robo.grip(1)).observation().holding()) {
            throw new Stuck("I could not pick it up.");
        }
    }

    void carry(Vec2 thing, Vec2 destination) throws Stuck {
        pickUp(thing);
        approach(destination);
        if (!lookingDown(() -> robo.grip(-1)).reached()) {
            throw new Stuck("There is no room to put it down.");
        }
    }

    /** At its usual tilt the camera does not show the floor within reach. */
    private <T> T lookingDown(Supplier<T> work) {
        robo.act(new Action(0, 0, -1, 0), TILT_STEPS);
        T result = work.get();
        robo.act(new Action(0, 0, 1, 0), TILT_STEPS);
        return result;
    }

    private RoutePlanner.From here() {
        Vec2 at = Vec2.of(robo.observe().pose().position());
        return planner.get().from(at);
    }

    private void follow(Optional<RoutePlanner.Route> route) throws Stuck {
        for (Vec2 corner :
                route.orElseThrow(() -> new Stuck("I know no way there.")).corners()) {
            if (!robo.moveTo(corner.toPoint(), 0, LONGEST_LEG).reached()) {
                throw new Stuck("Something is in the way.");
            }
        }
    }
}
