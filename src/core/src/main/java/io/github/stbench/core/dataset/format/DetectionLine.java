package io.github.stbench.core.dataset.format;

import io.github.stbench.Box;
import io.github.stbench.Detection;
import io.github.stbench.Point;
import io.github.stbench.Thing;
import io.github.stbench.core.json.NullableKey;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line of {@code perception/oracle.jsonl}: what a perfect detector finds in one frame. */
public record DetectionLine(int k, @OptionalKey @Nullable String clock, List<DetectionEntry> detections) {

    /**
     * One thing in view.
     *
     * @param d a key that is good for this frame only
     * @param bboxPx left, top, right and bottom
     * @param centerCam right, down and forward of the camera
     * @param floorHull the outline on the floor of what is seen of it
     */
    public record DetectionEntry(
            String d,
            String kind,
            Map<String, Object> attributes,
            List<Integer> bboxPx,
            Xyz centerCam,
            Xyz centerMap,
            Xyz extentM,
            @NullableKey @Nullable List<Xy> floorHull,
            @OptionalKey @Nullable DoorState state) {
        public Detection forAgent() {
            return new Detection(
                    new Thing(kind, Optional.ofNullable(attributes.get("color")).map(String::valueOf)),
                    new Box(bboxPx.get(0), bboxPx.get(1), bboxPx.get(2), bboxPx.get(3)),
                    centerMap.vector(),
                    extentM.vector(),
                    floorHull == null
                            ? List.of()
                            : floorHull.stream()
                                    .map(corner -> new Point(corner.x(), corner.y()))
                                    .toList());
        }

        public DetectionEntry withKey(String key) {
            return new DetectionEntry(key, kind, attributes, bboxPx, centerCam, centerMap, extentM, floorHull, state);
        }
    }

    public record DoorState(boolean open) {}
}
