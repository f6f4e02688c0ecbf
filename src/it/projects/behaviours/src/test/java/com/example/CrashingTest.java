package com.example;

import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Crasher.class, data = "data")
class CrashingTest {}
