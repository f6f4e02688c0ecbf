package io.github.stbench.episodes.drive;

import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Status;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.CaseWindow;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.ShiftFrameAndTaskTimes;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.dataset.format.TimelineWorld;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.FramePose;
import io.github.stbench.core.stream.ImperfectSensors;
import io.github.stbench.core.stream.JobBrief;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.SensorChoice;
import io.github.stbench.core.stream.SensorReadings;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.simulator.dataset.RobotRigBuilder;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Presents an episode to an agent as a case, making each message when it is needed. */
final class EpisodeAsCase {
    private static final String ID = "episode";

    private final ShiftFiles files;
    private final RobotRig rig;
    private final List<StreamedFrame> frames = new ArrayList<>();
    private final UnaryOperator<StreamedFrame> sensors;

    /** Writes the robot's public files into an empty folder, from which an agent in its own process gets copies. */
    EpisodeAsCase(Path folder, EpisodeTask task, Conditions conditions) {
        sensors = conditions == Conditions.CLEAN
                ? UnaryOperator.identity()
                : new ImperfectSensors(task.id() + task.seed(), 0, this::secondsAt, frames, conditions)::sense;
        files = new ShiftFiles(folder, ID);
        rig = RobotRigBuilder.of(new HelperPlanner());
        new ShiftWriter(files).writeRig(rig);
    }

    /** As it is before its first frame. */
    Case empty() {
        CaseInfo info = new CaseInfo(
                ID, ID, "apartment_gen", rig.robot().id(), rig.job().id(), "short");
        return new Case(
                info,
                files,
                rig,
                new ShiftFrameAndTaskTimes(List.of(), List.of(), () -> TimelineWorld.EMPTY),
                new CaseWindow(0, 0, 0, 0, 0, LocalDateTime.MIN),
                List.of(),
                List.of(),
                Map.of());
    }

    MessageToAgent.Start start() {
        return new MessageToAgent.Start(ID, rig, SensorChoice.PICTURE_ONLY);
    }

    MessageToAgent.NewTask task(String instruction, Frame first) {
        return new MessageToAgent.NewTask(
                0, first.clock(), 0, JobBrief.opening(rig, instruction, SensorChoice.PICTURE_ONLY));
    }

    MessageToAgent.Observe observe(Frame frame) {
        Status status = new Status(frame.status().phase(), 0, Map.of("battery_pct", 100));
        // The lens as a dataset states it, rounded.
        Camera own = frame.camera();
        Camera camera = new Camera(rig.lens(), own.position(), own.yawDeg(), own.pitchDeg());
        frames.add(new StreamedFrame(
                frame.k(),
                frame.clock(),
                FramePose.of(frame.pose(), camera),
                frame.velocity(),
                status,
                Optional.empty(),
                SensorReadings.ofPicture(frame::jpeg)));
        return new MessageToAgent.Observe(sensors.apply(frames.get(frame.k())));
    }

    private double secondsAt(int k) {
        return Duration.between(frames.get(0).clock(), frames.get(k).clock()).toMillis() / 1000.0;
    }

    MessageToAgent.Ask ask(String qid, NavigationQuestion question, Frame latest) {
        CaseQuestion row = new CaseQuestion(
                qid,
                QuestionTiming.DURING,
                latest.k(),
                question.text(),
                question.family().answerType(),
                Set.of());
        return new MessageToAgent.Ask(QuestionTiming.DURING, latest.k(), latest.clock(), List.of(row));
    }
}
