package io.github.stbench.episodes.world;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;

/** The robot's pose as files and replies hold it. */
public record Spot(double x, double y, double yawDeg) {
    public static Spot of(Pose pose) {
        return new Spot(
                Decimals.round(pose.at().x(), 3), Decimals.round(pose.at().y(), 3), Decimals.round(pose.yawDeg(), 2));
    }

    public Vec2 position() {
        return new Vec2(x, y);
    }
}
