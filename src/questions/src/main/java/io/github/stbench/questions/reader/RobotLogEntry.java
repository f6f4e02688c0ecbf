package io.github.stbench.questions.reader;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;

/**
 * What a robot knows at one frame without looking.
 *
 * @param k counts from the case's first frame, as do {@code task} and {@code clockS}
 * @param velocity since the task's previous frame
 */
public record RobotLogEntry(
        int k,
        int task,
        double clockS,
        UprightPose base,
        UprightPose camera,
        Vec2 velocity,
        String phase,
        String subgoal) {
    /** The floor point under the camera. */
    public Vec2 floorPoint() {
        return camera.at();
    }
}
