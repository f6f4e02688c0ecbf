package io.github.stbench.core.stream;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The robot does not wait for the agent. Which frames that loses shows only as a case is played, so the stream itself stays as it is.
 *
 * @param slowdown how many times slower the robot's computer is than this one
 */
public record RealTime(double slowdown) implements StreamWrapper {
    public static final String SLOWDOWN = "slowdown";

    static final StreamOption OPTION = new StreamOption(
            SLOWDOWN,
            "X",
            "Real time, on a computer X times slower than this one.",
            typed -> Optional.of(parse(typed)));

    private static final double LEAST = 0.001;
    private static final double MOST = 1_000_000;

    public RealTime {
        if (!(slowdown >= LEAST && slowdown <= MOST)) {
            throw notASlowdown(String.valueOf(slowdown));
        }
    }

    /** Stream settings with real time switched on, at this computer's speed unless they give a slowdown. */
    public static Map<String, String> switchedOn(Map<String, String> settings) {
        Map<String, String> on = new HashMap<>(settings);
        on.putIfAbsent(SLOWDOWN, "1");
        return on;
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                SLOWDOWN, BigDecimal.valueOf(slowdown).stripTrailingZeros().toPlainString());
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        return inner;
    }

    private static RealTime parse(String typed) {
        try {
            return new RealTime(new BigDecimal(typed.strip()).doubleValue());
        } catch (NumberFormatException e) {
            throw notASlowdown(typed);
        }
    }

    private static BadInputException notASlowdown(String typed) {
        return new BadInputException("the slowdown must be a number from 0.001 to 1000000, such as 2.5, not \""
                + Text.oneLine(typed, 80) + "\"");
    }
}
