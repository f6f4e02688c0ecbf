package io.github.stbench.simulator.suites;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.JsonFiles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;

/** A shift's {@code timeline.json} as JTS shapes. It shares no geometry with the generator. */
final class TrueScene {
    static final GeometryFactory JTS = new GeometryFactory();

    record Shape(
            String id, String kind, String colour, boolean isNamed, Geometry footprint, double bottom, double top) {}

    private record Stay(Shape shape, double from, double to) {}

    private final JsonNode timeline;
    private final Map<String, JsonNode> entities;
    private final List<Stay> stays;

    TrueScene(Case of) {
        timeline = JsonFiles.document(of.files().timeline()).node();
        entities = timeline.at("/world/entities")
                .valueStream()
                .collect(toMap(entity -> entity.get("id").asText(), entity -> entity));
        stays = timeline.at("/world/placements")
                .valueStream()
                .map(row -> new Stay(
                        shape(row), row.get("t0").asDouble(), row.get("t1").asDouble(Double.MAX_VALUE)))
                .toList();
    }

    static Geometry point(double x, double y) {
        return JTS.createPoint(new Coordinate(x, y));
    }

    /** A rectangle in the frame of a pose, put on the map. */
    static Geometry box(double x, double y, double yaw, double from, double to, double width) {
        return AffineTransformation.rotationInstance(yaw)
                .translate(x, y)
                .transform(JTS.toGeometry(new Envelope(from, to, -width / 2, width / 2)));
    }

    double time(int k) {
        return timeline.at("/ego/keyframes/" + k + "/t").asDouble();
    }

    /** Where the camera was, seen from above. */
    Geometry foot(int k) {
        JsonNode camera = timeline.at("/ego/keyframes/" + k + "/pos");
        return point(camera.get(0).asDouble(), camera.get(1).asDouble());
    }

    List<Shape> at(int k) {
        return between(k, k);
    }

    /** Everything that stood anywhere in these frames, both included. */
    List<Shape> between(int first, int last) {
        double from = time(first);
        double to = time(last);
        return stays.stream()
                .filter(stay -> stay.from <= to && from < stay.to)
                .map(Stay::shape)
                .toList();
    }

    Shape find(String id, int k) {
        return at(k).stream().filter(shape -> shape.id.equals(id)).findFirst().orElseThrow();
    }

    private Shape shape(JsonNode row) {
        JsonNode entity = entities.get(row.get("entity").asText());
        JsonNode size = entity.get("size");
        double yaw =
                2 * Math.atan2(row.at("/rot/3").asDouble(), row.at("/rot/0").asDouble());
        double half = size.get(0).asDouble() / 2;
        double bottom = row.at("/pos/2").asDouble();
        return new Shape(
                entity.get("id").asText(),
                entity.get("kind").asText(),
                entity.at("/attributes/color").asText(),
                Set.of("carried", "clutter").contains(entity.get("mobility").asText()),
                box(
                        row.at("/pos/0").asDouble(),
                        row.at("/pos/1").asDouble(),
                        yaw,
                        -half,
                        half,
                        size.get(1).asDouble()),
                bottom,
                bottom + size.get(2).asDouble());
    }
}
