package io.github.stbench.simulator.robots.vacuum;

import io.github.stbench.questions.chance.Range;

/**
 * How much one task cleans. Every frame must be rendered, so it is a patch of a room rather than all of it.
 *
 * @param patchSide in metres, as far as the room allows
 * @param cleaningFrames after this many, the cleaning is cut short
 * @param mostFrames a room that would take more is passed over, if another will do
 */
record Workload(double secondRoomChance, Range patchSide, Range cleaningFrames, int mostFrames) {
    static final Workload USUAL = new Workload(0.25, new Range(2.8, 5), new Range(70, 120), 220);
    static final Workload BRIEF = new Workload(0, new Range(2, 3.4), new Range(26, 30), 56);
}
