package io.github.stbench.core.stream;

import io.github.stbench.Frame;
import io.github.stbench.FrameBuilder;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.robot.DepthSensor;
import java.time.LocalDateTime;
import java.util.Optional;

/** One frame on its way from any source to any agent. Its number, task and clock count from the case's start. */
public record StreamedFrame(
        int k,
        LocalDateTime clock,
        FramePose pose,
        Vector3 velocity,
        Status status,
        Optional<String> subgoal,
        SensorReadings sensors) {
    StreamedFrame withoutSubgoal() {
        return new StreamedFrame(k, clock, pose, velocity, status, Optional.empty(), sensors);
    }

    StreamedFrame withSensors(SensorReadings others) {
        return new StreamedFrame(k, clock, pose, velocity, status, subgoal, others);
    }

    public byte[] jpeg() {
        return sensors.picture().orElseThrow().bytes();
    }

    /** The frame for a Java agent. It holds the images' bytes and no path, so it leads to no other file. */
    public Frame forAgent(DepthSensor depthSensor) {
        FrameBuilder frame = withoutSensors();
        sensors.picture().ifPresentOrElse(picture -> frame.jpeg(picture.bytes()), frame::withoutPicture);
        sensors.depth()
                .ifPresent(png ->
                        frame.depth(new LazyDepth(png.bytes(), pose.camera().lens(), depthSensor)));
        sensors.detections()
                .ifPresent(found -> frame.detections(found.stream()
                        .map(DetectionLine.DetectionEntry::forAgent)
                        .toList()));
        return frame.build();
    }

    /** Everything but the sensors, on one line. */
    public String header() {
        return withoutSensors().withoutPicture().build().header();
    }

    private FrameBuilder withoutSensors() {
        FrameBuilder frame = Frame.builder()
                .k(k)
                .clock(clock)
                .pose(pose.base())
                .camera(pose.camera())
                .velocity(velocity.x(), velocity.y())
                .status(status);
        subgoal.ifPresent(frame::subgoal);
        return frame;
    }
}
