package com.example;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Guesser.class, data = "spoilt")
@Gate(minScore = -1)
class SpoiltTest {}
