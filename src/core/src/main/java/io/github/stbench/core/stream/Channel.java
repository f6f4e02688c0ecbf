package io.github.stbench.core.stream;

import io.github.stbench.core.Word;
import java.util.List;

/** What the robot senses. */
public enum Channel implements Word {
    /** Pictures: every published result. */
    RGB_POSE,
    /** Depth and a perfect detector, without pictures. */
    DETECTIONS;

    List<String> sends() {
        return this == RGB_POSE ? List.of("pose", "rgb", "status") : List.of("depth", "detections", "pose", "status");
    }

    boolean provides(String need) {
        return need.equals("see") || sends().contains(need);
    }
}
