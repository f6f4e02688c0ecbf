package io.github.stbench.core.stream;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.CaseWindow;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.ShiftFrameAndTaskTimes;
import io.github.stbench.core.dataset.StoredFrame;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Cuts a case out of its shift as it is stored, and counts its frames, tasks and clock afresh. */
public final class StoredCaseStream {
    private static final Vector3 STILL = new Vector3(0, 0, 0);

    private final Case source;
    private final CaseWindow window;

    private StoredCaseStream(Case source) {
        this.source = source;
        this.window = source.window();
    }

    /** Opens no image, so it also serves a reader that has them from elsewhere or needs none. */
    public static CaseStream of(Case source) {
        String session = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return new CaseStream(source, session, new StoredCaseStream(source).messages(session));
    }

    private List<MessageToAgent> messages(String session) {
        Map<Integer, List<CaseQuestion>> during = asked(QuestionTiming.DURING).collect(groupingBy(CaseQuestion::step));
        List<MessageToAgent> messages = new ArrayList<>();
        messages.add(new MessageToAgent.Start(session, source.rig(), SensorChoice.PICTURE_ONLY));
        for (int index = 0; index <= window.lastTask() - window.firstTask(); index++) {
            ShiftFrameAndTaskTimes.TaskSpan task = source.timeline().tasks().get(window.firstTask() + index);
            double gap = index == 0 ? 0 : time(task.k0()) - time(task.k0() - 1);
            messages.add(new MessageToAgent.NewTask(index, clock(task.k0()), gap, task.assignment()));
            for (int k = task.k0(); k < task.k1(); k++) {
                messages.add(new MessageToAgent.Observe(frame(k, index, k == task.k0() ? STILL : velocity(k))));
                for (CaseQuestion question : during.getOrDefault(k - window.k0(), List.of())) {
                    messages.add(new MessageToAgent.Ask(
                            QuestionTiming.DURING, question.step(), clock(k), List.of(question)));
                }
            }
        }
        List<CaseQuestion> atEnd = asked(QuestionTiming.END).toList();
        if (!atEnd.isEmpty()) {
            messages.add(new MessageToAgent.Ask(QuestionTiming.END, window.steps() - 1, clock(window.k1() - 1), atEnd));
        }
        messages.add(new MessageToAgent.Finish());
        return List.copyOf(messages);
    }

    private StreamedFrame frame(int k, int task, Vector3 velocity) {
        StoredFrame stored = frame(k);
        var status = new Status(stored.status().phase(), task, stored.status().readings());
        SensorReadings sensors = SensorReadings.ofPicture(
                FrameImage.jpegFile(source.files().picture(k), stored.camera().lens()));
        return new StreamedFrame(
                k - window.k0(), clock(k), FramePose.of(stored), velocity, status, stored.subgoal(), sensors);
    }

    private Vector3 velocity(int k) {
        double seconds = time(k) - time(k - 1);
        Pose from = frame(k - 1).pose();
        Pose to = frame(k).pose();
        return seconds > 0
                ? new Vector3(
                        Text.round((to.x() - from.x()) / seconds, 3), Text.round((to.y() - from.y()) / seconds, 3), 0)
                : STILL;
    }

    private Stream<CaseQuestion> asked(QuestionTiming when) {
        return source.questions().stream().filter(question -> question.when() == when);
    }

    private StoredFrame frame(int k) {
        return source.frames().get(k - window.k0());
    }

    private double time(int k) {
        return source.timeline().times().get(k);
    }

    private LocalDateTime clock(int k) {
        return window.clockAt(time(k));
    }
}
