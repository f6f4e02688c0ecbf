package io.github.stbench.simulator.question;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.simulator.geometry.Decimals;

/** The rule that scores an answer, and its tolerances as a gold row holds them. */
public record Grading(String credit, ObjectNode tolerances) {

    /** For a distance that the robot would drive, where too much is the harmful side. */
    public static Grading distance(double resolution, Standards standards) {
        return new Grading(
                "graded",
                graded(resolution, standards.clearance())
                        .put("harm", "over")
                        .put("threshold_m", standards.threshold()));
    }

    /** For an offset, where too far away is the harmful side. */
    public static Grading offset(double resolution, Standards standards) {
        return new Grading("graded", graded(resolution, standards.clearance()).put("harm", "radial"));
    }

    /** For a place on the map, which need only be near enough to find the thing again. */
    public static Grading position(double resolution, Standards standards) {
        return new Grading(
                "graded", graded(resolution, standards.refindRadius()).putNull("harm"));
    }

    /** Makes it a catastrophe to claim room for the body where there is none. */
    public Grading withOverrunCatastrophe(int weight, Standards standards) {
        ObjectNode copy = tolerances.deepCopy();
        copy.putObject("catastrophe")
                .put("weight", weight)
                .put("rule", "over")
                .put(
                        "margin_m",
                        Math.max(
                                standards.clearance(),
                                2 * tolerances.path("resolution_m").asDouble()))
                .put("threshold_m", standards.threshold());
        return new Grading(credit, copy);
    }

    private static ObjectNode graded(double resolution, double need) {
        return Json.object().put("resolution_m", Decimals.round(resolution, 6)).put("need_m", need);
    }
}
