package io.github.stbench.episodes.play;

import io.github.stbench.episodes.Action;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Optional;

/** The motions that a brain can ask for, as series of steps. Each tells whether it did all that was asked. */
record MotionPrimitives(Episode episode) {
    /** Rounding must not cost another step. */
    private static final double SLACK = 1e-6;

    /** A point this near has no direction worth facing. */
    private static final double UNDERFOOT = 0.01;

    boolean repeat(Action action, int times) {
        for (int i = 0; i < times; i++) {
            if (!episode.step(action)) {
                return false;
            }
        }
        return true;
    }

    boolean moveTo(Vec2 target, double tolerance, int maxSteps) {
        for (int taken = 0; ; taken++) {
            Optional<Action> next = towards(episode.state().base().toLocal(target), tolerance);
            if (next.isEmpty() || taken == maxSteps || !episode.step(next.get())) {
                return next.isEmpty();
            }
        }
    }

    /** Stops as soon as the gripper is fully closed or open. */
    boolean grip(double value, int maxSteps) {
        double wanted = value > 0 ? 1 : 0;
        for (int taken = 0;
                taken < maxSteps && !episode.isOver() && episode.state().gripper() != wanted;
                taken++) {
            episode.step(new Action(0, 0, 0, value));
        }
        return episode.state().gripper() == wanted;
    }

    /** Within the usual tolerance it stops on the point; with more, as soon as it is near enough. */
    private static Optional<Action> towards(Vec2 offset, double tolerance) {
        if (offset.length() > UNDERFOOT && Math.abs(offset.degrees()) > SLACK) {
            return Optional.of(new Action(0, share(offset.degrees() / Action.TURN_DEG_PER_STEP), 0, 0));
        }
        double toGo = offset.length() - (tolerance > UNDERFOOT ? tolerance : 0);
        return offset.length() > Math.max(tolerance, UNDERFOOT) + SLACK
                ? Optional.of(new Action(share(toGo / Action.METRES_PER_STEP), 0, 0, 0))
                : Optional.empty();
    }

    private static double share(double steps) {
        return Math.max(-1, Math.min(1, steps));
    }
}
