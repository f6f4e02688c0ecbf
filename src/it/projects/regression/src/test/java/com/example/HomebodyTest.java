package com.example;

import io.github.stbench.junit.Baseline;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Homebody.class, data = "data")
@Baseline
class HomebodyTest {}
