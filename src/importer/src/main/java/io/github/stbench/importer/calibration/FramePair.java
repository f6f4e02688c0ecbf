package io.github.stbench.importer.calibration;

import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Two frames that show some of the same things from different poses. */
public record FramePair(RecordedFrame first, DepthView firstDepth, RecordedFrame second, DepthView secondDepth) {
    /** However long the recording, so that checking it takes no longer. */
    private static final int MOST_PAIRS = 40;

    private static final int MOST_FRAMES_APART = 8;
    private static final double FAR_ENOUGH_M = 0.4;
    private static final double FAR_ENOUGH_DEG = 15;
    private static final double LONGEST_S = 10;

    /** Spread over the parts of a recording in which the camera moves. */
    public static List<FramePair> sample(Recording recording) {
        List<RecordedFrame> frames = recording.frames();
        List<Integer> moving = IntStream.range(0, frames.size() - 1)
                .filter(i -> apart(frames.get(i), partner(frames, i)) >= 0.25)
                .boxed()
                .toList();
        int pairs = Math.min(MOST_PAIRS, moving.size());
        Function<RecordedFrame, DepthView> view =
                frame -> DepthView.of(frame.depth(), recording.lenses().depth(), frame.depthPose());
        return IntStream.range(0, pairs)
                .parallel()
                .map(i -> moving.get(i * moving.size() / pairs))
                .mapToObj(i -> new FramePair(
                        frames.get(i), view.apply(frames.get(i)), partner(frames, i), view.apply(partner(frames, i))))
                .toList();
    }

    /** The first later frame that is far enough, or the last that is soon enough. */
    private static RecordedFrame partner(List<RecordedFrame> frames, int index) {
        RecordedFrame first = frames.get(index);
        int partner = index;
        while (partner + 1 < frames.size()
                && partner - index < MOST_FRAMES_APART
                && apart(first, frames.get(partner)) < 1
                && frames.get(partner + 1).time() - first.time() <= LONGEST_S) {
            partner++;
        }
        return frames.get(partner);
    }

    private static double apart(RecordedFrame one, RecordedFrame other) {
        return Math.max(
                one.depthPose().distanceTo(other.depthPose()) / FAR_ENOUGH_M,
                one.depthPose().degreesTo(other.depthPose()) / FAR_ENOUGH_DEG);
    }
}
