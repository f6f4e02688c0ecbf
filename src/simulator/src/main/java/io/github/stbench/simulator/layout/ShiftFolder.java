package io.github.stbench.simulator.layout;

import io.github.stbench.Status;
import io.github.stbench.core.dataset.Index;
import io.github.stbench.core.dataset.Rig;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.dataset.format.CaseHeader;
import io.github.stbench.core.dataset.format.Clocks;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.asking.QuestionLines;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vectors;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.robot.Situation;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a simulated shift and its cases into a dataset's records, and writes them. */
public record ShiftFolder(Path root, String script) {

    /**
     * What a shift's index entry and timeline say it is.
     *
     * @param take which of the worlds drawn for it was kept
     */
    public record Title(String layout, long seed, Job job, int take) {}

    /** Everything that belongs to a shift, relative to the root; each index entry comes after what it points to. */
    public static List<Path> contents(String script, List<Window> windows) {
        List<String> ids = Stream.concat(Stream.of(script), windows.stream().map(Window::id))
                .toList();
        List<Path> contents = new ArrayList<>(List.of(Path.of("scripts", script)));
        ids.forEach(id -> contents.add(Path.of("private", id)));
        ids.forEach(id -> contents.add(Index.entry(Path.of(""), id)));
        return contents;
    }

    public static Path depthFolder(String script) {
        return Path.of("private", script, "depth");
    }

    public ShiftWriter writer() {
        return new ShiftWriter(root, script);
    }

    public int readTake() {
        return JsonFiles.document(Index.entry(root, script)).get("take").integer();
    }

    public void writeDetections(Site site, Camera camera, List<Observation> frames) {
        DetectionLines lines = new DetectionLines(script, site, camera);
        LocalDateTime start = startClock(script);
        writer().writeDetections(
                        frames.parallelStream()
                                .map(frame -> lines.detections(
                                        frame, clock(start, frame.from().frame())))
                                .toList(),
                        frames.stream().map(lines::identities).toList());
    }

    public TimelineFile writeShift(Title title, Shift shift) {
        Rig rig = Rigs.of(title.job);
        List<PoseLine> poses = poses(shift, title.job.robot().camera(), rig);
        TimelineFile.Episode episode = new TimelineFile.Episode(
                title.layout, title.seed, title.take, rig.spec().id(), title.job.id(), Clocks.text(startClock(script)));
        TimelineFile timeline = new TimelineFile(episode, Timelines.world(shift), Timelines.ego(shift, poses));
        writer().writeShift(rig, poses, timeline);
        return timeline;
    }

    public void writeCase(Window window, TimelineFile timeline, List<Asked> questions) {
        writer().writeCase(
                        CaseHeader.of(
                                window.id(),
                                script,
                                timeline.ego(),
                                window.first(),
                                window.last(),
                                startClock(window.id())),
                        questions.stream().map(QuestionLines::question).toList(),
                        questions.stream().map(QuestionLines::gold).toList());
    }

    private List<PoseLine> poses(Shift shift, Camera camera, Rig rig) {
        List<PoseLine> lines = new ArrayList<>();
        LocalDateTime start = startClock(script);
        for (Keyframe frame : shift.frames()) {
            int k = lines.size();
            Pose base = frame.base();
            lines.add(PoseLine.of(
                    k,
                    clock(start, frame),
                    new io.github.stbench.Pose(base.at().x(), base.at().y(), base.z(), base.yawDeg()),
                    new io.github.stbench.Camera(
                            rig.lens(), camera.poseOn(base).toMap(Vectors.ZERO), base.yawDeg(), frame.pitchDeg()),
                    new Status(frame.phase(), shift.taskAt(k), frame.readings()),
                    Optional.of(frame.subgoal())));
        }
        return lines;
    }

    private static LocalDateTime clock(LocalDateTime start, Situation frame) {
        return start.plusSeconds((long) frame.t());
    }

    /** Some morning; a case's clock says nothing of where it lies in its shift. */
    private static LocalDateTime startClock(String id) {
        Dice dice = Dice.of(id, "clock");
        return LocalDate.ofYearDay(2026, dice.count(1, 365)).atTime(dice.count(7, 9), dice.count(0, 59));
    }
}
