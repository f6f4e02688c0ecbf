package io.github.stbench.simulator.validity;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.DepthClassifier;
import io.github.stbench.questions.mapping.ObstacleInterner;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.robot.RobotWithCamera;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Takes in the {@code detections} channel of one shift's cases, surveying each depth image once. */
public final class ShiftDetectionsLoader {
    private final ShiftFiles files;
    private final DetectionIdentities detections;
    private final Map<Integer, Map<GridCell, CellObservation>> surveys;

    public ShiftDetectionsLoader(List<CaseUnderCheck> checkedCases, QuestionSchedule schedule, DepthSource depths) {
        files = checkedCases.get(0).source().files();
        detections = new DetectionIdentities(files);
        surveys =
                schedule.usesMap() ? survey(checkedCases, schedule.tolerances().robot(), depths) : Map.of();
    }

    /** All that the case delivers. */
    public ReaderMemory receive(CaseUnderCheck checkedCase) {
        List<DepthAndDetections> frames = new ArrayList<>();
        for (RobotLogEntry entry : checkedCase.log().entries()) {
            int k = checkedCase.source().frames().get(entry.k()).k();
            frames.add(new DepthAndDetections(
                    entry, detections.stored(checkedCase.source(), entry.k()), surveys.getOrDefault(k, Map.of())));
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
        ObstacleInterner obstacles = new ObstacleInterner();
        return List.copyOf(views.entrySet()).parallelStream()
                .collect(toMap(
                        Map.Entry::getKey,
                        frame -> obstacles.shared(
                                DepthClassifier.of(images.apply(frame.getKey()), frame.getValue(), robot))));
    }
}
