package com.example;

import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

/** 1 ms more with each frame of a case of 21, so the median is 11 ms. */
@SpatiotemporalBench(agent = SlowingTest.class, data = Busy.DATA)
@Latency(onlyCase = "b54c0b1a53c39523")
class SlowingTest extends Busy {
    @Override
    long nanosAt(int step) {
        return 1_000_000L * (step + 1);
    }
}
