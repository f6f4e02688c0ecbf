package io.github.stbench.simulator.places;

import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Rect;
import java.util.List;

/**
 * The people of a place, who alternate between standing and walking.
 *
 * @param presence the chance that each is there during a task
 * @param ground where they may go, in straight lines across parts that touch; the centre of each is at its height
 * @param keepOut ground that they cross but never stop on, such as doorways
 * @param berths the gap they leave to a robot's body is drawn for each task, from one of these; were it always much the
 *     same, so would be how near the nearest of them comes
 */
public record Crowd(
        int count,
        Dress dress,
        double presence,
        Range speed,
        Range pauseS,
        List<Rect> ground,
        List<Rect> keepOut,
        List<Range> berths) {
    /** What they wear. */
    public enum Dress {
        CASUAL,
        WORKWEAR
    }
}
