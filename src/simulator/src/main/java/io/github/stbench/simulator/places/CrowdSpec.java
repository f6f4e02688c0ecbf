package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.random.SamplingRange;
import java.util.List;

/**
 * The people of a place, who alternate between standing and walking.
 *
 * @param presence the chance that each is there during a task
 * @param ground where they may go, in straight lines across parts that touch; the centre of each is at its height
 * @param keepOut ground that they cross but never stop on, such as doorways
 * @param berths the gap they leave to a robot's body is drawn for each task from one of these, so that the closest
 *     approach varies
 */
public record CrowdSpec(
        int count,
        Dress dress,
        double presence,
        SamplingRange speed,
        SamplingRange pauseS,
        List<FloorRect> ground,
        List<FloorRect> keepOut,
        List<SamplingRange> berths) {

    public enum Dress {
        CASUAL,
        WORKWEAR
    }
}
