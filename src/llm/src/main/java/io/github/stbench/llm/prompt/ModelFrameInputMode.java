package io.github.stbench.llm.prompt;

import io.github.stbench.Sensor;
import java.util.Set;

/** What a model gets of each frame, besides its header. */
public enum ModelFrameInputMode {
    PICTURES,
    TEXT_ONLY,
    DETECTIONS;

    public static ModelFrameInputMode of(Set<Sensor> sensors, boolean textOnly) {
        if (sensors.contains(Sensor.DETECTIONS)) {
            return DETECTIONS;
        }
        return textOnly ? TEXT_ONLY : PICTURES;
    }
}
