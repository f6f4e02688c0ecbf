package io.github.stbench.episodes.trial;

import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code episode/frames.jsonl}.
 *
 * @param t simulated seconds
 * @param picture the camera's, as a path within the trial's folder; only some moments have one
 */
public record ReplayFrameLine(
        int i,
        double t,
        int step,
        RobotPoseJson robot,
        double tiltDeg,
        boolean contact,
        List<PropPosition> things,
        @Nullable String picture) {}
