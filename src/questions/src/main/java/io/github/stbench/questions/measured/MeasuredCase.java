package io.github.stbench.questions.measured;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.visibility.ObservedFrames;
import java.util.List;

/**
 * The frames of one case of a recording.
 *
 * @param contacts only those obstacles that were seen to meet the floor
 */
record MeasuredCase(List<MeasuredFrame> frames, ObservedFrames observed, SeenMap contacts) {

    static MeasuredCase of(List<MeasuredFrame> frames) {
        return new MeasuredCase(
                frames,
                new ObservedFrames(
                        frames.stream().map(MeasuredFrame::observation).toList()),
                SeenMap.of(
                        frames.get(0).from().k(),
                        frames.stream()
                                .map(frame -> frame.patches(MeasuredFrame.MeasuredObstacle::meetsTheFloor))
                                .toList()));
    }

    MeasuredFrame frame(int k) {
        return frames.get(k - frames.get(0).from().k());
    }

    /** Up to and including the moment's frame. */
    List<MeasuredFrame> soFar(AskingMoment moment) {
        return frames.subList(0, moment.soFar().frames().size());
    }

    double timeOf(int k) {
        return frame(k).from().frame().t();
    }
}
