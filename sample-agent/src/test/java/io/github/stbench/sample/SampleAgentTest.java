package io.github.stbench.sample;

import io.github.stbench.junit.Column;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;

/** Each gate holds in each place: the apartment, the warehouse and downtown. */
@SpatiotemporalBench(agent = SampleAgent.class)
@Gate(minLead = 0.15, maxCatastropheRate = 0.05)
@Gate(column = Column.NOW, minLead = 0.10)
@Gate(column = Column.MEMORY, minLead = 0.10)
@Latency(maxP95Millis = 100, maxAnswerP50Millis = 500)
class SampleAgentTest {}
