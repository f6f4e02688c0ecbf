package io.github.stbench.core.stream;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.dataset.format.DetectionLine.DetectionEntry;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xy;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A frame in the JSON lines, for both their ends.
 *
 * @param rgb the picture's file in the agent's working folder, as {@code depth} is the depth image's
 */
public record WireFrame(
        int k,
        String clock,
        PoseLine.BasePose pose,
        PoseLine.CameraPose camera,
        Xy velocity,
        Map<String, Object> status,
        @OptionalKey @Nullable String subgoal,
        @OptionalKey @Nullable String rgb,
        @OptionalKey @Nullable String depth,
        @OptionalKey @Nullable List<DetectionEntry> detections) {
    static WireFrame of(StreamedFrame frame) {
        SensorReadings sensors = frame.sensors();
        return new WireFrame(
                frame.k(),
                MessageToAgent.clock(frame.clock()),
                frame.pose().storedBase(),
                frame.pose().storedCamera(),
                new Xy(frame.velocity().x(), frame.velocity().y()),
                PoseLine.flat(frame.status()),
                frame.subgoal().orElse(null),
                sensors.picture().isPresent() ? pictureFile(frame) : null,
                sensors.depth().isPresent() ? depthFile(frame) : null,
                sensors.detections().orElse(null));
    }

    /** The images that must be in the agent's working folder when a frame is sent, by their paths there. */
    public static Map<String, FrameImage> files(StreamedFrame frame) {
        Map<String, FrameImage> files = new HashMap<>();
        frame.sensors().picture().ifPresent(picture -> files.put(pictureFile(frame), picture));
        frame.sensors().depth().ifPresent(depth -> files.put(depthFile(frame), depth));
        return files;
    }

    public StreamedFrame received(Path workdir, Lens lens) {
        StoredFrame stored = StoredFrame.of(new PoseLine(k, clock, pose, camera, status, subgoal), lens);
        return new StreamedFrame(
                k,
                LocalDateTime.parse(clock),
                FramePose.of(stored),
                new Vector3(velocity.x(), velocity.y(), 0),
                stored.status(),
                stored.subgoal(),
                new SensorReadings(
                        Optional.ofNullable(rgb).map(file -> FrameImage.jpegFile(workdir.resolve(file), lens)),
                        Optional.ofNullable(depth).map(file -> FrameImage.pngFile(workdir.resolve(file))),
                        Optional.ofNullable(detections)));
    }

    private static String pictureFile(StreamedFrame frame) {
        return "inbox/rgb/" + ShiftFiles.frameName(frame.k()) + ".jpg";
    }

    private static String depthFile(StreamedFrame frame) {
        return "inbox/depth/" + ShiftFiles.frameName(frame.k()) + ".png";
    }
}
