package io.github.stbench.simulator.layout;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Vector3;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.geometry.Decimals;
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
import java.util.List;
import java.util.stream.Stream;

/** The lines of {@code oracle.jsonl} and {@code perception_ids.jsonl}. */
record DetectionRows(String script, Site site, Camera camera) {
    ObjectNode detections(Observation frame, String clock) {
        View view = camera.view(frame.from().frame());
        ObjectNode row = Json.object().put("k", frame.from().k()).put("clock", clock);
        row.putArray("detections")
                .addAll(detected(frame).map(thing -> detection(thing, view)).toList());
        return row;
    }

    ObjectNode identities(Observation frame) {
        ObjectNode row = Json.object().put("k", frame.from().k());
        ObjectNode ids = row.putObject("ids");
        detected(frame).forEach(thing -> ids.put(key(thing), thing.entity().label()));
        return row;
    }

    private static Stream<Sighting> detected(Observation frame) {
        return frame.sightings().stream()
                .filter(thing -> thing.pixels() >= Detection.LEAST_PIXELS
                        && thing.entity().role() != Role.STRUCTURE);
    }

    private ObjectNode detection(Sighting sighting, View view) {
        PlacedThing thing = sighting.thing();
        Size size = thing.entity().size();
        PixelBox box = sighting.box();
        Vector3 centre = thing.middle().atHeight((thing.bottom() + thing.top()) / 2);
        ObjectNode json = Json.object()
                .put("d", key(sighting))
                .put("kind", thing.entity().kind().name())
                .putPOJO("attributes", Description.of(thing.entity()).attributes())
                .putPOJO("bbox_px", List.of(box.left(), box.top(), box.right(), box.bottom()))
                .putPOJO("center_cam", point(view.toCamera(centre)))
                .putPOJO("center_map", point(centre))
                .putPOJO("extent_m", Coordinates.rounded(size.depth(), size.width(), size.height()))
                .putPOJO(
                        "floor_hull",
                        sighting.hull().map(DetectionRows::outline).orElse(null));
        site.doors().stream()
                .filter(door -> door.open().entity().equals(thing.entity()))
                .forEach(door -> json.putObject("state").put("open", door.open().equals(thing)));
        return json;
    }

    private String key(Sighting sighting) {
        return Dice.id(script, sighting.from().k(), sighting.entity().id()).substring(0, 8);
    }

    private static ArrayNode point(Vector3 point) {
        return Coordinates.rounded(point.x(), point.y(), point.z());
    }

    private static List<ArrayNode> outline(Hull hull) {
        return hull.corners().stream()
                .map(corner -> Json.array(Decimals.round(corner.x(), 4), Decimals.round(corner.y(), 4)))
                .distinct()
                .toList();
    }
}
