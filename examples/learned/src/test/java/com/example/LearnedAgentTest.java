package com.example;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(factory = FloorModel.class, place = "apartment", length = "short", conditions = "camera")
@Gate(family = "clear_path", minLead = 0.2)
@Gate(maxCatastropheRate = 0.1)
@Latency(maxP95Millis = 1000)
class LearnedAgentTest {}
