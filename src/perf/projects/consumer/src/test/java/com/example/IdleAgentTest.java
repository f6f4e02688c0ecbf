package com.example;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Idle.class)
@Gate(minScore = 0)
class IdleAgentTest {}
