package io.github.stbench.episodes.drive;

import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Status;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.Rig;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.dataset.Timeline;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.dataset.Window;
import io.github.stbench.core.dataset.format.TrueWorld;
import io.github.stbench.core.stream.Brief;
import io.github.stbench.core.stream.FramePose;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.stream.Sensor;
import io.github.stbench.core.stream.SensorFrame;
import io.github.stbench.core.stream.SensorReadings;
import io.github.stbench.simulator.layout.Rigs;
import io.github.stbench.simulator.robots.helper.HelperJob;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An episode in the guise of a case, whose messages are made as it goes, so that a system cannot tell the two apart. */
final class LiveCase {
    private static final String ID = "episode";

    private final ShiftFiles files;
    private final Rig rig;

    /** Writes the robot's public files into an empty folder, from which an agent in its own process gets copies. */
    LiveCase(Path folder) {
        files = new ShiftFiles(folder, ID);
        rig = Rigs.of(new HelperJob());
        new ShiftWriter(files).writeRig(rig);
    }

    /** As it is before its first frame. */
    Case empty() {
        return new Case(
                new CaseInfo(
                        ID, ID, "apartment_gen", rig.robot().id(), rig.job().id(), "short"),
                files,
                rig,
                new Timeline(List.of(), List.of(), () -> TrueWorld.EMPTY),
                new Window(0, 0, 0, 0, 0, LocalDateTime.MIN),
                List.of(),
                List.of(),
                Map.of());
    }

    Message.Start start() {
        return new Message.Start(ID, rig, Sensor.PICTURE_ONLY);
    }

    Message.NewTask task(String instruction, Frame first) {
        return new Message.NewTask(0, first.clock(), 0, Brief.opening(rig, instruction, Sensor.PICTURE_ONLY));
    }

    Message.Observe observe(Frame frame) {
        Status status = new Status(frame.status().phase(), 0, Map.of("battery_pct", 100));
        // The lens as a dataset states it, rounded.
        Camera camera = new Camera(
                rig.lens(),
                frame.camera().position(),
                frame.camera().yawDeg(),
                frame.camera().pitchDeg());
        return new Message.Observe(new SensorFrame(
                frame.k(),
                frame.clock(),
                FramePose.of(frame.pose(), camera),
                frame.velocity(),
                status,
                Optional.empty(),
                SensorReadings.ofPicture(frame::jpeg)));
    }

    Message.Ask ask(String qid, Enquiry enquiry, Frame latest) {
        QuestionRow row = new QuestionRow(
                qid, When.DURING, latest.k(), enquiry.text(), enquiry.family().answerType(), Set.of());
        return new Message.Ask(When.DURING, latest.k(), latest.clock(), List.of(row));
    }
}
