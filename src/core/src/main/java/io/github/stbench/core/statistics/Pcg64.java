package io.github.stbench.core.statistics;

/** NumPy's {@code default_rng(0)}, so that our intervals are the ones the Python tool gives. */
final class Pcg64 {
    private static final long MULTIPLIER_HIGH = 0x2360ed051fc65da4L;
    private static final long MULTIPLIER_LOW = 0x4385df649fccf645L;
    private static final long INCREMENT_HIGH = 0x418ddadb3af71a82L;
    private static final long INCREMENT_LOW = 0x588133bc447873a9L;
    private static final long LOW_32 = 0xffffffffL;

    private long high = 0x1aa1b5345996452dL;
    private long low = 0x09585eb7a69561e3L;
    private long output;
    private boolean halfSpare;

    /** Uniform in [0, bound), by Lemire's method. */
    int nextIndex(int bound) {
        long product;
        do {
            product = next32() * bound;
        } while ((product & LOW_32) < (1L << 32) % bound);
        return (int) (product >>> 32);
    }

    private long next32() {
        halfSpare = !halfSpare;
        if (!halfSpare) {
            return output >>> 32;
        }
        output = next64();
        return output & LOW_32;
    }

    private long next64() {
        // The unsigned high half of low * MULTIPLIER_LOW; the multiplier's sign bit is clear.
        long carried = Math.multiplyHigh(low, MULTIPLIER_LOW) + (low < 0 ? MULTIPLIER_LOW : 0);
        high = high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + carried + INCREMENT_HIGH;
        low = low * MULTIPLIER_LOW + INCREMENT_LOW;
        if (Long.compareUnsigned(low, INCREMENT_LOW) < 0) {
            high++;
        }
        return Long.rotateRight(high ^ low, (int) (high >>> 58));
    }
}
