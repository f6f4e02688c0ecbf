package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.RobotLogEntry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;

public record CaseUnderCheck(Case source, OdometryAndStatusLog log, List<QuestionUnderCheck> items) {
    public static CaseUnderCheck of(Case source, Path root) {
        List<StreamedFrame> frames = StoredCaseStream.of(source).frames();
        OdometryAndStatusLog log = new OdometryAndStatusLog(frames.stream()
                .map(frame -> entry(frame, frames.get(0).clock()))
                .toList());
        Map<String, QuestionSlots> slots = new CaseFiles(root, source.info().id())
                .readQuestions().stream().collect(toMap(QuestionLine::qid, line -> new QuestionSlots(line.slots())));
        return new CaseUnderCheck(
                source,
                log,
                source.questions().stream()
                        .map(row -> item(source, row, slots, log))
                        .toList());
    }

    CaseInfo info() {
        return source.info();
    }

    int tasks() {
        return log.now().task() + 1;
    }

    private static QuestionUnderCheck item(
            Case source, CaseQuestion row, Map<String, QuestionSlots> slots, OdometryAndStatusLog log) {
        OdometryAndStatusLog soFar = log.upTo(row.step());
        int first = source.window().firstTask();
        return new QuestionUnderCheck(
                source.info().id() + row.qid(),
                source.info(),
                row,
                requireNonNull(slots.get(row.qid())),
                source.goldOf(row),
                soFar,
                log.entries().size(),
                source.timeline().tasks().subList(first, first + soFar.now().task() + 1).stream()
                        .map(task -> task.assignment())
                        .toList(),
                source.questions().stream()
                        .filter(other -> row.when() == QuestionTiming.END
                                && other.when() == QuestionTiming.END
                                && !other.equals(row))
                        .map(other -> new QuestionUnderCheck.Companion(
                                source.goldOf(other).labels().family(), requireNonNull(slots.get(other.qid()))))
                        .toList());
    }

    static RobotLogEntry entry(StreamedFrame frame, LocalDateTime start) {
        var base = frame.pose().base();
        Vector3 eye = frame.pose().camera().position();
        return new RobotLogEntry(
                frame.k(),
                frame.status().task(),
                Duration.between(start, frame.clock()).toMillis() / 1000.0,
                UprightPose.of(base.x(), base.y(), base.yawDeg()).atHeight(base.z()),
                UprightPose.of(eye.x(), eye.y(), base.yawDeg()).atHeight(eye.z()),
                new Vec2(frame.velocity().x(), frame.velocity().y()),
                frame.status().phase(),
                frame.subgoal().orElse(""));
    }
}
