package io.github.stbench.importer;

import static java.util.Comparator.comparingInt;

import io.github.stbench.core.dataset.format.FloorSurveyFile;
import io.github.stbench.core.json.Xy;
import io.github.stbench.importer.labels.ColouredPoints;
import io.github.stbench.importer.labels.LabelledThingLocator;
import io.github.stbench.importer.survey.CheckedSurvey;
import io.github.stbench.importer.survey.FloorObstacleMaskPainter;
import io.github.stbench.importer.survey.FrameFloorAndObstacles;
import io.github.stbench.importer.survey.ObstacleCrossCheck;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.measured.MeasuredFrame;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.visibility.Sighting;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the frames of one case: floor, obstacles, passers-by and labelled things. */
record CaseMeasurer(CalibratedRecording recording, RobotTolerances tolerances, List<LabelledThingLocator> things) {
    /** The viewer's map draws obstacles as squares of this side. */
    private static final double OBSTACLE_SQUARE_M = 0.04;

    /** A frame's measurements, and the same as the viewer draws them on its picture. */
    record Measured(MeasuredFrame frame, FloorSurveyFile.SurveyPicture picture) {}

    /** What one frame shows, before it is checked against the others. */
    private record Unchecked(FrameFloorAndObstacles survey, List<LabelledThingLocator.SearchResult> findings) {}

    List<Measured> measure(List<ImportedFrame> frames, Consumer<ImportedFrame> afterEach) {
        List<Unchecked> unchecked = frames.parallelStream()
                .map(frame -> {
                    Unchecked measured = unchecked(frame);
                    afterEach.accept(frame);
                    return measured;
                })
                .toList();
        var crossCheck =
                new ObstacleCrossCheck(unchecked.stream().map(Unchecked::survey).toList());
        return IntStream.range(0, frames.size())
                .parallel()
                .mapToObj(i -> measured(frames.get(i), crossCheck.check(i), unchecked.get(i).findings))
                .toList();
    }

    static FloorSurveyFile survey(List<Measured> frames) {
        return new FloorSurveyFile(
                firstSeen(frames, CellObservation.SIDE, frame -> frame.floor().stream()),
                firstSeen(
                        frames,
                        OBSTACLE_SQUARE_M,
                        frame -> frame.obstacles().stream()
                                .map(obstacle -> GridCell.at(obstacle.at(), OBSTACLE_SQUARE_M))),
                frames.stream().map(Measured::picture).toList());
    }

    private Unchecked unchecked(ImportedFrame frame) {
        ColouredPoints view = recording.view(frame.source());
        return new Unchecked(
                FrameFloorAndObstacles.of(
                        frame.t(),
                        view.depth(),
                        recording.fitter(),
                        tolerances.robot().body()),
                things.stream()
                        .flatMap(thing -> thing.find(view, frame.viewpoint(), tolerances.allowedError()).stream())
                        .toList());
    }

    private Measured measured(
            ImportedFrame frame, CheckedSurvey checked, List<LabelledThingLocator.SearchResult> findings) {
        List<Sighting> sightings = new ArrayList<>();
        List<FloorSurveyFile.Outline> outlines = new ArrayList<>();
        Set<IdentifiedThing> missing = new HashSet<>();
        for (LabelledThingLocator.SearchResult finding : findings) {
            if (finding instanceof LabelledThingLocator.FoundThing found) {
                sightings.add(found.sighting());
                outlines.add(new FloorSurveyFile.Outline(
                        ThingDescription.of(found.sighting().entity()).words(),
                        found.outline().corners().stream()
                                .map(corner -> Xy.rounded(corner.x(), corner.y(), 1))
                                .toList()));
            } else if (finding instanceof LabelledThingLocator.Glimpsed glimpsed) {
                sightings.add(glimpsed.sighting());
            } else if (finding instanceof LabelledThingLocator.Gone gone) {
                missing.add(gone.thing());
            }
        }
        byte[] overlay = FloorObstacleMaskPainter.png(checked, recording.colourCamera(frame.source()));
        return new Measured(
                new MeasuredFrame(
                        frame.viewpoint(),
                        frame.camera(),
                        checked.floor(),
                        checked.obstacles(),
                        checked.passersBy(),
                        sightings,
                        missing),
                new FloorSurveyFile.SurveyPicture(
                        frame.line().k(), Base64.getEncoder().encodeToString(overlay), outlines));
    }

    private static FloorSurveyFile.Squares firstSeen(
            List<Measured> frames, double side, Function<MeasuredFrame, Stream<GridCell>> squares) {
        Map<GridCell, Integer> first = new TreeMap<>(comparingInt(GridCell::y).thenComparingInt(GridCell::x));
        frames.forEach(each -> squares.apply(each.frame)
                .forEach(square -> first.putIfAbsent(square, each.frame.from().k())));
        return new FloorSurveyFile.Squares(
                side,
                first.entrySet().stream()
                        .map(entry -> new FloorSurveyFile.Square(
                                entry.getKey().x(), entry.getKey().y(), entry.getValue()))
                        .toList());
    }
}
