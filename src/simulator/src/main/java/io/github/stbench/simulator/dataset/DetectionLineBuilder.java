package io.github.stbench.simulator.dataset;

import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.format.ClockText;
import io.github.stbench.core.dataset.format.DetectionIdsLine;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.PixelBox;
import io.github.stbench.questions.visibility.Sighting;
import io.github.stbench.simulator.places.GeneratedPlace;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

record DetectionLineBuilder(String shiftId, GeneratedPlace place, MountedCamera camera) {
    DetectionLine detections(FrameObservation frame, LocalDateTime clock) {
        CameraView view = camera.view(frame.from().frame());
        return new DetectionLine(
                frame.from().k(),
                ClockText.text(clock),
                detected(frame).map(thing -> detection(thing, view)).toList());
    }

    DetectionIdsLine identities(FrameObservation frame) {
        Map<String, String> ids = new LinkedHashMap<>();
        detected(frame).forEach(thing -> ids.put(key(thing), thing.entity().label()));
        return new DetectionIdsLine(frame.from().k(), ids);
    }

    private static Stream<Sighting> detected(FrameObservation frame) {
        return frame.sightings().stream()
                .filter(thing -> thing.pixels() >= DetectedThing.LEAST_PIXELS
                        && thing.entity().role() != ThingMobility.STRUCTURE);
    }

    private DetectionLine.DetectionEntry detection(Sighting sighting, CameraView view) {
        PlacedThing thing = sighting.thing();
        BoxSize size = thing.entity().size();
        PixelBox box = sighting.box();
        Vector3 centre = thing.middle().atHeight((thing.bottom() + thing.top()) / 2);
        return new DetectionLine.DetectionEntry(
                key(sighting),
                thing.entity().kind().name(),
                Map.copyOf(ThingDescription.of(thing.entity()).attributes()),
                List.of(box.left(), box.top(), box.right(), box.bottom()),
                Xyz.rounded(view.toCamera(centre)),
                Xyz.rounded(centre),
                Xyz.rounded(size.depth(), size.width(), size.height()),
                sighting.hull().map(DetectionLineBuilder::outline).orElse(null),
                place.doors().stream()
                        .filter(door -> door.open().entity().equals(thing.entity()))
                        .map(door -> new DetectionLine.DoorState(door.open().equals(thing)))
                        .findFirst()
                        .orElse(null));
    }

    private String key(Sighting sighting) {
        return SeededRandom.id(shiftId, sighting.from().k(), sighting.entity().id())
                .substring(0, 8);
    }

    private static List<Xy> outline(ConvexPolygon hull) {
        return hull.corners().stream()
                .map(corner -> Xy.rounded(corner.x(), corner.y(), 4))
                .distinct()
                .toList();
    }
}
