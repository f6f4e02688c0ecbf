package io.github.stbench.episodes.play;

import static io.github.stbench.episodes.play.RequestParameter.Type.FLAG;
import static io.github.stbench.episodes.play.RequestParameter.Type.INTEGER;
import static io.github.stbench.episodes.play.RequestParameter.Type.NUMBER;
import static io.github.stbench.episodes.play.RequestParameter.Type.NUMBERS;
import static io.github.stbench.episodes.play.RequestParameter.Type.TEXT;
import static io.github.stbench.episodes.play.RequestParameter.argument;
import static io.github.stbench.episodes.play.RequestParameter.option;

import java.util.List;
import java.util.Locale;

/** All that a brain can ask. The dispatcher, the {@code robo} command and its manual go by this one table. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum RoboOperation {
    INFO("The task, the robot, the budget and, in state mode, the floor plan. Free."),
    OBSERVE(
            "Where the robot is and, in state mode, where the things are. Free.",
            option("image", FLAG, "also take a picture"),
            option("camera", TEXT, "front, the only one")),
    ACT(
            "Holds an action for some steps, or until the robot runs into something.",
            argument(
                    "action",
                    NUMBERS,
                    "forward, turn left, tilt up and grip, each from -1 to 1, and 0 if left out;"
                            + " at 1 a step is 0.08 m, 4.5 degrees of turn or 5 degrees of tilt"),
            option("repeat", INTEGER, "the number of steps, from 1, the default, to 50")),
    MOVE_TO(
            "Turns towards a point and drives straight at it. It avoids nothing, and stops at contact.",
            argument("pos", NUMBERS, "x and y in metres"),
            option("tol", NUMBER, "stop this far from the point, 0.01 by default; 0.6 leaves a thing within reach"),
            option("max_steps", INTEGER, "100 by default"),
            option("grip", NUMBER, "once there, close (1) or open (-1) the gripper")),
    GRIP(
            "Closes the open gripper on the nearest thing within 0.75 m and 30 degrees of straight ahead, or opens it:"
                    + " over the bin if that is as near, else over the floor 0.6 m ahead if there is room.",
            argument("value", NUMBER, "1 closes and -1 opens"),
            option("steps", INTEGER, "the most it may take, 15 by default")),
    DONE(
            "Ends the episode and has it judged. Nothing passes without it.",
            new RequestParameter("text", TEXT, true, false, "your reply to the person who asked")),
    GIVE_UP("Ends the episode as a failure.", new RequestParameter("text", TEXT, true, false, "why")),
    USAGE(
            "Adds a language model's tokens to the episode's bill.",
            argument("model", TEXT, "its id"),
            option("tokens_in", INTEGER, "all input, cached or not"),
            option("tokens_cached_in", INTEGER, "the input read from a cache"),
            option("tokens_cache_write_in", INTEGER, "the input written to a cache"),
            option("tokens_out", INTEGER, "all output"),
            option("usd", NUMBER, "what they cost; by default the list price, if it is known"));

    private final String summary;
    private final List<RequestParameter> parameters;

    RoboOperation(String summary, RequestParameter... parameters) {
        this.summary = summary;
        this.parameters = List.of(parameters);
    }

    /** As a request spells it. */
    public String op() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** As the {@code robo} command spells it. */
    public String command() {
        return op().replace('_', '-');
    }

    public String summary() {
        return summary;
    }

    public List<RequestParameter> parameters() {
        return parameters;
    }
}
