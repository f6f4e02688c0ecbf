package io.github.stbench.core.realtime;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StreamedFrame;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows one case in the robot's time, in which frames arrive at their clocks and the agent does one thing after the other. */
public final class VirtualClock {
    private final double slowdown;
    private final AnswerDeadlines deadlines;
    private final List<StreamedFrame> frames;
    private final Map<String, Double> callSeconds = new LinkedHashMap<>();
    private final Map<String, Double> delays = new LinkedHashMap<>();
    private final Set<Integer> askedAfter;
    private double freeAt;
    private final List<Integer> stepsShown = new ArrayList<>();

    public VirtualClock(CaseStream stream, double slowdown) {
        this.slowdown = slowdown;
        this.deadlines = AnswerDeadlines.of(stream.source());
        this.frames = stream.frames();
        this.askedAfter = stream.questions().stream()
                .filter(question -> question.when() == QuestionTiming.DURING)
                .map(CaseQuestion::step)
                .collect(toSet());
    }

    /** Empty for a call before or after the job, whose time costs the robot nothing. */
    public static Optional<String> nameOf(MessageToAgent message) {
        if (message instanceof MessageToAgent.NewTask task) {
            return Optional.of("task " + task.index());
        }
        if (message instanceof MessageToAgent.Ask ask && ask.when() == QuestionTiming.DURING) {
            return Optional.of("answer " + ask.questions().get(0).qid());
        }
        return message instanceof MessageToAgent.Observe observe
                ? Optional.of("observe " + observe.frame().k())
                : Optional.empty();
    }

    /** A frame that carries no question is dropped if the next has arrived by the time the agent is free. */
    public synchronized boolean drops(MessageToAgent message) {
        return message instanceof MessageToAgent.Observe observe
                && isStale(observe.frame().k());
    }

    /** Moves on by a call that has a name. */
    public synchronized void took(MessageToAgent message, double seconds) {
        double arrival = arrivalOf(message);
        freeAt = Math.max(freeAt, arrival) + seconds * slowdown;
        callSeconds.put(nameOf(message).orElseThrow(), seconds);
        if (message instanceof MessageToAgent.Observe observe) {
            stepsShown.add(observe.frame().k());
        } else if (message instanceof MessageToAgent.Ask ask) {
            ask.questions().forEach(question -> delays.put(question.qid(), freeAt - arrival));
        }
    }

    /** The row with what its lateness costs taken off. */
    public synchronized ScoreRow charge(ScoreRow row) {
        return row.withGrade(deadlines.afterDelay(row.grade(), delays.getOrDefault(row.qid(), 0.0), row.canHarm()));
    }

    public synchronized Optional<Lateness> lateness(ScoreRow row) {
        return Optional.of(new Lateness(delays.getOrDefault(row.qid(), 0.0), deadlines.seconds(row.canHarm())))
                .filter(answer -> answer.delayS() > answer.deadlineS());
    }

    public double slowdown() {
        return slowdown;
    }

    public synchronized RealTimeLog log(List<ScoreRow> rows) {
        long late = rows.stream().filter(row -> lateness(row).isPresent()).count();
        DoubleSummaryStatistics metres = delays.values().stream()
                .mapToDouble(delay -> delay * deadlines.cruisingSpeed())
                .summaryStatistics();
        return new RealTimeLog(
                slowdown,
                new LinkedHashMap<>(callSeconds),
                List.copyOf(stepsShown),
                new LinkedHashMap<>(delays),
                new RealTimeTally(
                        frames.size(),
                        frames.size() - stepsShown.size(),
                        delays.size(),
                        (int) late,
                        metres.getSum(),
                        Math.max(0, metres.getMax())));
    }

    private boolean isStale(int k) {
        return !askedAfter.contains(k)
                && k + 1 < frames.size()
                && secondsAt(frames.get(k + 1).clock()) <= freeAt;
    }

    private double arrivalOf(MessageToAgent message) {
        if (message instanceof MessageToAgent.NewTask task) {
            return secondsAt(task.clock());
        }
        return secondsAt(
                message instanceof MessageToAgent.Ask ask
                        ? ask.clock()
                        : ((MessageToAgent.Observe) message).frame().clock());
    }

    private double secondsAt(LocalDateTime clock) {
        return Duration.between(frames.get(0).clock(), clock).toNanos() / 1e9;
    }
}
