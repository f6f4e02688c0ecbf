package io.github.stbench.core.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.json.Fields;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One row of {@code pose.jsonl}.
 *
 * @param k in the shift's numbering, as is the status's task
 * @param row the row itself, whose values go on the wire unchanged
 */
public record Keyframe(int k, Pose pose, Camera camera, Status status, Optional<String> subgoal, Fields row) {

    public static Keyframe read(Fields row, Lens lens) {
        double[] base = row.get("pose").get("pos").numbers(3);
        double[] eye = row.get("camera").get("pos").numbers(3);
        // The camera's own rotation has no heading when it looks straight down.
        double yaw = row.get("pose").get("yaw_deg").number();
        return new Keyframe(
                row.get("k").integer(),
                new Pose(base[0], base[1], base[2], yaw),
                new Camera(
                        lens,
                        new Vector3(eye[0], eye[1], eye[2]),
                        yaw,
                        row.get("camera").get("pitch_deg").number()),
                status(row.get("status")),
                row.find("subgoal").map(Fields::text),
                row);
    }

    private static Status status(Fields status) {
        Map<String, Object> readings = new HashMap<>();
        for (String key : status.keys()) {
            if (!key.equals("phase") && !key.equals("task")) {
                readings.put(key, reading(status.get(key)));
            }
        }
        return new Status(status.get("phase").text(), status.get("task").integer(), readings);
    }

    private static Object reading(Fields value) {
        JsonNode node = value.node();
        value.expect(node.isBoolean() || node.isNumber(), "a number, true or false");
        return node.isBoolean() ? node.booleanValue() : node.numberValue();
    }
}
