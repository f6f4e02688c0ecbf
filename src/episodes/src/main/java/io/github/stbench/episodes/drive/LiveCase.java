package io.github.stbench.episodes.drive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Frame;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Job;
import io.github.stbench.core.dataset.Keyframe;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.Rig;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.Timeline;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.dataset.Window;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.stream.Brief;
import io.github.stbench.core.stream.Channel;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.stream.Step;
import io.github.stbench.episodes.world.Helper;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.simulator.layout.Coordinates;
import io.github.stbench.simulator.layout.RobotFiles;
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

    /** Writes the robot's public files into an empty folder. */
    LiveCase(Path folder) {
        files = new ShiftFiles(folder, ID);
        Disk.write(files.robot(), Json.document(RobotFiles.robot(Helper.SHEET)));
        Disk.write(files.camera(), Json.document(RobotFiles.camera(Helper.SHEET.camera())));
        rig = Rig.read(files.robot(), files.camera());
    }

    /** As it is before its first frame. */
    Case empty() {
        return new Case(
                new CaseInfo(ID, ID, "apartment_gen", rig.robot().id(), Job.HELPER.id(), "short"),
                files,
                rig,
                new Timeline(Job.HELPER, List.of(), List.of(), Optional.empty()),
                new Window(0, 0, 0, 0, 0, LocalDateTime.MIN),
                List.of(),
                List.of(),
                Map.of());
    }

    Message.Start start() {
        return new Message.Start(ID, rig, Channel.RGB_POSE);
    }

    Message.NewTask task(String instruction, Frame first) {
        return new Message.NewTask(
                0, first.clock(), 0, Brief.opening(rig.robot().name(), Job.HELPER, instruction, Channel.RGB_POSE));
    }

    Message.Observe observe(Frame frame) {
        Pose base = Pose.of(frame.pose().x(), frame.pose().y(), frame.pose().yawDeg());
        Pose eye = Helper.SHEET.camera().poseOn(base);
        double pitchDeg = frame.camera().pitchDeg();
        ObjectNode row = Json.object().put("k", frame.k());
        row.set("pose", Coordinates.of(base, 0).put("yaw_deg", frame.pose().yawDeg()));
        row.set("camera", Coordinates.of(eye, pitchDeg).put("pitch_deg", pitchDeg));
        row.putObject("status")
                .put("phase", frame.status().phase())
                .put("task", 0)
                .put("battery_pct", 100);
        Path picture = files.picture(0);
        Disk.write(picture, frame.jpeg());
        return new Message.Observe(new Step(
                frame.k(),
                0,
                frame.clock(),
                frame.velocity(),
                Optional.empty(),
                Keyframe.read(JsonFiles.of(row, files.poses()), rig.lens()),
                picture,
                Optional.empty()));
    }

    Message.Ask ask(String qid, Enquiry enquiry, Frame latest) {
        QuestionRow row = new QuestionRow(
                qid, When.DURING, latest.k(), enquiry.text(), enquiry.family().answerType(), Set.of());
        return new Message.Ask(When.DURING, latest.k(), latest.clock(), List.of(row));
    }
}
