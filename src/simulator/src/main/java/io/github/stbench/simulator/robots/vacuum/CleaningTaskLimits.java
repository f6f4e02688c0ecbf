package io.github.stbench.simulator.robots.vacuum;

import io.github.stbench.questions.random.SamplingRange;

/**
 * How much one task cleans. Every frame must be rendered, so it is a patch of a room rather than all of it.
 *
 * @param patchSide in metres, as far as the room allows
 * @param cleaningFrames after this many, the cleaning is cut short
 * @param mostFrames a room that would take more is passed over, if another will do
 */
record CleaningTaskLimits(
        double secondRoomChance, SamplingRange patchSide, SamplingRange cleaningFrames, int mostFrames) {
    static final CleaningTaskLimits USUAL =
            new CleaningTaskLimits(0.25, new SamplingRange(2.8, 5), new SamplingRange(70, 120), 220);
    static final CleaningTaskLimits BRIEF =
            new CleaningTaskLimits(0, new SamplingRange(2, 3.4), new SamplingRange(26, 30), 56);
}
