package io.github.stbench.questions.random;

import io.github.stbench.core.Sha256;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * A random generator that is seeded by labels: the same labels give the same draws on every JVM. Not thread-safe, but
 * forks are
 * independent of each other and of how many draws their parent has made.
 */
public final class SeededRandom {
    private final long key;
    private long rolls;

    private SeededRandom(long key) {
        this.key = key;
    }

    /** Labels are strings and integers; JDKs spell doubles differently. */
    public static SeededRandom of(Object... labels) {
        return new SeededRandom(Long.parseUnsignedLong(id(labels), 16));
    }

    /** Sixteen hex digits that stand for the labels. */
    public static String id(Object... labels) {
        return Sha256.hex(labels).substring(0, 16);
    }

    /** The SplitMix64 hash of a number, in [0, 1). */
    public static double hash(long value) {
        long bits = value * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >>> 11) * 0x1.0p-53;
    }

    public SeededRandom fork(Object... labels) {
        return of(key, id(labels));
    }

    public double between(double low, double high) {
        return low + (high - low) * hash(key + ++rolls);
    }

    public double around(double reach) {
        return between(-reach, reach);
    }

    public double logBetween(double low, double high) {
        return low * StrictMath.pow(high / low, between(0, 1));
    }

    /** Both ends included. */
    public int count(int least, int most) {
        return least + (int) between(0, most - least + 1);
    }

    public boolean chance(double probability) {
        return between(0, 1) < probability;
    }

    public int sign() {
        return chance(0.5) ? 1 : -1;
    }

    public <T> T pick(List<T> options) {
        return options.get(count(0, options.size() - 1));
    }

    public <T> List<T> shuffled(Collection<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int i = order.size() - 1; i > 0; i--) {
            Collections.swap(order, i, count(0, i));
        }
        return order;
    }
}
