package io.github.stbench.importer;

import io.github.stbench.Lens;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.format.CameraFile;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.dataset.format.TimelineWorld;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.importer.depth.Quantile;
import io.github.stbench.importer.labels.LabelledThing;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.TimelineEntityConverter;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recording as a shift: its id, frames and tasks, and the files that describe it. */
record RecordedShift(
        String id, LocalDateTime start, List<CaseFrameRange> ranges, List<ImportedFrame> frames, RobotSpec robot) {
    /** For a recording whose clock started at boot. */
    private static final LocalDateTime SOME_MORNING = LocalDateTime.of(2026, 1, 1, 8, 0);

    private static final String ASSIGNMENT = "Move about, and keep track of your surroundings.";
    private static final List<String> FREE_SPACE = List.of("clear_path", "open_heading");
    private static final List<String> THINGS = List.of("ego_now", "ego_mem", "object_where");

    static RecordedShift of(CalibratedRecording recording, RobotSpec robot, boolean labelled) {
        Recording source = recording.source();
        LocalDateTime start = source.start()
                .map(instant -> LocalDateTime.ofInstant(instant, ZoneOffset.UTC).withNano(0))
                .orElse(SOME_MORNING);
        List<CaseFrameRange> ranges = CaseFrameRange.of(source.frames());
        List<ImportedFrame> frames = IntStream.range(0, ranges.size())
                .boxed()
                .flatMap(task -> IntStream.range(
                                ranges.get(task).k0(), ranges.get(task).k1())
                        .mapToObj(k -> ImportedFrame.of(recording, k, task, start)))
                .toList();
        JobSpec job = new JobSpec(
                JobSpec.RECORDED,
                "a real place",
                labelled ? Stream.concat(FREE_SPACE.stream(), THINGS.stream()).toList() : FREE_SPACE);
        return new RecordedShift(
                Sha256.id(
                        source.name(),
                        robot.id(),
                        frames.size(),
                        source.frames().get(0).time()),
                start,
                ranges,
                frames,
                robot.withJob(job).withCamera(asBuiltIn(recording.colourLens(), frames)));
    }

    List<ImportedFrame> framesOf(int task) {
        return frames.subList(ranges.get(task).k0(), ranges.get(task).k1());
    }

    RobotRig rig() {
        return RobotRig.of(robot, CameraFile.of(frames.get(0).camera().lens(), robot.depth()));
    }

    TimelineFile timeline(String place, List<LabelledThing.PlacedLabel> things) {
        return new TimelineFile(
                TimelineFile.ShiftHeader.of(place, robot, start),
                new TimelineWorld(
                        List.of(),
                        things.stream()
                                .map(thing -> TimelineEntityConverter.entity(thing.entity()))
                                .toList(),
                        things.stream()
                                .map(thing -> TimelineEntityConverter.placement(thing, 0, Optional.empty()))
                                .toList(),
                        List.of()),
                new TimelineFile.Ego(
                        frames.stream()
                                .map(frame -> TimelineFile.Instant.of(frame.t(), frame.line()))
                                .toList(),
                        IntStream.range(0, ranges.size())
                                .mapToObj(task -> new TimelineFile.TaskEntry(
                                        task,
                                        ranges.get(task).k0(),
                                        ranges.get(task).k1(),
                                        TimelineFile.Plan.inWords(ASSIGNMENT),
                                        List.of()))
                                .toList(),
                        List.of()));
    }

    /** The camera that took the pictures, where it usually was. */
    private static CameraSpec asBuiltIn(Lens lens, List<ImportedFrame> frames) {
        Function<ToDoubleFunction<ImportedFrame>, Double> usual =
                value -> Decimals.round(Quantile.median(frames.stream().mapToDouble(value)), 2);
        Function<ImportedFrame, Vec2> offset =
                frame -> frame.base().toLocal(Vec2.under(frame.camera().position()));
        DoubleSummaryStatistics pitches =
                frames.stream().mapToDouble(ImportedFrame::pitchDeg).summaryStatistics();
        return CameraSpec.fixed(
                        lens.width(),
                        lens.height(),
                        Decimals.round(Math.toDegrees(2 * Math.atan(lens.width() / 2.0 / lens.fx())), 2),
                        new Xyz(
                                usual.apply(frame -> offset.apply(frame).x()),
                                usual.apply(frame -> offset.apply(frame).y()),
                                usual.apply(frame -> frame.camera().position().z())),
                        usual.apply(ImportedFrame::pitchDeg))
                .tilting(Math.floor(pitches.getMin()), Math.ceil(pitches.getMax()));
    }
}
