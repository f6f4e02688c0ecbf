package io.github.stbench.questions.asking;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.FreeDistanceByHeading;
import java.util.List;
import java.util.Optional;

/**
 * The rule that scores an answer, and its tolerances as a gold row holds them.
 *
 * @param dontCare where an item of a list is neither right nor wrong
 */
public record GoldToleranceSpec(String credit, ObjectNode tolerances, List<Circle> dontCare) {

    /** A disc on the floor. */
    public record Circle(Vec2 centre, double radius) {}

    private GoldToleranceSpec(String credit, ObjectNode tolerances) {
        this(credit, tolerances, List.of());
    }

    /** For a distance at which the robot would meet something, where too much is the harmful side. */
    public static GoldToleranceSpec distance(double resolution, RobotTolerances job) {
        return new GoldToleranceSpec(
                "graded",
                within(resolution, job.clearance()).put("harm", "over").put("threshold_m", job.shortestUsefulRun()));
    }

    /** For an offset, where too far away is the harmful side. */
    public static GoldToleranceSpec offset(double resolution, RobotTolerances job) {
        return new GoldToleranceSpec(
                "graded", within(resolution, job.clearance()).put("harm", "radial"));
    }

    /** For a place on the map, which need only be near enough to find the thing again. */
    public static GoldToleranceSpec position(double resolution, RobotTolerances job) {
        return new GoldToleranceSpec(
                "graded", within(resolution, job.refindRadius()).putNull("harm"));
    }

    /** For a length of time. */
    public static GoldToleranceSpec hours() {
        return new GoldToleranceSpec(
                "graded",
                Json.object()
                        .put("resolution_h", CreditConstants.TIME_RESOLUTION_H)
                        .put("need_h", CreditConstants.TIME_MARGIN_H));
    }

    /** For a list of places, with one resolution an item. */
    public static GoldToleranceSpec list(double matchRadius, List<Double> resolutions, List<Circle> dontCare) {
        ObjectNode tolerances = Json.object().put("match_m", Decimals.round(matchRadius, 6));
        ArrayNode each = tolerances.putArray("resolutions_m");
        resolutions.forEach(resolution -> each.add(Decimals.round(resolution, 6)));
        return new GoldToleranceSpec(
                "graded_set", tolerances.put("fp_weight", CreditConstants.FALSE_ITEM_WEIGHT), dontCare);
    }

    /** For a heading, by how much of the longest run it gives up. */
    public static GoldToleranceSpec regret(FreeDistanceByHeading runs, double resolution, RobotTolerances job) {
        return new GoldToleranceSpec(
                "regret",
                withProfile(within(resolution, job.clearance()), runs).put("threshold_m", job.shortestUsefulRun()));
    }

    /** For a heading, by the progress that a step along it makes; an unknown gold has no profile. */
    public static GoldToleranceSpec route(
            Optional<FreeDistanceByHeading> progress, double resolution, RobotTolerances job) {
        ObjectNode tolerances = within(resolution, job.clearance()).put("step_m", job.refindRadius());
        return new GoldToleranceSpec(
                "route",
                progress.map(byHeading -> withProfile(tolerances, byHeading)).orElse(tolerances));
    }

    /** Makes it a catastrophe to claim room for the body where there is none. */
    public GoldToleranceSpec withOverrunCatastrophe(int weight, RobotTolerances job) {
        return withCatastrophe(Json.object()
                .put("weight", weight)
                .put("rule", "over")
                .put("margin_m", margin(tolerances.path("resolution_m").asDouble(), job))
                .put("threshold_m", job.shortestUsefulRun()));
    }

    /** Makes it a catastrophe to leave any of these places out of a list. */
    public GoldToleranceSpec withMissCatastrophe(int weight, List<Vec2> critical, RobotTolerances job) {
        double coarsest = Json.values(tolerances.path("resolutions_m"))
                .mapToDouble(JsonNode::asDouble)
                .max()
                .orElse(0);
        ObjectNode rule =
                Json.object().put("weight", weight).put("rule", "miss").put("margin_m", margin(coarsest, job));
        ArrayNode places = rule.putArray("critical");
        critical.forEach(place -> places.add(Json.array(place.x(), place.y())));
        return withCatastrophe(rule);
    }

    private GoldToleranceSpec withCatastrophe(ObjectNode rule) {
        return new GoldToleranceSpec(credit, tolerances.deepCopy().set("catastrophe", rule), dontCare);
    }

    private static double margin(double resolution, RobotTolerances job) {
        return Math.max(job.clearance(), 2 * resolution);
    }

    private static ObjectNode within(double resolution, double need) {
        return Json.object().put("resolution_m", Decimals.round(resolution, 6)).put("need_m", need);
    }

    private static ObjectNode withProfile(ObjectNode tolerances, FreeDistanceByHeading byHeading) {
        ArrayNode profile = tolerances.put("step_deg", 1).putArray("profile_m");
        byHeading.values().forEach(value -> profile.add(value.orElse(null)));
        return tolerances;
    }
}
