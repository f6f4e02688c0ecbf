package io.github.stbench.importer;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.dataset.format.CaseHeader;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.labels.LabelBoxSegmenter;
import io.github.stbench.importer.labels.LabelledThing;
import io.github.stbench.importer.labels.LabelledThingLocator;
import io.github.stbench.importer.labels.UserLabel;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.questions.asking.QuestionLines;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.asking.ScheduledQuestion;
import io.github.stbench.questions.measured.MeasuredFrame;
import io.github.stbench.questions.measured.RecordingQuestionGenerator;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.IdentifiedThing;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Writes one recording as a shift, one case at a time. */
final class RecordingShiftWriter {
    /** Common depth cameras are good to half a margin about this far. */
    private static final int CAP_M = 3;

    private final CalibratedRecording recording;
    private final String place;
    private final List<LabelledThingLocator> things;
    private final RecordedShift shift;
    private final ShiftWriter writer;

    RecordingShiftWriter(CalibratedRecording recording, List<UserLabel> labels, ImportOptions options, Path root) {
        this.recording = recording;
        Recording source = recording.source();
        place = options.placeOf(source.name());

        things = IntStream.range(0, labels.size())
                .mapToObj(i -> new LabelBoxSegmenter(
                                labels.get(i),
                                labels.get(i).boxIn(source),
                                recording.view(labels.get(i).frameIn(source)))
                        .cut(i + 1))
                .toList();
        shift = RecordedShift.of(recording, options.robot(), !things.isEmpty());
        writer = new ShiftWriter(root, shift.id());
    }

    ImportSummary run(ProgressListener progress) {
        List<LabelledThing.PlacedLabel> places =
                things.stream().map(LabelledThingLocator::place).toList();
        RobotTolerances tolerances = new RobotTolerances(RobotWithCamera.of(shift.robot()));
        CaseMeasurer measurer = new CaseMeasurer(recording, tolerances, things);
        RecordingQuestionGenerator generator = new RecordingQuestionGenerator(
                tolerances,
                CAP_M,
                places.stream()
                        .<IdentifiedThing>map(LabelledThing.PlacedLabel::entity)
                        .toList());
        ImportSummary summary = new ImportSummary(recording, shift, places);
        TimelineFile timeline = shift.timeline(place, places);
        writer.writeShift(
                shift.rig(), shift.frames().stream().map(ImportedFrame::line).toList(), timeline);
        AtomicInteger done = new AtomicInteger();
        for (int task = 0; task < shift.ranges().size(); task++) {
            List<CaseMeasurer.Measured> measured = measurer.measure(shift.framesOf(task), frame -> {
                writer.writePicture(frame.line().k(), frame.source().jpeg());
                progress.report(
                        "importing " + recording.source().name(),
                        done.incrementAndGet(),
                        shift.frames().size(),
                        "frames");
            });
            String caseId = Sha256.id(shift.id(), "case", task);
            List<MeasuredFrame> frames =
                    measured.stream().map(CaseMeasurer.Measured::frame).toList();
            List<ScheduledQuestion> questions = generator.examine(caseId, frames);
            summary.add(frames, questions);
            if (!questions.isEmpty()) {
                writer.writeSurvey(caseId, CaseMeasurer.survey(measured));
                writer.writeCase(
                        CaseHeader.of(
                                caseId,
                                shift.id(),
                                timeline.ego(),
                                task,
                                task,
                                shift.start().plusSeconds((long)
                                        shift.framesOf(task).get(0).t())),
                        questions.stream().map(QuestionLines::question).toList(),
                        questions.stream().map(QuestionLines::gold).toList());
            }
        }
        summary.finish(generator.dropped());
        return summary;
    }
}
