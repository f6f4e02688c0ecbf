package io.github.stbench.episodes.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.Robo;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

record MotionHandler(Episode episode, MotionPrimitives motions) {
    private static final int GRIP_STEPS = 15;
    private static final int MOST_STEPS = 100_000;
    private static final int FARTHEST = 1000;

    ObjectNode act(RoboRequest request) {
        int size = TaskInfoReply.ACTIONS.names().size();
        double[] values = Arrays.copyOf(request.numbers("action", 1, size, 1), size);
        int repeat = request.integer("repeat", 1, 1, Robo.MAX_REPEAT);
        return motion(() -> motions.repeat(new Action(values[0], values[1], values[2], values[3]), repeat));
    }

    /** A third coordinate is taken and ignored: the base stays on the floor. */
    ObjectNode moveTo(RoboRequest request) {
        double[] pos = request.numbers("pos", 2, 3, FARTHEST);
        Vec2 target = new Vec2(pos[0], pos[1]);
        double tolerance = request.number("tol", 0.01, 0, FARTHEST);
        int maxSteps = request.integer("max_steps", 100, 1, MOST_STEPS);
        double grip = request.number("grip", 0, -1, 1);
        return motion(() ->
                        motions.moveTo(target, tolerance, maxSteps) && (grip == 0 || motions.grip(grip, GRIP_STEPS)))
                .put("distance", Decimals.round(episode.state().base().at().distance(target), 3));
    }

    ObjectNode grip(RoboRequest request) {
        double value = request.number("value", 0, -1, 1);
        request.require("value", value != 0, "above 0 to close or below 0 to open");
        int steps = request.integer("steps", GRIP_STEPS, 1, MOST_STEPS);
        return motion(() -> motions.grip(value, steps));
    }

    private ObjectNode motion(BooleanSupplier motion) {
        int before = episode.steps();
        boolean reached = motion.getAsBoolean();
        return Json.objectOf(ObserveReply.of(episode))
                .put("executed_steps", episode.steps() - before)
                .put("reached", reached);
    }
}
