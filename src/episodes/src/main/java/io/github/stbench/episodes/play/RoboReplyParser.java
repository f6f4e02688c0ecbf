package io.github.stbench.episodes.play;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.Briefing;
import io.github.stbench.episodes.Motion;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.world.HelperDimensions;
import java.util.List;
import java.util.Locale;

/** Reads the results of requests as the records that a Java brain gets. */
final class RoboReplyParser {
    private RoboReplyParser() {}

    /** Throws a refusal. */
    static JsonNode result(JsonNode reply) {
        if (!reply.get("ok").booleanValue()) {
            throw new RoboException(reply.get("error").textValue());
        }
        return reply.get("result");
    }

    static Briefing briefing(JsonNode info) {
        return new Briefing(
                info.get("task").textValue(),
                HelperDimensions.SHEET.spec().forAgents(),
                info.get("observation_mode").textValue().equals(ObservationMode.VISION.word()),
                info.get("max_steps").intValue(),
                areas(info.path("rooms")),
                areas(info.path("obstacles")));
    }

    static Motion motion(JsonNode result) {
        return new Motion(
                result.get("executed_steps").intValue(),
                result.get("reached").booleanValue(),
                result.has("episode"),
                observation(result));
    }

    static Observation observation(JsonNode result) {
        JsonNode state = result.get("state");
        Point base = point(state.get("robot"));
        Pose pose = new Pose(
                base.x(), base.y(), 0, state.get("robot").get("yaw_deg").doubleValue());
        return new Observation(
                pose,
                ObservationBuilder.cameraOn(pose, state.get("tilt_deg").doubleValue()),
                state.get("gripper").doubleValue(),
                state.get("holding").booleanValue(),
                state.get("contact").booleanValue(),
                Json.values(state.path("things")).map(RoboReplyParser::item).toList(),
                result.get("steps_used").intValue());
    }

    private static Observation.Item item(JsonNode thing) {
        return new Observation.Item(
                thing.get("name").textValue(),
                point(thing),
                thing.get("radius").doubleValue(),
                Observation.Where.valueOf(thing.get("where").textValue().toUpperCase(Locale.ROOT)));
    }

    private static Point point(JsonNode holder) {
        return new Point(holder.get("x").doubleValue(), holder.get("y").doubleValue());
    }

    private static List<Briefing.Area> areas(JsonNode outlines) {
        return Json.values(outlines)
                .map(outline -> new Briefing.Area(
                        outline.get("name").textValue(),
                        Json.values(outline.get("corners"))
                                .map(pair -> new Point(
                                        pair.get(0).doubleValue(), pair.get(1).doubleValue()))
                                .toList()))
                .toList();
    }
}
