package io.github.stbench.core.stream;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.Keyframe;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.Timeline;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.dataset.Window;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Cuts a case out of its shift as it is stored, and counts its steps, tasks and clock afresh. */
public final class StoredStream {
    private static final Vector3 STILL = new Vector3(0, 0, 0);

    private final Case source;
    private final Window window;

    private StoredStream(Case source) {
        this.source = source;
        this.window = source.window();
    }

    /** Opens no image, so it also serves a reader that has them from elsewhere or needs none. */
    public static CaseStream of(Case source) {
        String session = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return new CaseStream(source, session, new StoredStream(source).messages(session));
    }

    private List<Message> messages(String session) {
        Map<Integer, List<QuestionRow>> during = asked(When.DURING).collect(groupingBy(QuestionRow::step));
        List<Message> messages = new ArrayList<>();
        messages.add(new Message.Start(session, source.rig(), Sensor.PICTURE_ONLY));
        for (int index = 0; index <= window.lastTask() - window.firstTask(); index++) {
            Timeline.Task task = source.timeline().tasks().get(window.firstTask() + index);
            double gap = index == 0 ? 0 : time(task.k0()) - time(task.k0() - 1);
            messages.add(new Message.NewTask(index, clock(task.k0()), gap, task.assignment()));
            for (int k = task.k0(); k < task.k1(); k++) {
                messages.add(new Message.Observe(frame(k, index, k == task.k0() ? STILL : velocity(k))));
                for (QuestionRow question : during.getOrDefault(k - window.k0(), List.of())) {
                    messages.add(new Message.Ask(When.DURING, question.step(), clock(k), List.of(question)));
                }
            }
        }
        List<QuestionRow> atEnd = asked(When.END).toList();
        if (!atEnd.isEmpty()) {
            messages.add(new Message.Ask(When.END, window.steps() - 1, clock(window.k1() - 1), atEnd));
        }
        messages.add(new Message.Finish());
        return List.copyOf(messages);
    }

    private SensorFrame frame(int k, int task, Vector3 velocity) {
        Keyframe stored = keyframe(k);
        return new SensorFrame(
                k - window.k0(),
                clock(k),
                FramePose.of(stored),
                velocity,
                new Status(stored.status().phase(), task, stored.status().readings()),
                stored.subgoal(),
                SensorReadings.ofPicture(FrameImage.jpegFile(
                        source.files().picture(k), stored.camera().lens())));
    }

    private Vector3 velocity(int k) {
        double seconds = time(k) - time(k - 1);
        Pose from = keyframe(k - 1).pose();
        Pose to = keyframe(k).pose();
        return seconds > 0
                ? new Vector3(
                        Text.round((to.x() - from.x()) / seconds, 3), Text.round((to.y() - from.y()) / seconds, 3), 0)
                : STILL;
    }

    private Stream<QuestionRow> asked(When when) {
        return source.questions().stream().filter(question -> question.when() == when);
    }

    private Keyframe keyframe(int k) {
        return source.keyframes().get(k - window.k0());
    }

    private double time(int k) {
        return source.timeline().times().get(k);
    }

    private LocalDateTime clock(int k) {
        return window.clockAt(time(k));
    }
}
