package io.github.stbench.simulator.dataset;

import io.github.stbench.Camera;
import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.dataset.format.CaseHeader;
import io.github.stbench.core.dataset.format.ClockText;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.questions.asking.QuestionLines;
import io.github.stbench.questions.asking.ScheduledQuestion;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.VectorMath;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.robots.TaskTimeSpread;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

public record SimulatedShiftWriter(Path root, String shiftId) {

    /**
     * What a shift's index entry and timeline say it is.
     *
     * @param take the number of the attempt that was kept
     */
    public record Title(String place, long seed, JobPlanner job, int take) {}

    /** Everything that belongs to a shift, relative to the root; each index entry comes after what it points to. */
    public static List<Path> contents(String shiftId, List<CaseTaskRange> windows) {
        List<String> ids = Stream.concat(Stream.of(shiftId), windows.stream().map(CaseTaskRange::id))
                .toList();
        List<Path> contents = new ArrayList<>(List.of(Path.of("scripts", shiftId)));
        ids.forEach(id -> contents.add(Path.of("private", id)));
        ids.forEach(id -> contents.add(CaseIndex.entry(Path.of(""), id)));
        return contents;
    }

    public static Path depthFolder(String shiftId) {
        return Path.of("private", shiftId, "depth");
    }

    public ShiftWriter writer() {
        return new ShiftWriter(root, shiftId);
    }

    public int readTake() {
        return JsonFiles.document(CaseIndex.entry(root, shiftId)).get("take").integer();
    }

    public void writeDetections(SimulatedShift shift, MountedCamera camera, List<FrameObservation> frames) {
        DetectionLineBuilder lines = new DetectionLineBuilder(shiftId, shift.site(), camera);
        LocalDateTime start = shift.calendar().startClock(shiftId);
        writer().writeDetections(
                        frames.parallelStream()
                                .map(frame -> lines.detections(
                                        frame, clock(start, frame.from().frame())))
                                .toList(),
                        frames.stream().map(lines::identities).toList());
    }

    public TimelineFile writeShift(Title title, SimulatedShift shift) {
        RobotRig rig = RobotRigBuilder.of(title.job);
        List<PoseLine> poses = poses(shift, title.job.robot().camera(), rig);
        var header = new TimelineFile.ShiftHeader(
                title.place,
                title.seed,
                title.take,
                rig.spec().id(),
                title.job.id(),
                ClockText.text(shift.calendar().startClock(shiftId)));
        var timeline = new TimelineFile(
                header, GroundTruthTimelineBuilder.world(shift), GroundTruthTimelineBuilder.ego(shift, poses));
        writer().writeShift(rig, poses, timeline);
        return timeline;
    }

    public void writeCase(
            CaseTaskRange window, TaskTimeSpread calendar, TimelineFile timeline, List<ScheduledQuestion> questions) {
        writer().writeCase(
                        CaseHeader.of(
                                window.id(),
                                shiftId,
                                timeline.ego(),
                                window.first(),
                                window.last(),
                                calendar.startClock(window.id())),
                        questions.stream().map(QuestionLines::question).toList(),
                        questions.stream().map(QuestionLines::gold).toList());
    }

    private List<PoseLine> poses(SimulatedShift shift, MountedCamera camera, RobotRig rig) {
        List<PoseLine> lines = new ArrayList<>();
        LocalDateTime start = shift.calendar().startClock(shiftId);
        for (SimulatedFrame frame : shift.frames()) {
            int k = lines.size();
            UprightPose base = frame.base();
            lines.add(PoseLine.of(
                    k,
                    clock(start, frame),
                    new Pose(base.at().x(), base.at().y(), base.z(), base.yawDeg()),
                    new Camera(rig.lens(), camera.poseOn(base).toMap(VectorMath.ZERO), base.yawDeg(), frame.pitchDeg()),
                    new Status(frame.phase(), shift.taskAt(k), frame.readings()),
                    Optional.of(frame.subgoal())));
        }
        return lines;
    }

    private static LocalDateTime clock(LocalDateTime start, FrameSituation frame) {
        return start.plusSeconds((long) frame.t());
    }
}
