package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.stream.StoredDetections;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.DetectedThing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells the perfect reader which detection is which thing, as the stream does not. */
final class DetectionIdentities {
    private final StoredDetections detections;

    /** For each frame, by where the thing is, since the stream gives each detection a fresh key. */
    private final List<Map<Xyz, String>> identities;

    DetectionIdentities(ShiftFiles files) {
        detections = new StoredDetections(files);
        identities = identities(files, detections.lines());
    }

    /** What a step of a case shows, as the dataset holds it. */
    List<DetectedThing> stored(Case source, int step) {
        return identify(source, step, Optional.empty());
    }

    /** The same as it was delivered, perhaps with errors. */
    List<DetectedThing> delivered(Case source, int step, List<DetectionLine.DetectionEntry> found) {
        return identify(source, step, Optional.of(found));
    }

    private List<DetectedThing> identify(
            Case source, int step, Optional<List<DetectionLine.DetectionEntry>> delivered) {
        int k = source.frames().get(step).k();
        List<DetectionLine.DetectionEntry> stored = detections.at(source.info().id(), k, step);
        return IntStream.range(0, stored.size())
                .mapToObj(i -> detection(
                        delivered.orElse(stored).get(i),
                        requireNonNull(identities.get(k).get(stored.get(i).centerMap()))))
                .toList();
    }

    private static DetectedThing detection(DetectionLine.DetectionEntry found, String identity) {
        Xyz centre = found.centerMap();
        return new DetectedThing(
                found.kind(),
                Optional.ofNullable(found.attributes().get("color")).map(String::valueOf),
                new Vec2(centre.x(), centre.y()),
                centre.z() - found.extentM().z() / 2,
                Optional.ofNullable(found.floorHull())
                        .map(hull -> ConvexPolygon.of(hull.stream()
                                .map(corner -> new Vec2(corner.x(), corner.y()))
                                .toList())),
                identity);
    }

    /**
     * The stream gives each detection a fresh key, so the perfect reader finds the stored one by where the thing is.
     */
    private static List<Map<Xyz, String>> identities(ShiftFiles files, List<DetectionLine> detections) {
        List<LocatedJson> ids = JsonFiles.lines(files.identities());
        if (ids.size() != detections.size()) {
            throw new BadInputException(files.identities() + " and " + files.detections()
                    + " differ in length; restore them or fetch them again");
        }
        return IntStream.range(0, ids.size())
                .mapToObj(k -> detections.get(k).detections().stream()
                        .collect(toMap(
                                DetectionLine.DetectionEntry::centerMap,
                                thing -> ids.get(k).get("ids").get(thing.d()).text(),
                                (one, other) -> one)))
                .toList();
    }
}
