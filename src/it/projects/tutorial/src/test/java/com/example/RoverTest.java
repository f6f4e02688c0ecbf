package com.example;

import io.github.stbench.junit.Column;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(agent = Rover.class, job = "vacuum")
@Gate(family = "clear_path", column = Column.NOW, minLead = 0.2)
@Gate(maxCatastropheRate = 0.1)
class RoverTest {}
