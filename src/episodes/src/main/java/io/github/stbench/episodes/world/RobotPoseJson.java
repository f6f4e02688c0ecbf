package io.github.stbench.episodes.world;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;

/** The robot's pose as files and replies hold it. */
public record RobotPoseJson(double x, double y, double yawDeg) {
    public static RobotPoseJson of(UprightPose pose) {
        return new RobotPoseJson(
                Decimals.round(pose.at().x(), 3), Decimals.round(pose.at().y(), 3), Decimals.round(pose.yawDeg(), 2));
    }

    public Vec2 position() {
        return new Vec2(x, y);
    }
}
