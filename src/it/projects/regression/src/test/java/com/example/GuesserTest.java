package com.example;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Guesser.class, data = "data")
@Gate(minScore = 0.9)
class GuesserTest {}
