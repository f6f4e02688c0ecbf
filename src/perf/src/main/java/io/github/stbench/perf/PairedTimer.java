package io.github.stbench.perf;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times some work and its yardstick turn by turn, so that a shared machine's changing load falls on both alike. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class PairedTimer {
    static final String WORK = "workMillis";
    static final String YARDSTICK = "yardstickMillis";

    private Tally work = Tally.NONE;
    private Tally yardstick = Tally.NONE;

    interface Timed {
        void run() throws Exception;
    }

    private record Tally(long nanos, long units) {
        static final Tally NONE = new Tally(0, 0);

        Tally plus(int more, Timed timed) throws Exception {
            long began = System.nanoTime();
            timed.run();
            return new Tally(nanos + System.nanoTime() - began, units + more);
        }

        double millisEach() {
            return nanos / 1e6 / units;
        }
    }

    @Setup(Level.Iteration)
    public void reset() {
        work = Tally.NONE;
        yardstick = Tally.NONE;
    }

    /** @param units how many frames, questions or builds it does */
    void work(int units, Timed timed) throws Exception {
        work = work.plus(units, timed);
    }

    void yardstick(int units, Timed timed) throws Exception {
        yardstick = yardstick.plus(units, timed);
    }

    public double workMillis() {
        return work.millisEach();
    }

    public double yardstickMillis() {
        return yardstick.millisEach();
    }
}
