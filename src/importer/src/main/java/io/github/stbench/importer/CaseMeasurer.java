package io.github.stbench.importer;

import static java.util.Comparator.comparingInt;

import io.github.stbench.core.dataset.format.CaseSurvey;
import io.github.stbench.core.json.Xy;
import io.github.stbench.importer.labels.ColouredView;
import io.github.stbench.importer.labels.ThingFinder;
import io.github.stbench.importer.survey.CheckedSurvey;
import io.github.stbench.importer.survey.CrossCheck;
import io.github.stbench.importer.survey.FrameSurvey;
import io.github.stbench.importer.survey.Overlay;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.mapping.Patch;
import io.github.stbench.questions.measured.MeasuredFrame;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.KnownThing;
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
record CaseMeasurer(PlacedRecording recording, Standards standards, List<ThingFinder> things) {
    /** The viewer's map draws obstacles as squares of this side. */
    private static final double OBSTACLE_SQUARE_M = 0.04;

    /** A frame's measurements, and the same as the viewer draws them on its picture. */
    record Measured(MeasuredFrame frame, CaseSurvey.Picture picture) {}

    private record Alone(FrameSurvey survey, List<ThingFinder.Finding> findings) {}

    List<Measured> measure(List<ShiftFrame> frames, Consumer<ShiftFrame> afterEach) {
        List<Alone> alone = frames.parallelStream()
                .map(frame -> {
                    Alone measured = alone(frame);
                    afterEach.accept(frame);
                    return measured;
                })
                .toList();
        CrossCheck crossCheck = new CrossCheck(alone.stream().map(Alone::survey).toList());
        return IntStream.range(0, frames.size())
                .parallel()
                .mapToObj(i -> measured(frames.get(i), crossCheck.check(i), alone.get(i).findings))
                .toList();
    }

    static CaseSurvey survey(List<Measured> frames) {
        return new CaseSurvey(
                firstSeen(frames, Patch.SIDE, frame -> frame.floor().stream()),
                firstSeen(
                        frames,
                        OBSTACLE_SQUARE_M,
                        frame -> frame.obstacles().stream().map(obstacle -> Cell.at(obstacle.at(), OBSTACLE_SQUARE_M))),
                frames.stream().map(Measured::picture).toList());
    }

    private Alone alone(ShiftFrame frame) {
        ColouredView view = recording.view(frame.source());
        return new Alone(
                FrameSurvey.of(
                        frame.t(),
                        view.depth(),
                        recording.fitter(),
                        standards.robot().body()),
                things.stream()
                        .flatMap(thing -> thing.find(view, frame.viewpoint(), standards.doubt()).stream())
                        .toList());
    }

    private Measured measured(ShiftFrame frame, CheckedSurvey checked, List<ThingFinder.Finding> findings) {
        List<Sighting> sightings = new ArrayList<>();
        List<CaseSurvey.Outline> outlines = new ArrayList<>();
        Set<KnownThing> missing = new HashSet<>();
        for (ThingFinder.Finding finding : findings) {
            if (finding instanceof ThingFinder.Found found) {
                sightings.add(found.sighting());
                outlines.add(new CaseSurvey.Outline(
                        Description.of(found.sighting().entity()).words(),
                        found.outline().corners().stream()
                                .map(corner -> Xy.rounded(corner.x(), corner.y(), 1))
                                .toList()));
            } else if (finding instanceof ThingFinder.Glimpsed glimpsed) {
                sightings.add(glimpsed.sighting());
            } else if (finding instanceof ThingFinder.Gone gone) {
                missing.add(gone.thing());
            }
        }
        byte[] overlay = Overlay.png(checked, recording.colourCamera(frame.source()));
        return new Measured(
                new MeasuredFrame(
                        frame.viewpoint(),
                        frame.camera(),
                        checked.floor(),
                        checked.obstacles(),
                        checked.passersBy(),
                        sightings,
                        missing),
                new CaseSurvey.Picture(frame.line().k(), Base64.getEncoder().encodeToString(overlay), outlines));
    }

    private static CaseSurvey.Squares firstSeen(
            List<Measured> frames, double side, Function<MeasuredFrame, Stream<Cell>> squares) {
        Map<Cell, Integer> first = new TreeMap<>(comparingInt(Cell::y).thenComparingInt(Cell::x));
        frames.forEach(each -> squares.apply(each.frame)
                .forEach(square -> first.putIfAbsent(square, each.frame.from().k())));
        return new CaseSurvey.Squares(
                side,
                first.entrySet().stream()
                        .map(entry -> new CaseSurvey.Square(
                                entry.getKey().x(), entry.getKey().y(), entry.getValue()))
                        .toList());
    }
}
