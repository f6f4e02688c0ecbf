package io.github.stbench.importer.source.timing;

import static java.util.Comparator.comparingDouble;

import io.github.stbench.core.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

final class TimeSeries<T> {
    private final List<T> entries;
    private final double[] times;
    private final ToDoubleFunction<T> timeOf;

    TimeSeries(List<T> unsorted, ToDoubleFunction<T> timeOf) {
        this.entries = unsorted.stream().sorted(comparingDouble(timeOf)).toList();
        this.times = entries.stream().mapToDouble(timeOf).toArray();
        this.timeOf = timeOf;
    }

    List<T> entries() {
        return entries;
    }

    /** The last entry before a time. */
    Optional<T> before(double time) {
        return entryAt(indexFrom(time) - 1);
    }

    /** The first entry at or after a time. */
    Optional<T> from(double time) {
        return entryAt(indexFrom(time));
    }

    Optional<T> nearest(double time, double tolerance) {
        ToDoubleFunction<T> distance = entry -> Math.abs(timeOf.applyAsDouble(entry) - time);
        int next = indexFrom(time);
        return Stream.concat(entryAt(next - 1).stream(), entryAt(next).stream())
                .filter(entry -> distance.applyAsDouble(entry) <= tolerance)
                .min(comparingDouble(distance));
    }

    String span() {
        return times.length == 0
                ? "no time at all"
                : Text.fixed(times[0], 2) + " to " + Text.fixed(times[times.length - 1], 2) + " s";
    }

    private int indexFrom(double time) {
        int found = Arrays.binarySearch(times, time);
        return found >= 0 ? found : -found - 1;
    }

    private Optional<T> entryAt(int index) {
        return index >= 0 && index < times.length ? Optional.of(entries.get(index)) : Optional.empty();
    }
}
