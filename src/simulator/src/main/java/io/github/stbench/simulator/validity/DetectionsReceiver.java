package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.stream.StoredDetections;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.DepthClassifier;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.robot.RobotWithCamera;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Takes in the {@code detections} channel of one shift's cases, surveying each depth image once. */
public final class DetectionsReceiver {
    private final ShiftFiles files;
    private final StoredDetections detections;
    private final Map<Integer, Map<GridCell, CellObservation>> surveys;
    private final List<Map<Xyz, String>> identities;

    public DetectionsReceiver(List<CaseUnderCheck> checkedCases, QuestionSchedule schedule, DepthSource depths) {
        files = checkedCases.get(0).source().files();
        detections = new StoredDetections(files);
        identities = identities(files, detections.lines());
        surveys =
                schedule.usesMap() ? survey(checkedCases, schedule.tolerances().robot(), depths) : Map.of();
    }

    /** All that the case delivers. */
    public ReaderMemory receive(CaseUnderCheck checkedCase) {
        List<DepthAndDetections> frames = new ArrayList<>();
        for (RobotLogEntry entry : checkedCase.log().entries()) {
            int k = checkedCase.source().frames().get(entry.k()).k();
            frames.add(new DepthAndDetections(
                    entry,
                    detections.at(checkedCase.info().id(), k, entry.k()).stream()
                            .map(found -> detection(found, identities.get(k)))
                            .toList(),
                    surveys.getOrDefault(k, Map.of())));
        }
        return ReaderMemory.of(frames, ReaderMemory.Tracking.BY_LOOKS_AND_PLACE);
    }

    private Map<Integer, Map<GridCell, CellObservation>> survey(
            List<CaseUnderCheck> checkedCases, RobotWithCamera robot, DepthSource depths) {
        IntFunction<DepthMap> images =
                depths.open(files, checkedCases.get(0).source().rig());
        Map<Integer, CameraView> views = new TreeMap<>();
        for (CaseUnderCheck checkedCase : checkedCases) {
            for (RobotLogEntry entry : checkedCase.log().entries()) {
                var frame = checkedCase.source().frames().get(entry.k());
                views.put(
                        frame.k(),
                        CameraView.of(
                                robot.camera().lens(),
                                entry.camera(),
                                frame.camera().pitchDeg()));
            }
        }
        return List.copyOf(views.entrySet()).parallelStream()
                .collect(toMap(
                        Map.Entry::getKey,
                        frame -> DepthClassifier.of(images.apply(frame.getKey()), frame.getValue(), robot)));
    }

    private static DetectedThing detection(DetectionLine.Detection found, Map<Xyz, String> identities) {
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
                requireNonNull(identities.get(centre)));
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
                                DetectionLine.Detection::centerMap,
                                thing -> ids.get(k).get("ids").get(thing.d()).text(),
                                (one, other) -> one)))
                .toList();
    }
}
