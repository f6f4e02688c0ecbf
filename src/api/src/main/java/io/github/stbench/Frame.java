package io.github.stbench;

import java.awt.image.BufferedImage;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/**
 * One picture from the robot's camera, with the pose it was taken from: exact in a generated world, and as recorded in
 * an imported one.
 *
 * <p>The robot takes a frame after some distance, turn or wait, so generated frames are at least a second apart, and
 * recorded ones at least 0.3 s. They carry no depth and no labels, unless the run asks for those {@link Sensor}s. Reading a sensor that
 * a frame lacks throws {@link IllegalStateException}.
 */
public interface Frame {

    /** The step: 0 for a case's first frame, counting on through its tasks. */
    int k();

    /** When the picture was taken, to a tenth of a second. */
    LocalDateTime clock();

    /** Where the robot's base is. */
    Pose pose();

    /** Where the camera is, with conversions between pixels and places. */
    Camera camera();

    /** The base's metres a second east and north since the task's previous frame; z is 0. Zero on a task's first. */
    Vector3 velocity();

    /** The robot's phase, task and readings. */
    Status status();

    /** One line on what the robot is doing, such as "carrying the red mug". */
    Optional<String> subgoal();

    /** The picture, decoded on first use. Every call returns the same image. */
    BufferedImage image();

    /** A copy of the picture's JPEG file, for an agent with a decoder of its own or a model to send it to. */
    byte[] jpeg();

    /**
     * Everything but the picture on one line, for a language model. The camera's pan to the left of the robot's
     * heading and its roll follow its pitch, where they are not zero.
     *
     * <pre>[k1 2026-12-04T07:12:05.0] base at (5.40, 4.10, 0.00), heading -90.0 deg, velocity ...</pre>
     */
    String header();

    /** Whether the frame carries a sensor, for an agent that can run with or without it. */
    default boolean has(Sensor sensor) {
        return sensor == Sensor.PICTURE;
    }

    /** The depth image, decoded on first use. */
    default Depth depth() {
        throw BuiltFrame.lacks(Sensor.DEPTH);
    }

    /** What is in view, in no particular order. */
    default List<Detection> detections() {
        throw BuiltFrame.lacks(Sensor.DETECTIONS);
    }

    /** Builds a frame for an agent's own unit tests. */
    static FrameBuilder builder() {
        return new FrameBuilder();
    }
}
