package io.github.stbench.simulator.layout;

import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.format.Clocks;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.dataset.format.IdentityLine;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.PixelBox;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Site;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The lines of {@code oracle.jsonl} and {@code perception_ids.jsonl}. */
record DetectionLines(String script, Site site, Camera camera) {
    DetectionLine detections(Observation frame, LocalDateTime clock) {
        View view = camera.view(frame.from().frame());
        return new DetectionLine(
                frame.from().k(),
                Clocks.text(clock),
                detected(frame).map(thing -> detection(thing, view)).toList());
    }

    IdentityLine identities(Observation frame) {
        Map<String, String> ids = new LinkedHashMap<>();
        detected(frame).forEach(thing -> ids.put(key(thing), thing.entity().label()));
        return new IdentityLine(frame.from().k(), ids);
    }

    private static Stream<Sighting> detected(Observation frame) {
        return frame.sightings().stream()
                .filter(thing -> thing.pixels() >= Detection.LEAST_PIXELS
                        && thing.entity().role() != Role.STRUCTURE);
    }

    private DetectionLine.Detection detection(Sighting sighting, View view) {
        PlacedThing thing = sighting.thing();
        Size size = thing.entity().size();
        PixelBox box = sighting.box();
        Vector3 centre = thing.middle().atHeight((thing.bottom() + thing.top()) / 2);
        return new DetectionLine.Detection(
                key(sighting),
                thing.entity().kind().name(),
                Map.copyOf(Description.of(thing.entity()).attributes()),
                List.of(box.left(), box.top(), box.right(), box.bottom()),
                Xyz.rounded(view.toCamera(centre)),
                Xyz.rounded(centre),
                Xyz.rounded(size.depth(), size.width(), size.height()),
                sighting.hull().map(DetectionLines::outline).orElse(null),
                site.doors().stream()
                        .filter(door -> door.open().entity().equals(thing.entity()))
                        .map(door -> new DetectionLine.DoorState(door.open().equals(thing)))
                        .findFirst()
                        .orElse(null));
    }

    private String key(Sighting sighting) {
        return Dice.id(script, sighting.from().k(), sighting.entity().id()).substring(0, 8);
    }

    private static List<Xy> outline(Hull hull) {
        return hull.corners().stream()
                .map(corner -> Xy.rounded(corner.x(), corner.y(), 4))
                .distinct()
                .toList();
    }
}
