package com.example;

import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Shouter.class, data = "data", cases = "c708cb2305fc7e19")
class ShouterTest {}
