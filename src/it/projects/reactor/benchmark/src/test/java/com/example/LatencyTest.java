package com.example;

import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Idle.class)
@Latency(seconds = 0.5)
class LatencyTest {}
