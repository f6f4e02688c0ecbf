package io.github.stbench.core.dataset;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.core.dataset.format.PoseLine;
import java.util.Optional;

/**
 * One line of {@code pose.jsonl}, in the types that an agent gets.
 *
 * @param k in the shift's numbering, as is the status's task
 * @param line its values go on the wire unchanged
 */
public record StoredFrame(int k, Pose pose, Camera camera, Status status, Optional<String> subgoal, PoseLine line) {

    public static StoredFrame of(PoseLine line, Lens lens) {
        return new StoredFrame(
                line.k(),
                line.pose().toPose(),
                line.toCamera(lens),
                line.toStatus(),
                Optional.ofNullable(line.subgoal()),
                line);
    }
}
