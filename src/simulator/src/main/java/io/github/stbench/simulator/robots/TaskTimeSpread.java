package io.github.stbench.simulator.robots;

import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.LightingPreset;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;

/** When the tasks of a shift take place. */
public enum TaskTimeSpread {
    /** Within some hours of one day. */
    HOURS(6, 0),
    /** Four a day: two by daylight, one at dusk and one by lamplight. */
    DAYS(100, 54);

    private static final double HOUR = 3600;
    private static final double SHORTEST_GAP_S = 600;
    private static final double LONGEST_GAP_S = 3 * HOUR;
    private static final double ALL_GAPS_S = 6 * HOUR;

    private static final LocalTime FIRST_START = LocalTime.of(8, 0);
    private static final int DUSK_FROM_HOUR = 17;
    private static final int DARK_FROM_HOUR = 19;

    /** The hours between which each of a day's tasks starts. */
    private static final List<SamplingRange> STARTS = List.of(
            new SamplingRange(7.5, 11),
            new SamplingRange(12, 16),
            new SamplingRange(17.25, 18.5),
            new SamplingRange(19.5, 22));

    private final int mostTasks;

    private final int leastFramesATask;

    TaskTimeSpread(int mostTasks, int leastFramesATask) {
        this.mostTasks = mostTasks;
        this.leastFramesATask = leastFramesATask;
    }

    /** A world whose trips are shorter than this gives too little to remember. */
    int leastFrames(int tasks) {
        return tasks * leastFramesATask;
    }

    public int mostTasks() {
        return mostTasks;
    }

    /** The seconds from the shift's start to that of a task after the first. */
    double startOf(int task, int tasks, double previousEnd, SeededRandom random) {
        if (this == HOURS) {
            return previousEnd + random.logBetween(SHORTEST_GAP_S, Math.min(LONGEST_GAP_S, ALL_GAPS_S / (tasks - 1)));
        }
        int day = task / STARTS.size();
        double hours = 24 * day + STARTS.get(task % STARTS.size()).draw(random) - FIRST_START.getHour();
        return Math.max(previousEnd + SHORTEST_GAP_S, Math.rint(hours * HOUR));
    }

    LightingPreset lightAt(double seconds) {
        int hour = FIRST_START.plusSeconds((long) seconds).getHour();
        return this == HOURS || hour < DUSK_FROM_HOUR
                ? LightingPreset.DAYLIGHT
                : hour < DARK_FROM_HOUR ? LightingPreset.DUSK : LightingPreset.LAMPLIGHT;
    }

    /** What the clock shows as a shift or a case begins. Within one day it is drawn, so that it says nothing of where a case lies in its shift. */
    public LocalDateTime startClock(String id) {
        SeededRandom random = SeededRandom.of(id, "clock");
        LocalDate date = LocalDate.ofYearDay(2026, random.count(1, 365));
        return this == HOURS ? date.atTime(random.count(7, 9), random.count(0, 59)) : date.atTime(FIRST_START);
    }
}
