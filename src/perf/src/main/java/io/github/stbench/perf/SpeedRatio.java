package io.github.stbench.perf;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.TimingDistribution;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A time against its yardstick, both in milliseconds, and the most that their ratio should be.
 *
 * @param error half the width of the ratio's 95% interval; known only if the two were timed in turn
 */
record SpeedRatio(String name, double time, double yardstick, OptionalDouble error, OptionalDouble target) {
    private static final String COLUMNS = "%-52s %12s %12s %7s %8s  %s";
    static final String HEADER = String.format(Locale.ROOT, COLUMNS, "", "time", "yardstick", "ratio", "95%", "target");

    SpeedRatio(String name, double time, double yardstick, OptionalDouble target) {
        this(name, time, yardstick, OptionalDouble.empty(), target);
    }

    SpeedRatio(String name, double time, double yardstick, double target) {
        this(name, time, yardstick, OptionalDouble.of(target));
    }

    static SpeedRatio paired(String name, JmhResults results, double target) {
        double[] times = results.each(PairedTimer.WORK);
        double[] yardsticks = results.each(PairedTimer.YARDSTICK);
        var ratios = new ListStatistics(IntStream.range(0, times.length)
                .mapToDouble(i -> times[i] / yardsticks[i])
                .toArray());
        return new SpeedRatio(
                name,
                new ListStatistics(times).getMean(),
                new ListStatistics(yardsticks).getMean(),
                OptionalDouble.of(ratios.getMeanErrorAt(0.95)),
                OptionalDouble.of(target));
    }

    String line() {
        double ratio = time / yardstick;
        if (Double.isNaN(ratio)) {
            return String.format(Locale.ROOT, COLUMNS, name, "-", "-", "-", "", "not measured");
        }
        int digits = ratio < 1 ? 3 : 2;
        return String.format(
                Locale.ROOT,
                COLUMNS,
                name,
                TimingDistribution.text(time),
                TimingDistribution.text(yardstick),
                Text.fixed(ratio, digits),
                error.isEmpty() ? "" : "+-" + Text.fixed(error.getAsDouble(), digits),
                target.isEmpty() ? "none" : verdict(ratio, target.getAsDouble()));
    }

    private String verdict(double ratio, double most) {
        if (Math.abs(ratio - most) < error.orElse(0)) {
            return most + " too close to call";
        }
        return most + (ratio <= most ? " met" : " MISSED");
    }
}
