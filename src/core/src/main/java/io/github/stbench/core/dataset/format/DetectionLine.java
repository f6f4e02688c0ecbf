package io.github.stbench.core.dataset.format;

import io.github.stbench.core.json.NullableKey;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line of {@code perception/oracle.jsonl}: what a perfect detector finds in one frame. */
public record DetectionLine(int k, @OptionalKey @Nullable String clock, List<Detection> detections) {

    /**
     * One thing in view.
     *
     * @param d a key that is good for this frame only
     * @param bboxPx left, top, right and bottom
     * @param centerCam right, down and forward of the camera
     * @param floorHull the outline on the floor of what is seen of it
     */
    public record Detection(
            String d,
            String kind,
            Map<String, Object> attributes,
            List<Integer> bboxPx,
            Xyz centerCam,
            Xyz centerMap,
            Xyz extentM,
            @NullableKey @Nullable List<Xy> floorHull,
            @OptionalKey @Nullable DoorState state) {
        public Detection withKey(String key) {
            return new Detection(key, kind, attributes, bboxPx, centerCam, centerMap, extentM, floorHull, state);
        }
    }

    public record DoorState(boolean open) {}
}
