package io.github.stbench.perf;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.TimingDistribution;
import java.util.Locale;
import java.util.OptionalDouble;

/** A time against its yardstick, both in milliseconds, and the most that their ratio should be. */
record SpeedRatio(String name, double time, double yardstick, OptionalDouble target) {
    private static final String COLUMNS = "%-52s %12s %12s %7s  %s";

    static final String HEADER = String.format(Locale.ROOT, COLUMNS, "", "time", "yardstick", "ratio", "target");

    SpeedRatio(String name, double time, double yardstick, double target) {
        this(name, time, yardstick, OptionalDouble.of(target));
    }

    String line() {
        double ratio = time / yardstick;
        if (Double.isNaN(ratio)) {
            return String.format(Locale.ROOT, COLUMNS, name, "-", "-", "-", "not measured");
        }
        String verdict =
                target.isEmpty() ? "none" : target.getAsDouble() + (ratio <= target.getAsDouble() ? " met" : " MISSED");
        return String.format(
                Locale.ROOT,
                COLUMNS,
                name,
                TimingDistribution.text(time),
                TimingDistribution.text(yardstick),
                Text.fixed(ratio, ratio < 1 ? 3 : 2),
                verdict);
    }
}
