package io.github.stbench.core.scoring;

import io.github.stbench.core.LowerCaseEnum;
import java.util.List;
import java.util.stream.Stream;

/** How old the oldest evidence for a gold is when the question comes, from the freshest. */
public enum AgeBand implements LowerCaseEnum {
    /** The frame just shown. */
    NOW,
    /** Up to 10 seconds. */
    RECENT,
    /** Earlier in the same task. */
    TASK,
    /** An earlier task, up to 12 hours before. */
    EARLIER,
    /** From 12 to 48 hours. */
    DAY,
    /** Over 48 hours. */
    DAYS;

    private static final double RECENT_S = 10;
    private static final double HOUR = 3600;

    /** For evidence other than the frame just shown. */
    public static AgeBand of(double seconds, boolean inTheSameTask) {
        if (seconds <= RECENT_S) {
            return RECENT;
        }
        return inTheSameTask ? TASK : seconds <= 12 * HOUR ? EARLIER : seconds <= 48 * HOUR ? DAY : DAYS;
    }

    public static List<String> words() {
        return Stream.of(values()).map(AgeBand::word).toList();
    }
}
