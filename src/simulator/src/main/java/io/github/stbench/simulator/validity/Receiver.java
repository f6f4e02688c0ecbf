package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.stream.StoredDetections;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.channel.Percept;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.Patch;
import io.github.stbench.questions.mapping.Survey;
import io.github.stbench.questions.robot.Robot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Takes in the {@code detections} channel of one shift's cases, surveying each depth image once. */
public final class Receiver {
    private final ShiftFiles files;
    private final StoredDetections detections;
    private final Map<Integer, Map<Cell, Patch>> surveys;
    private final List<Map<Xyz, String>> identities;

    public Receiver(List<Paper> papers, Syllabus syllabus, DepthSource depths) {
        files = papers.get(0).source().files();
        detections = new StoredDetections(files);
        identities = identities(files, detections.lines());
        surveys = syllabus.usesMap() ? survey(papers, syllabus.standards().robot(), depths) : Map.of();
    }

    /** All that the case delivers. */
    public Recollection receive(Paper paper) {
        List<Percept> frames = new ArrayList<>();
        for (LogEntry entry : paper.log().entries()) {
            int k = paper.source().keyframes().get(entry.k()).k();
            frames.add(new Percept(
                    entry,
                    detections.at(paper.info().id(), k, entry.k()).stream()
                            .map(found -> detection(found, identities.get(k)))
                            .toList(),
                    surveys.getOrDefault(k, Map.of())));
        }
        return Recollection.of(frames, Recollection.Tracking.BY_LOOKS_AND_PLACE);
    }

    private Map<Integer, Map<Cell, Patch>> survey(List<Paper> papers, Robot robot, DepthSource depths) {
        IntFunction<DepthMap> images = depths.open(files, papers.get(0).source().rig());
        Map<Integer, View> views = new TreeMap<>();
        for (Paper paper : papers) {
            for (LogEntry entry : paper.log().entries()) {
                var frame = paper.source().keyframes().get(entry.k());
                views.put(
                        frame.k(),
                        View.of(
                                robot.camera().lens(),
                                entry.camera(),
                                frame.camera().pitchDeg()));
            }
        }
        return List.copyOf(views.entrySet()).parallelStream()
                .collect(toMap(
                        Map.Entry::getKey, frame -> Survey.of(images.apply(frame.getKey()), frame.getValue(), robot)));
    }

    private static Detection detection(DetectionLine.Detection found, Map<Xyz, String> identities) {
        Xyz centre = found.centerMap();
        return new Detection(
                found.kind(),
                Optional.ofNullable(found.attributes().get("color")).map(String::valueOf),
                new Vec2(centre.x(), centre.y()),
                centre.z() - found.extentM().z() / 2,
                Optional.ofNullable(found.floorHull())
                        .map(hull -> Hull.of(hull.stream()
                                .map(corner -> new Vec2(corner.x(), corner.y()))
                                .toList())),
                requireNonNull(identities.get(centre)));
    }

    /** The stream gives each detection a fresh key, so the oracle finds the stored one by where the thing is. */
    private static List<Map<Xyz, String>> identities(ShiftFiles files, List<DetectionLine> detections) {
        List<Fields> ids = JsonFiles.lines(files.identities());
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
