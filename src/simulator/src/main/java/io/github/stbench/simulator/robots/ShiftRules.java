package io.github.stbench.simulator.robots;

/**
 * How a shift's world goes on between its tasks.
 *
 * @param moving the chance that a thing at rest is moved, taken away or brought in between two tasks
 */
public record ShiftRules(ShiftCalendar calendar, double moving) {
    public static final ShiftRules ONE_DAY = new ShiftRules(ShiftCalendar.HOURS, 0.5);
}
