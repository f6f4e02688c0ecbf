package com.example;

import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Guesser.class, data = "data")
class UngatedTest {}
