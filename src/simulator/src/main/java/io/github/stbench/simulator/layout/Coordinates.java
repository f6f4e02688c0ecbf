package io.github.stbench.simulator.layout;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.geometry.Decimals;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Arrays;

/** Positions and rotations as files hold them. */
public final class Coordinates {
    private Coordinates() {}

    static ArrayNode rounded(double... values) {
        return Json.array(
                Arrays.stream(values).map(value -> Decimals.round(value, 6)).toArray());
    }

    /** The {@code pos} and {@code rot} of a base or a camera. */
    public static ObjectNode of(Pose pose, double pitchDeg) {
        return Json.object().<ObjectNode>set("pos", position(pose)).set("rot", rotation(pose, pitchDeg));
    }

    static ArrayNode position(Pose pose) {
        return rounded(pose.at().x(), pose.at().y(), pose.z());
    }

    /** The quaternion [w, x, y, z] of a yaw and then an upward pitch. */
    static ArrayNode rotation(Pose pose, double pitchDeg) {
        Vec2 yaw = Vec2.heading(pose.yawDeg() / 2);
        Vec2 dip = Vec2.heading(-pitchDeg / 2);
        return rounded(yaw.x() * dip.x(), -yaw.y() * dip.y(), yaw.x() * dip.y(), yaw.y() * dip.x());
    }
}
