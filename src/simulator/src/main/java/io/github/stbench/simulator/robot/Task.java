package io.github.stbench.simulator.robot;

import io.github.stbench.simulator.world.Entity;
import io.github.stbench.simulator.world.Region;
import java.util.List;
import java.util.Map;

/**
 * One finished piece of work.
 *
 * @param params what the plan says, of which only place names reach the agent's brief
 * @param regions where the work lay
 * @param told things that the robot's own log gives away, and that no question may therefore name
 */
public record Task(
        String kind,
        Map<String, Object> params,
        List<Region> regions,
        List<Entity> told,
        List<Keyframe> frames,
        List<Decision> decisions) {

    /** A moment at which the robot is about to commit itself; {@code step} counts from the task's first frame. */
    public record Decision(int step, String kind) {}

    public Keyframe lastFrame() {
        return frames.get(frames.size() - 1);
    }
}
