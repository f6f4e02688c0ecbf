package io.github.stbench.importer;

import io.github.stbench.importer.source.RecordedFrame;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The frames from {@code k0} up to but without {@code k1}, which make one task and one case. */
record CaseFrameRange(int k0, int k1) {
    /** About a minute of motion. Only one range is in memory at a time. */
    private static final int MOST_FRAMES = 150;

    /** After a longer gap, the agent is told that a new task begins. */
    private static final double LONGEST_GAP_S = 10;

    /** Cuts at each gap, and what lies between gaps into equal parts. */
    static List<CaseFrameRange> of(List<RecordedFrame> frames) {
        int[] cuts = IntStream.rangeClosed(0, frames.size())
                .filter(k -> k == 0
                        || k == frames.size()
                        || frames.get(k).time() - frames.get(k - 1).time() > LONGEST_GAP_S)
                .toArray();
        return IntStream.range(1, cuts.length)
                .boxed()
                .flatMap(i -> new CaseFrameRange(cuts[i - 1], cuts[i]).parts())
                .toList();
    }

    private Stream<CaseFrameRange> parts() {
        int length = k1 - k0;
        int parts = (length + MOST_FRAMES - 1) / MOST_FRAMES;
        return IntStream.range(0, parts)
                .mapToObj(i -> new CaseFrameRange(k0 + i * length / parts, k0 + (i + 1) * length / parts));
    }
}
