package io.github.stbench.core.stream;

import io.github.stbench.Sensor;
import io.github.stbench.core.dataset.format.DetectionLine.DetectionEntry;
import java.util.List;
import java.util.Optional;

/**
 * What each {@link Sensor} gave for one frame.
 *
 * @param picture a JPEG
 * @param depth a 16-bit PNG
 */
public record SensorReadings(
        Optional<FrameImage> picture, Optional<FrameImage> depth, Optional<List<DetectionEntry>> detections) {
    public static SensorReadings ofPicture(FrameImage picture) {
        return new SensorReadings(Optional.of(picture), Optional.empty(), Optional.empty());
    }
}
