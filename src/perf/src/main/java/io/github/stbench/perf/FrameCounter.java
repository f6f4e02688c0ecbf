package io.github.stbench.perf;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Lets a benchmark that plays whole cases count their frames, so that JMH also gives its time for one. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class FrameCounter {
    static final String LABEL = "frames";

    public long frames;

    @Setup(Level.Iteration)
    public void reset() {
        frames = 0;
    }
}
