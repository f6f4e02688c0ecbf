package io.github.stbench.simulator.robots.amr;

import io.github.stbench.questions.random.SamplingRange;

/**
 * How long a task is made to be.
 *
 * @param mostStops stations in a task
 * @param offers the task is the one of this many whose round trip is nearest to {@code lengthM}
 * @param waitS on the charger, before and after
 * @param holdS at each station
 * @param runUp how far the robot drives along a station's face before it turns to dock
 */
record AmrTaskSizeSettings(int mostStops, int offers, double lengthM, double waitS, SamplingRange holdS, double runUp) {
    static final AmrTaskSizeSettings USUAL = new AmrTaskSizeSettings(3, 4, 24, 10, new SamplingRange(15, 40), 1.5);
    static final AmrTaskSizeSettings BRIEF = new AmrTaskSizeSettings(2, 16, 10, 2, new SamplingRange(3, 5), 0);
}
