package io.github.stbench.episodes;

import io.github.stbench.Camera;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import java.util.List;
import java.util.Optional;

/**
 * What the robot knows at one moment.
 *
 * @param gripper from 0, open, to 1, closed
 * @param holding whether something is in the gripper
 * @param contact whether the last step ran into something
 * @param items the task's things, a hidden one only while the camera shows it; none in vision mode
 */
public record Observation(
        Pose pose, Camera camera, double gripper, boolean holding, boolean contact, List<Item> items, int stepsUsed) {
    /** Copies the items. */
    public Observation {
        items = List.copyOf(items);
    }

    /** The item of that name, such as "red block", "bin" or "cat". */
    public Optional<Item> item(String name) {
        return items.stream().filter(item -> item.name().equals(name)).findFirst();
    }

    /**
     * One of the task's things.
     *
     * @param radius of a circle that holds it, in metres
     */
    public record Item(String name, Point position, double radius, Where where) {}

    /** What an item rests on or in. */
    public enum Where {
        /** It stands or lies on the floor. */
        FLOOR,
        /** The robot holds it. */
        GRIPPER,
        /** It has been dropped into the bin. */
        BIN
    }
}
