package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.stream.SensorFrame;
import io.github.stbench.core.stream.StoredStream;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A case, with the log that its stream delivers and its questions. */
public record Paper(Case source, Log log, List<Item> items) {
    public static Paper of(Case source, Path root) {
        List<SensorFrame> frames = StoredStream.of(source).frames();
        Log log = new Log(
                frames.stream().map(frame -> entry(frame, frames.get(0))).toList());
        Map<String, Slots> slots = new CaseFiles(root, source.info().id())
                .readQuestions().stream().collect(toMap(QuestionLine::qid, line -> new Slots(line.slots())));
        return new Paper(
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

    private static Item item(Case source, QuestionRow row, Map<String, Slots> slots, Log log) {
        Log soFar = log.upTo(row.step());
        int first = source.window().firstTask();
        return new Item(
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
                        .filter(other -> row.when() == When.END && other.when() == When.END && !other.equals(row))
                        .map(other -> new Item.Companion(
                                source.goldOf(other).labels().family(), requireNonNull(slots.get(other.qid()))))
                        .toList());
    }

    private static LogEntry entry(SensorFrame frame, SensorFrame first) {
        var base = frame.pose().base();
        Vector3 eye = frame.pose().camera().position();
        return new LogEntry(
                frame.k(),
                frame.status().task(),
                Duration.between(first.clock(), frame.clock()).toMillis() / 1000.0,
                Pose.of(base.x(), base.y(), base.yawDeg()).atHeight(base.z()),
                Pose.of(eye.x(), eye.y(), base.yawDeg()).atHeight(eye.z()),
                new Vec2(frame.velocity().x(), frame.velocity().y()),
                frame.status().phase(),
                frame.subgoal().orElse(""));
    }
}
