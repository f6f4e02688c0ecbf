package io.github.stbench.simulator.layout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Decimals;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.robot.Situation;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of one shift and its cases, under the root of a dataset. */
public record ShiftFolder(Path root, String script) {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

    /**
     * What a shift's index entry and timeline say it is.
     *
     * @param take which of the worlds drawn for it was kept
     */
    public record Title(String layout, long seed, Job job, int take) {}

    /** A script or a case exists for a reader once this file does. */
    public static Path indexEntry(String id) {
        return Path.of("private", "index", id + ".json");
    }

    /** Everything that belongs to a shift, relative to the root; each index entry comes after what it points to. */
    public static List<Path> contents(String script, List<Window> windows) {
        List<String> ids = Stream.concat(Stream.of(script), windows.stream().map(Window::id))
                .toList();
        List<Path> contents = new ArrayList<>(List.of(Path.of("scripts", script)));
        ids.forEach(id -> contents.add(Path.of("private", id)));
        ids.forEach(id -> contents.add(indexEntry(id)));
        return contents;
    }

    public static Path depthFolder(String script) {
        return Path.of("private", script, "depth");
    }

    public int readTake() {
        return JsonFiles.document(root.resolve(indexEntry(script))).get("take").integer();
    }

    public void writeDepth(int k, byte[] png) {
        write(depthFolder(script).resolve(ShiftFiles.frameName(k) + ".png"), png);
    }

    public void writeDetections(Site site, Camera camera, List<Observation> frames) {
        DetectionRows rows = new DetectionRows(script, site, camera);
        LocalDateTime start = startClock(script);
        write(
                Path.of("scripts", script, "perception", "oracle.jsonl"),
                Json.lines(frames.parallelStream()
                        .map(frame ->
                                rows.detections(frame, clock(start, frame.from().frame())))
                        .toList()));
        write(
                Path.of("private", script, "perception_ids.jsonl"),
                Json.lines(frames.stream().map(rows::identities).toList()));
    }

    public void writeFrame(int k, byte[] jpeg) {
        write(Path.of("scripts", script, "sensors", "rgb", ShiftFiles.frameName(k) + ".jpg"), jpeg);
    }

    public void writeScript(Title title, Shift shift) {
        Robot robot = title.job.robot();
        Path folder = Path.of("scripts", script);
        write(folder.resolve("robot.json"), Json.line(RobotFiles.robot(robot)) + "\n");
        write(folder.resolve("sensors/camera.json"), Json.document(RobotFiles.camera(robot.camera())));
        write(folder.resolve("sensors/pose.jsonl"), Json.lines(poses(shift, robot.camera())));

        ObjectNode timeline = Json.object();
        describe(timeline.putObject("episode"), title).put("start_clock", CLOCK.format(startClock(script)));
        timeline.set("world", Timeline.world(shift));
        timeline.set("ego", Timeline.ego(shift, robot.camera()));
        write(Path.of("private", script, "timeline.json"), Json.line(timeline) + "\n");
        write(
                indexEntry(script),
                Json.document(describe(Json.object().put("kind", "script"), title)
                        .put("tasks", shift.tasks().size())
                        .put("split", "test")));
    }

    public void writeCase(Window window, Shift shift, List<Asked> questions) {
        Path folder = Path.of("private", window.id());
        int k0 = shift.firstFrameOf(window.first());
        write(
                folder.resolve("case.json"),
                Json.document(describe(Json.object().put("case", window.id()), window)
                        .put("k0", k0)
                        .put("k1", shift.firstFrameOf(window.last() + 1))
                        .put("t0", shift.frames().get(k0).t())
                        .put("start_clock", CLOCK.format(startClock(window.id())))));
        write(
                folder.resolve("questions.jsonl"),
                Json.lines(questions.stream().map(QuestionRows::question).toList()));
        write(
                folder.resolve("gold.jsonl"),
                Json.lines(questions.stream().map(QuestionRows::gold).toList()));
        write(indexEntry(window.id()), Json.document(describe(Json.object().put("kind", "case"), window)));
    }

    private static ObjectNode describe(ObjectNode json, Title title) {
        return json.put("map", title.layout)
                .put("seed", title.seed)
                .put("take", title.take)
                .put("robot", title.job.robot().id())
                .put("job", title.job.id());
    }

    private ObjectNode describe(ObjectNode json, Window window) {
        return json.put("script", script)
                .put("a", window.first())
                .put("b", window.last())
                .put("length", window.length());
    }

    private List<ObjectNode> poses(Shift shift, Camera camera) {
        List<ObjectNode> rows = new ArrayList<>();
        LocalDateTime start = startClock(script);
        for (Keyframe frame : shift.frames()) {
            int k = rows.size();
            Pose eye = camera.poseOn(frame.base());
            ObjectNode row = Json.object().put("k", k).put("clock", clock(start, frame));
            row.set(
                    "pose",
                    Coordinates.of(frame.base(), 0)
                            .put("yaw_deg", Decimals.round(frame.base().yawDeg(), 3)));
            row.set("camera", Coordinates.of(eye, frame.pitchDeg()).put("pitch_deg", frame.pitchDeg()));
            ObjectNode status =
                    row.putObject("status").put("phase", frame.phase()).put("task", shift.taskAt(k));
            new TreeMap<>(frame.readings()).forEach(status::putPOJO);
            rows.add(row.put("subgoal", frame.subgoal()));
        }
        return rows;
    }

    private static String clock(LocalDateTime start, Situation frame) {
        return CLOCK.format(start.plusSeconds((long) frame.t()));
    }

    /** Some morning; a case's clock says nothing of where it lies in its shift. */
    private static LocalDateTime startClock(String id) {
        Dice dice = Dice.of(id, "clock");
        return LocalDate.ofYearDay(2026, dice.count(1, 365)).atTime(dice.count(7, 9), dice.count(0, 59));
    }

    private void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    private void write(Path file, byte[] bytes) {
        Path target = root.resolve(file);
        try {
            Files.createDirectories(target.getParent());
            Files.write(target, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
