package io.github.stbench.jmh;

import java.time.Duration;
import java.util.List;

/**
 * How to measure.
 *
 * @param budget roughly how long the whole measurement should take
 * @param profilers JMH profilers, each a name with optional {@code :options}
 * @param jvmArgs for the fork, after the heap and collector settings that it inherits
 * @param timeout for each call on the agent
 * @param lockWait how long to wait for another JMH run on this machine
 */
public record LatencyOptions(
        Duration budget, List<String> profilers, List<String> jvmArgs, Duration timeout, Duration lockWait) {}
