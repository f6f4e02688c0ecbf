package io.github.stbench.sample;

import io.github.stbench.junit.Column;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

/** It knows four of the eleven families and was written for the helper, so only there must it beat saying unknown. */
@SpatiotemporalBench(agent = SampleAgent.class)
@Gate(job = "helper/1", minLead = 0.05, maxCatastropheRate = 0.05)
@Gate(job = "helper/1", family = "clear_path", minLead = 0.20)
@Gate(job = "helper/1", family = "clear_path", column = Column.MEMORY, minLead = 0.10)
@Latency(maxP95Millis = 100, maxAnswerP50Millis = 500)
class SampleAgentTest {}
