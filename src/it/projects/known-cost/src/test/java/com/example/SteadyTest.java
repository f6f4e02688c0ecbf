package com.example;

import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

/** 5 ms a frame. */
@SpatiotemporalBench(agent = SteadyTest.class, data = Busy.DATA)
@Latency
class SteadyTest extends Busy {
    @Override
    long nanosAt(int step) {
        return 5_000_000;
    }
}
