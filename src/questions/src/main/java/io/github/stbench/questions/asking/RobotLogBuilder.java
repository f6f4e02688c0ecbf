package io.github.stbench.questions.asking;

import io.github.stbench.core.Text;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import java.util.List;
import java.util.stream.IntStream;

/** Works out what the stream will tell an agent with each frame, rounding included, since golds may rest on it. */
public final class RobotLogBuilder {
    private RobotLogBuilder() {}

    public static OdometryAndStatusLog of(ObservedFrames wholeCase) {
        List<FrameViewpoint> frames =
                wholeCase.frames().stream().map(FrameObservation::from).toList();
        FrameViewpoint first = frames.get(0);
        return new OdometryAndStatusLog(IntStream.range(0, frames.size())
                .mapToObj(step -> {
                    FrameViewpoint now = frames.get(step);
                    FrameSituation frame = now.frame();
                    return new RobotLogEntry(
                            step,
                            now.task() - first.task(),
                            Math.floor((frame.t() - first.frame().t()) * 10 + 0.5) / 10,
                            frame.base(),
                            now.camera(),
                            step == 0 ? Vec2.ZERO : velocity(frames.get(step - 1), now),
                            frame.phase(),
                            frame.subgoal());
                })
                .toList());
    }

    private static Vec2 velocity(FrameViewpoint before, FrameViewpoint now) {
        if (before.task() != now.task()) {
            return Vec2.ZERO;
        }
        Vec2 moved = now.frame().base().at().minus(before.frame().base().at());
        double seconds = now.frame().t() - before.frame().t();
        return new Vec2(Text.round(moved.x() / seconds, 3), Text.round(moved.y() / seconds, 3));
    }
}
