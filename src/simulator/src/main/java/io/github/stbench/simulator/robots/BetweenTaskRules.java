package io.github.stbench.simulator.robots;

/**
 * How a shift's world goes on between its tasks.
 *
 * @param moving the chance that a thing at rest is moved, taken away or brought in between two tasks
 */
public record BetweenTaskRules(TaskTimeSpread calendar, double moving) {
    public static final BetweenTaskRules ONE_DAY = new BetweenTaskRules(TaskTimeSpread.HOURS, 0.5);
}
