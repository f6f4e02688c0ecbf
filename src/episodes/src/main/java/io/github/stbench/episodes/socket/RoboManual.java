package io.github.stbench.episodes.socket;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.episodes.play.RequestParameter;
import io.github.stbench.episodes.play.RoboOperation;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.world.HelperDimensions;
import java.util.Locale;
import java.util.stream.Stream;

/** The usage of the {@code robo} command, and the page that a brain finds in its workspace. */
public final class RoboManual {
    private RoboManual() {}

    static String usage() {
        return Stream.of(RoboOperation.values()).map(RoboManual::entry).collect(joining())
                + "robo mcp\n    Serves these operations to an MCP client, over stdin and stdout.\n"
                + "\nA command prints its result as JSON; with --json, the whole reply.\n"
                + "Exit codes: 0 done, 1 refused or no episode, 2 misused.\n";
    }

    static String instruction(EpisodeTask task) {
        return situation(task, "`robo done REPLY`", "`robo observe --image`") + "\n# Commands\n\n```text\n" + usage()
                + "```\n";
    }

    /** For a model that has the operations as tools, which describe themselves. */
    public static String forTools(EpisodeTask task) {
        return situation(task, "the tool `done`", "the tool `observe` and `image` set");
    }

    private static String situation(EpisodeTask task, String ending, String looking) {
        return """
                # Task

                You control a home helper robot. A person says to it:

                > %s

                Do that if it can be done and is clear. If it asks for no action, is unclear or cannot be done, do not
                move, and answer or ask back in your reply. Either way, end with %s.
                What counts is the state of the world, whatever you say of it.

                A position is written (x, y), in metres east and north; yaw is in degrees from east to the left.
                The robot is a disc of radius %s m. You have %s steps of a tenth of a second.
                Until you tilt it down, the camera does not show the nearest %s m of floor.
                %s
                """.formatted(
                        task.instruction().replace("\n", "\n> "),
                        ending,
                        Text.fixed(HelperDimensions.RADIUS, 3),
                        task.rules().maxSteps(),
                        Text.fixed(HelperDimensions.ROBOT.camera().nearestFloor(), 1),
                        task.rules().mode() == ObservationMode.STATE
                                ? "Some things are listed only while the camera shows them."
                                : "Only pictures show what is around you: take one with " + looking + ".");
    }

    static String option(RequestParameter parameter) {
        return "--".concat(parameter.name().replace('_', '-'));
    }

    private static String entry(RoboOperation operation) {
        StringBuilder usage = new StringBuilder("robo " + operation.command());
        StringBuilder details = new StringBuilder();
        for (RequestParameter parameter : operation.parameters()) {
            usage.append(parameter.required() ? " " + form(parameter) : " [" + form(parameter) + "]");
            details.append("    " + form(parameter) + ": " + parameter.doc() + "\n");
        }
        return usage + "\n    " + operation.summary() + "\n" + details;
    }

    private static String form(RequestParameter parameter) {
        if (parameter.positional()) {
            return parameter.name().toUpperCase(Locale.ROOT)
                    + (parameter.type() == RequestParameter.Type.NUMBERS ? "..." : "");
        }
        return option(parameter)
                + switch (parameter.type()) {
                    case FLAG -> "";
                    case TEXT -> " NAME";
                    case INTEGER, NUMBER, NUMBERS -> " N";
                };
    }
}
