package com.example;

import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Guesser.class, suite = "smoek")
class MisspeltTest {}
