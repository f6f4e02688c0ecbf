package com.example;

import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Configured.class, data = "data")
@Latency(seconds = 0.5)
class LatencyTest {}
