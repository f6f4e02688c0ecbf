package io.github.stbench.llm.prompt;

import io.github.stbench.Sensor;
import io.github.stbench.core.stream.StreamWrappers;
import java.util.Optional;
import java.util.Set;

/** What a model gets of each frame, besides its header. */
public enum ModelFrameInputMode {
    PICTURES,
    TEXT_ONLY,
    DETECTIONS,
    PICTURES_AND_DETECTIONS;

    public boolean hasPictures() {
        return this == PICTURES || this == PICTURES_AND_DETECTIONS;
    }

    /** Why a model cannot be sent a stream, if it cannot. */
    public static Optional<String> refusalOf(StreamWrappers stream) {
        return stream.sensors().contains(Sensor.DEPTH) && !stream.sensors().contains(Sensor.DETECTIONS)
                ? Optional.of("cannot read depth; give it pictures, detections or both")
                : Optional.empty();
    }

    public static ModelFrameInputMode of(Set<Sensor> sensors, boolean textOnly) {
        if (sensors.contains(Sensor.DETECTIONS)) {
            return sensors.contains(Sensor.PICTURE) && !textOnly ? PICTURES_AND_DETECTIONS : DETECTIONS;
        }
        return textOnly ? TEXT_ONLY : PICTURES;
    }
}
