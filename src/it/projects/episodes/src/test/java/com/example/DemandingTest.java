package com.example;

import io.github.stbench.episodes.junit.Episodes;

@Episodes(named = "stop", tier = "easy", minPassRate = 0.75)
class DemandingTest {}
