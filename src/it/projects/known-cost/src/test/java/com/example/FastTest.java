package com.example;

import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

/** 100 microseconds a frame. */
@SpatiotemporalBench(agent = FastTest.class, data = Busy.DATA)
@Latency
class FastTest extends Busy {
    @Override
    long nanosAt(int step) {
        return 100_000;
    }
}
