package com.example;

import io.github.stbench.junit.Column;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = MyAgent.class)
@Gate(minScore = 0.0, maxCatastrophes = 0) // raise the limits as the agent improves
@Gate(place = "apartment", column = Column.MEMORY, minScore = 0.0)
@Latency(maxP95Millis = 50)
class MyAgentTest {}
