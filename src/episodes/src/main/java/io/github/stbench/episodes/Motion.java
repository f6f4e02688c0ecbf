package io.github.stbench.episodes;

/**
 * How a motion went.
 *
 * @param reached whether it did all that was asked
 * @param ended whether the episode is over: the budget is spent, or a goal that counts at once was reached
 * @param observation what the robot knows afterwards
 */
public record Motion(int executedSteps, boolean reached, boolean ended, Observation observation) {}
