package com.example;

import io.github.stbench.Sensor;
import io.github.stbench.junit.Detector;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;

@SpatiotemporalBench(
        agent = Finder.class,
        job = "vacuum",
        sensors = Sensor.DETECTIONS,
        detector = @Detector(misses = 0.2, noiseMetres = 0.02))
@Gate(family = "object_where", minLead = 0.3)
class FinderTest {}
