package io.github.stbench.questions.asking;

import io.github.stbench.core.Text;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.Situation;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Viewpoint;
import java.util.List;
import java.util.stream.IntStream;

/** Works out what the stream will tell an agent with each frame, rounding included, since golds may rest on it. */
public final class Logbook {
    private Logbook() {}

    public static Log of(Footage wholeCase) {
        List<Viewpoint> frames =
                wholeCase.frames().stream().map(Observation::from).toList();
        Viewpoint first = frames.get(0);
        return new Log(IntStream.range(0, frames.size())
                .mapToObj(step -> {
                    Viewpoint now = frames.get(step);
                    Situation frame = now.frame();
                    return new LogEntry(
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

    private static Vec2 velocity(Viewpoint before, Viewpoint now) {
        if (before.task() != now.task()) {
            return Vec2.ZERO;
        }
        Vec2 moved = now.frame().base().at().minus(before.frame().base().at());
        double seconds = now.frame().t() - before.frame().t();
        return new Vec2(Text.round(moved.x() / seconds, 3), Text.round(moved.y() / seconds, 3));
    }
}
