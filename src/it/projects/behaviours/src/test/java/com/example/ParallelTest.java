package com.example;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Guesser.class, data = "data", workers = 4)
@Gate(minScore = -1)
class ParallelTest {}
