package io.github.stbench.core.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Frame;
import io.github.stbench.FrameBuilder;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Limits;
import io.github.stbench.core.dataset.Keyframe;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/**
 * One frame as a case delivers it: step, task and clock count from the case's start.
 *
 * @param file the picture, or the depth image on the detections channel
 * @param detections present on that channel only
 */
public record Step(
        int k,
        int task,
        LocalDateTime clock,
        Vector3 velocity,
        Optional<String> subgoal,
        Keyframe keyframe,
        Path file,
        Optional<List<JsonNode>> detections) {

    Step withoutSubgoal() {
        return new Step(k, task, clock, velocity, Optional.empty(), keyframe, file, detections);
    }

    Step withDetections(Path depth, List<JsonNode> found) {
        return new Step(k, task, clock, velocity, subgoal, keyframe, depth, Optional.of(found));
    }

    /** Where an agent outside the JVM finds the file, from its working folder. */
    public String inboxPath() {
        String name = ShiftFiles.frameName(k);
        return detections.isPresent() ? "inbox/depth/" + name + ".png" : "inbox/rgb/" + name + ".jpg";
    }

    /**
     * The file's content.
     *
     * @throws BadInputException if it is cut or too large
     */
    public byte[] bytes() {
        // Fewer system calls than Files makes, and this is most of what a frame costs the runner.
        try (RandomAccessFile content = new RandomAccessFile(file.toFile(), "r")) {
            long size = content.length();
            Limits.requireAtMost(file, size, Limits.IMAGE_BYTES);
            byte[] bytes = new byte[(int) size];
            content.readFully(bytes);
            if (detections.isEmpty()) {
                JpegFile.check(ByteBuffer.wrap(bytes), file, keyframe.camera().lens());
            }
            return bytes;
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** The frame for a Java agent. It holds the picture's bytes and no path, so it leads to no other file. */
    public Frame toFrame() {
        return described().jpeg(bytes()).build();
    }

    /** Everything but the picture, on one line. */
    public String header() {
        return described().build().header();
    }

    private FrameBuilder described() {
        Status status = keyframe.status();
        FrameBuilder frame = Frame.builder()
                .k(k)
                .clock(clock)
                .pose(keyframe.pose())
                .camera(keyframe.camera())
                .velocity(velocity.x(), velocity.y())
                .status(new Status(status.phase(), task, status.readings()));
        subgoal.ifPresent(frame::subgoal);
        return frame;
    }

    ObjectNode toJson() {
        JsonNode row = Json.MAPPER.valueToTree(keyframe.line());
        ObjectNode status = (ObjectNode) row.get("status");
        ObjectNode json = Json.object().put("k", k).put("clock", Message.clock(clock));
        json.set("pose", row.get("pose"));
        json.set("camera", row.get("camera"));
        json.set("velocity", Json.array(velocity.x(), velocity.y()));
        json.set("status", status.put("task", task));
        subgoal.ifPresent(text -> json.put("subgoal", text));
        json.put(detections.isPresent() ? "depth" : "rgb", inboxPath());
        detections.ifPresent(found -> json.putArray("detections").addAll(found));
        return json;
    }
}
